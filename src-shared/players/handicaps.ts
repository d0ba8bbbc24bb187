import type { HouseRule } from '../core/dice/roll';
import { Refused } from '../core/refusal';
import type { Playable } from '../core/rules/computer-play';
import type { SideId } from '../core/side';

export const HANDICAPS = ['small', 'large'] as const;
export type HandicapSize = (typeof HANDICAPS)[number];

/** A handicap in a side's favour is a house rule for that side alone, so it shows in the log and in the odds. */
export function handicapRules(rules: Playable, sizes: Readonly<Record<SideId, HandicapSize>>): HouseRule[] {
  return Object.entries(sizes).flatMap(([side, size]) => {
    const handicap = rules.tactics?.handicaps[HANDICAPS.indexOf(size)];
    if (!handicap) throw new Refused('no-handicap', `${rules.name} has no handicaps.`);
    return handicap.tests.map((test) => ({
      test,
      side,
      modifier: { ...handicap.modifier, reason: 'Handicap' },
    }));
  });
}
