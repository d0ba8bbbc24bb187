import type { Test } from '../../../core/dice/roll';
import type { RollTags } from '../../../core/rules/house-rules';
import { rollersBy, scoreTest } from '../../../kit/attack';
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

export const rollerOf = rollersBy(tagsOf);

export function leadershipTest(unit: Unit, name: 'suppression' | 'rally' | 'morale'): Test {
  const add = unit.hero?.example ?? 0;
  const modifiers = add > 0 ? [{ reason: 'leader', add }] : [];
  return scoreTest(rollerOf(unit), `raygun.${name}`, {
    needs: QUALITIES[unit.quality].leadership,
    modifiers,
  });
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
