// An attack by handfuls of dice: to hit, perhaps to wound, and then the target's saves.
import type { Dice } from '../core/dice/dice';
import type { Modifier, Roll, Test } from '../core/dice/roll';
import { total } from '../core/totals';
import type { TableUnit } from './forces';

/** What each die has to reach, and what helps or hinders it. */
export interface Score {
  needs: number;
  modifiers: readonly Modifier[];
}

/** Who makes a roll, and at whom. */
export type Roller = Pick<Test, 'side' | 'roller' | 'tags' | 'target'>;

export type ScoreTest = Test & Score;

/** `tagsOf` gives the facts about a unit that a house rule can look for. */
export function rollersBy<Unit extends TableUnit>(
  tagsOf: (unit: Unit) => string[],
): (unit: Unit, target?: Unit) => Roller {
  return (unit, target) => ({ side: unit.side, roller: unit.id, tags: tagsOf(unit), target: target?.id });
}

/** So many dice against a score. A 1 always fails, and a 6 always passes. */
export function scoreTest(
  { side, roller, tags, target }: Roller,
  name: string,
  { needs, modifiers = [] }: Pick<Score, 'needs'> & Partial<Score>,
  dice: number = 1,
): ScoreTest {
  return { name, side, roller, tags, target, needs, naturals: true, modifiers, dice };
}

function isWithinReach({ needs, modifiers }: Score): boolean {
  return needs - total(modifiers, ({ add = 0 }) => add) <= 6;
}

/**
 * What comes of the dice that have hit, with the rolls that follow theirs. Each rolls to `wound`, in a game that has
 * such a roll, and each wound allows a `save`, unless that would need more than a 6.
 */
export function woundsFrom(
  hits: Roll,
  { wound, save }: { wound?: ScoreTest; save: ScoreTest | null },
  dice: Dice,
): { rolls: Roll[]; wounds: number } {
  const rolls: Roll[] = [];
  const passing = (test: ScoreTest, count: number): number => {
    if (count === 0) return 0;
    const roll = dice.handful({ ...test, dice: count });
    rolls.push(roll);
    return roll.total;
  };
  const wounds = wound ? passing(wound, hits.total) : hits.total;
  const saved = save && isWithinReach(save) ? passing(save, wounds) : 0;
  return { rolls, wounds: Math.max(0, wounds - saved) };
}
