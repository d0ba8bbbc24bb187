import { Dice } from '../core/dice/dice';
import { marginOf } from '../core/dice/odds';
import type { HouseRule } from '../core/dice/roll';
import { branch, positionOf, SeededSource } from '../core/dice/seeded';
import type { Seat } from '../core/match/record';
import type { Playable } from '../core/rules/computer-play';
import { playOut, type Player } from '../core/rules/play';
import type { SideId } from '../core/side';
import { DEFAULT_LEVEL, playerAt } from './levels';

/** Sampled chances, each with half its 95% interval. */
export interface Chances {
  samples: number;
  sides: { side: SideId; chance: number; margin: number }[];
}

/** How often each side is among the winners of a sample. Joint winners share it. */
export function sharesOf(
  sides: readonly { id: SideId }[],
  samples: number,
  winnersOf: (sample: number) => SideId[],
): Chances {
  const wins = new Map<SideId, number>();
  for (let sample = 0; sample < samples; sample++) {
    const winners = winnersOf(sample);
    for (const side of winners) wins.set(side, (wins.get(side) ?? 0) + 1 / winners.length);
  }
  return {
    samples,
    sides: sides.map(({ id }) => {
      const won = wins.get(id) ?? 0;
      return { side: id, chance: won / samples, margin: marginOf(won, samples) };
    }),
  };
}

export interface ChanceQuestion {
  view: unknown;
  viewer: SideId | null;
  houseRules: readonly HouseRule[];
  samples: number;
  /** Who plays each side. One that is left out is drilled. */
  players?: Readonly<Record<SideId, Pick<Seat, 'player' | 'temperament'>>>;
}

/** Each side's chance of winning outright from here, if the computer took over. It never sees the match's own dice. */
export function winChances(rules: Playable, question: ChanceQuestion): Chances {
  const { view, viewer, houseRules, samples, players = {} } = question;
  const playerOf = (side: SideId): Player =>
    playerAt(players[side]?.player ?? DEFAULT_LEVEL, players[side]?.temperament);
  const origin = positionOf('win chances');
  const sides = rules.sides(view);
  const guesses = new Dice(new SeededSource(origin));
  return sharesOf(sides, samples, (sample) => {
    const state = rules.secrecy?.imagine(view, viewer ?? sides[0]?.id ?? '', guesses) ?? view;
    const end = playOut(rules, state, branch(origin, sample), playerOf, houseRules);
    const { winner } = rules.outcome(end);
    return winner === null ? [] : [winner];
  });
}
