import { branch, positionOf } from '../core/dice/seeded';
import { present } from '../core/refusal';
import type { Playable } from '../core/rules/computer-play';
import { addedRulesIn, optionsIn } from '../core/rules/house-rules';
import { playOut, Stalemate, type Player, type StepObserver } from '../core/rules/play';
import type { Game, Outcome } from '../core/rules/rules';
import type { SideId } from '../core/side';
import { DEFAULT_LEVEL, playerIn } from './levels';

/** Totals over a run of games. All are whole numbers, so batches add up the same in any order. */
export interface Tally {
  games: number;
  wins: Record<SideId, number>;
  draws: number;
  turns: number;
  stats: Record<string, number>;
}

export interface Batch {
  start: unknown;
  /** Levels or habits. A side that is left out is `drilled`. */
  players: Readonly<Record<SideId, string>>;
  seed: string;
  /** The number of its first game. Each game's dice depend only on the seed and its number. */
  from: number;
  games: number;
}

export function addCounts(to: Record<string, number>, counts: Readonly<Record<string, number>>): void {
  for (const [name, count] of Object.entries(counts)) to[name] = (to[name] ?? 0) + count;
}

export function emptyTally(sides: readonly SideId[]): Tally {
  return {
    games: 0,
    wins: Object.fromEntries(sides.map((side) => [side, 0])),
    draws: 0,
    turns: 0,
    stats: {},
  };
}

export function addTally(to: Tally, more: Tally): void {
  to.games += more.games;
  to.draws += more.draws;
  to.turns += more.turns;
  addCounts(to.wins, more.wins);
  addCounts(to.stats, more.stats);
}

/** Follows one game of a batch. */
export interface Observer {
  watch: StepObserver<Game>;
  ended(end: unknown, outcome: Ending): void;
}

type Ending = Pick<Outcome, 'winner' | 'turns' | 'stats'>;

/** A game that will not end is a draw, and is counted in `stats.stalemates`. */
export function simulate(
  rules: Playable & { playtestSupport?: { turn(state: unknown): number } },
  { start, players, seed, from, games }: Batch,
  observe?: (game: number) => Observer,
): Tally {
  const [origin, houseRules] = [positionOf(seed), addedRulesIn(optionsIn(start))];
  const sides = rules.sides(start).map(({ id }) => id);
  const seated = new Map(sides.map((side) => [side, playerIn(rules, players[side] ?? DEFAULT_LEVEL)]));
  const playerOf = (side: SideId): Player => present(seated.get(side), 'player');
  const tally = emptyTally(sides);
  for (let game = from; game < from + games; game++) {
    const observer = observe?.(game);
    let end: unknown;
    let ending: Ending;
    try {
      end = playOut(rules, start, branch(origin, game), playerOf, houseRules, observer?.watch);
      ending = rules.outcome(end);
    } catch (error) {
      if (!(error instanceof Stalemate)) throw error;
      end = error.state;
      ending = { winner: null, turns: rules.playtestSupport?.turn(end) ?? 0, stats: { stalemates: 1 } };
    }
    observer?.ended(end, ending);
    tally.games++;
    tally.turns += ending.turns;
    if (ending.winner === null) tally.draws++;
    else tally.wins[ending.winner] = (tally.wins[ending.winner] ?? 0) + 1;
    addCounts(tally.stats, ending.stats);
  }
  return tally;
}
