import type { Modifier, Test } from '../../../core/dice/roll';
import type { RollTags } from '../../../core/rules/house-rules';
import { typeTag, typeTags } from '../../../kit/review/table-playtest';
import type { Unit } from './state';
import { QUALITIES, TROOPS } from './troops';

export function tagsOf({ troop, quality, suppressed, unbuttoned, turn, hero }: Unit): string[] {
  const tags = [typeTag(troop.id), troop.people, troop.arm, quality];
  if (suppressed) tags.push('suppressed');
  if (unbuttoned) tags.push('unbuttoned');
  if (turn.spent > 0) tags.push('moving');
  if (turn.charged) tags.push('charging');
  if (hero) tags.push('led');
  return tags;
}

/** Who makes a roll, and at whom. */
export type Hand = Pick<Test, 'side' | 'roller' | 'tags' | 'target'>;

export function handOf(unit: Unit, target?: Unit): Hand {
  return { side: unit.side, roller: unit.id, tags: tagsOf(unit), target: target?.id };
}

export function testBy(
  { side, roller, tags, target }: Hand,
  name: string,
  needs: number,
  modifiers: readonly Modifier[] = [],
  dice: number = 1,
): Test & { needs: number } {
  return { name: `raygun.${name}`, side, roller, tags, target, needs, naturals: true, modifiers, dice };
}

export function leadershipTest(unit: Unit, name: 'suppression' | 'rally' | 'morale'): Test {
  const add = unit.hero?.example ?? 0;
  const { leadership } = QUALITIES[unit.quality];
  return testBy(handOf(unit), name, leadership, add > 0 ? [{ reason: 'leader', add }] : []);
}

const troops = {
  troopers: 'troops of the Colonies and the Free Cities',
  brutes: 'Brutes',
  foot: 'infantry',
  cavalry: 'cavalry',
  tank: 'tanks',
  militia: 'militia',
  regular: 'regulars',
  veteran: 'veterans',
  elite: 'elite troops',
  unbloodied: 'the Unbloodied',
  warrior: 'Warriors',
  kinguard: 'Kinguard',
  ...typeTags(TROOPS.terms.types),
};
const led = { led: 'with a leader' };
const firing = {
  ...led,
  moving: 'on the move',
  suppressed: 'when suppressed',
  unbuttoned: 'when Unbuttoned',
};
const fighting = { ...led, charging: 'on the charge', suppressed: firing.suppressed };

export const ROLLS: Record<string, RollTags> = {
  'raygun.fire': { troops, states: firing },
  'raygun.melee': { troops, states: fighting },
  'raygun.wound': { troops, states: { ...firing, ...fighting } },
  'raygun.save': { troops, states: firing },
  'raygun.armor': { troops, states: firing },
  'raygun.second-six': { troops, states: { ...firing, ...fighting } },
  'raygun.suppression': { troops, states: { ...led, moving: firing.moving } },
  'raygun.rally': { troops, states: led },
  'raygun.morale': { troops, states: fighting },
  'raygun.roll-off': { troops: {}, states: {}, open: true },
};
