import type { Dice } from '../../../core/dice/dice';
import type { Modifier, Roll, Test } from '../../../core/dice/roll';
import type { RollTags } from '../../../core/rules/house-rules';
import { rollersBy } from '../../../kit/attack';
import { typeTag, typeTags } from '../../../kit/review/table-playtest';
import { isShaken, type State, type Unit } from './state';
import { ARMS, TROOPS } from './troops';

export function tagsOf(unit: Unit): string[] {
  const { troop, quality, turn, hero } = unit;
  const tags = [typeTag(troop.id), troop.arm, quality, isShaken(unit) ? 'shaken' : 'steady'];
  if (turn.charged) tags.push('charging');
  if (hero) tags.push('general');
  return tags;
}

export const rollerOf = rollersBy(tagsOf);

export function testBy(unit: Unit, name: string, modifiers: readonly Modifier[] = []): Test {
  return { ...rollerOf(unit), name: `generals.${name}`, modifiers };
}

/** 2d6, with 1 for veterans or against levies. */
export function rollNerve(
  unit: Unit,
  name: string,
  needs: number,
  modifiers: readonly Modifier[],
  dice: Dice,
  secondTry: boolean = false,
): Roll {
  const add = TROOPS.edgeOf(unit.quality);
  return dice.roll({
    ...testBy(unit, name, add === 0 ? modifiers : [{ reason: unit.quality, add }, ...modifiers]),
    dice: 2,
    needs,
    secondTry,
  });
}

export function rollTest({ options }: State, unit: Unit, dice: Dice): Roll {
  return rollNerve(unit, 'test', options.testOn, [], dice);
}

/** One move for a pass, two for passing by 2, and three by 3 or more. */
export function rollOrder(
  who: Omit<Test, 'name'>,
  leadership: number,
  dice: Dice,
): { roll: Roll; moves: number } {
  const roll = dice.roll({ ...who, name: 'generals.order', dice: 2, needs: leadership, under: true });
  return { roll, moves: roll.passed ? Math.min(3, Math.max(1, leadership - roll.total)) : 0 };
}

const troops = {
  ...Object.fromEntries(ARMS.map((arm) => [arm, arm.replace('-', ' ')])),
  levy: 'levies',
  regular: 'regulars',
  veteran: 'veterans',
  ...typeTags(TROOPS.terms.types),
};
const states = { steady: 'while not shaken', shaken: 'when shaken', general: 'with a general' };
const fighting = { charging: 'on the charge', ...states };

export const ROLLS: Record<string, RollTags> = {
  'generals.melee': { troops, states: fighting },
  'generals.shooting': { troops, states },
  'generals.save': { troops, states: fighting },
  'generals.morale': { troops, states: fighting },
  'generals.test': { troops, states },
  'generals.order': { troops, states: {}, low: true },
  'generals.risk': { troops, states: {}, low: true },
  'generals.roll-off': { troops: {}, states: {}, open: true },
};
