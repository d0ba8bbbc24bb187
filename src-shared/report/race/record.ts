// What happened in a race, leg by leg, for any game whose state is a `Pack`.
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import { chariotOf, frontToBack, type Pack, type Runner } from '../../racing/pack';
import { culpritsIn } from '../../season/storyline/culprits';
import { fewOf, type Voice } from '../telling/phrases';
import type { Played } from '../telling/played';
import type { Turn } from '../telling/turns';

export interface Leg extends Turn {
  index: number;
  before: Pack;
  after: Pack;
  /** Who was alone in front as it ended. */
  leader: Runner | undefined;
  /** How far it moved the chances, from 0 to 1. */
  swing: number;
  /** The blows that landed. */
  blows: { by: SideId | null; to: SideId }[];
  /** Those who had a mishap, whatever came of it. */
  shaken: SideId[];
}

export interface Wreck {
  leg: Leg;
  /** As it stood in the step before. */
  runner: Runner;
  /** Where it lay as the leg began. */
  place: number;
  by: SideId | undefined;
  /** The log's own words, and the race as they were said. */
  words: string;
  before: Pack;
  after: Pack;
}

export interface Race extends Played {
  legs: Leg[];
  wrecks: Wreck[];
  last: Pack;
  voice: Voice;
}

export const namesOf = (pack: Pack, ids: readonly SideId[]): string =>
  fewOf(
    ids.map((id) => chariotOf(pack, id).name),
    3,
  );

export function leaderOf(pack: Pack): Runner | undefined {
  const [first, second] = frontToBack(pack);
  return first && first.row !== second?.row ? first : undefined;
}

/** Those who are level share a place. */
export function placeIn(pack: Pack, id: SideId): number {
  const { row } = chariotOf(pack, id);
  return frontToBack(pack).filter((other) => other.row > row).length + 1;
}

export function legsOf({ rules, turns }: Played): Leg[] {
  const chances = (pack: Pack): number[] =>
    pack.chariots.map(({ id }) =>
      rules.pending(pack).kind === 'over'
        ? Number(pack.places[0]?.side === id)
        : (rules.tactics?.evaluate(pack, id) ?? 0),
    );
  return turns.slice(1).map((turn, index) => {
    const [before, after] = [turn.start as Pack, turn.end as Pack];
    const [was, now] = [chances(before), chances(after)];
    return {
      ...turn,
      index,
      before,
      after,
      leader: leaderOf(after),
      swing:
        total(
          now.map((chance, at) => chance - (was[at] ?? 0)),
          Math.abs,
        ) / 2 || 0,
      shaken: turn.frames.flatMap(({ events }) =>
        (events as { type: string; chariot?: SideId }[]).flatMap(
          ({ type, chariot }) => (type === 'mishapRolled' && chariot) || [],
        ),
      ),
      blows: turn.frames.flatMap(({ events }) =>
        events.flatMap((event) => rules.playtestSupport?.harm(event) ?? []),
      ),
    };
  });
}

export function wrecksOf(legs: readonly Leg[]): Wreck[] {
  const wrecks = legs.flatMap((leg) => {
    const culprits = culpritsIn(leg.frames.flatMap(({ events }) => events));
    return leg.frames.flatMap((frame) => {
      const [before, after] = [frame.before as Pack, frame.after as Pack];
      return before.chariots
        .filter(({ id, wrecked }) => !wrecked && chariotOf(after, id).wrecked)
        .map((runner) => ({
          leg,
          runner,
          place: placeIn(leg.before, runner.id),
          by: culprits.get(runner.id),
          words: frame.lines.findLast(({ side }) => side === runner.id)?.text ?? '',
          before,
          after,
        }));
    });
  });
  // A step that spans two legs is in both, and the umpire may have put a wreck back on its wheels.
  return wrecks.filter(
    ({ runner: { id } }, at) =>
      wrecks.findLastIndex(({ runner }) => runner.id === id) === at &&
      legs.slice(-1).every(({ after }) => chariotOf(after, id).wrecked),
  );
}

export interface Duel {
  pair: [Runner, Runner];
  /** The legs that they ended within a length of each other. */
  close: Leg[];
  /** How often the one behind got ahead. */
  passes: number;
}

/** The two who were closest for longest, the nearer the front the better. */
export function duelOf(legs: readonly Leg[]): Duel | undefined {
  const runners = legs[0]?.before.chariots ?? [];
  const duels = runners.flatMap((a, at) =>
    runners.slice(at + 1).map((b) => {
      const together = legs.filter(
        ({ after }) => !chariotOf(after, a.id).wrecked && !chariotOf(after, b.id).wrecked,
      );
      const gapIn = ({ after }: Leg): number => chariotOf(after, a.id).row - chariotOf(after, b.id).row;
      const close = together.filter((leg) => Math.abs(gapIn(leg)) <= 1);
      const ways = together.map((leg) => Math.sign(gapIn(leg))).filter(Boolean);
      const passes = ways.filter((way, index) => index > 0 && way !== ways[index - 1]).length;
      const blows = legs
        .flatMap((leg) => leg.blows)
        .filter(({ by, to }) => [a.id, b.id].every((id) => id === by || id === to));
      const worth = total(
        close,
        ({ after, index }) =>
          (1 + index / legs.length) / Math.max(placeIn(after, a.id), placeIn(after, b.id)),
      );
      return {
        pair: [a, b] as Duel['pair'],
        close,
        passes,
        worth: worth * (1 + 0.25 * (passes + blows.length)),
      };
    }),
  );
  return best(
    duels.filter(({ close }) => close.length > 1),
    ({ worth }) => worth,
  );
}

/** The leg in which the duel is pictured. The finish and the crashes have pictures of their own. */
export function duelLeg(legs: readonly Leg[], wrecks: readonly Wreck[]): Leg | undefined {
  return best(
    duelOf(legs)?.close.filter((leg) => leg !== legs.at(-1) && !wrecks.some((it) => it.leg === leg)) ?? [],
    (leg) => leg.blows.length + leg.swing,
  );
}
