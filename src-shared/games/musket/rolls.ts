import type { Modifier, Test } from '../../core/dice/roll';
import type { RollTags } from '../../core/rules/house-rules';
import { typeTag, typeTags } from '../../kit/review/table-playtest';
import type { Unit } from './state';
import { scoreOf, TROOPS } from './troops';

export function tagsOf({ troop, quality, formation, disrupted, turn, hero }: Unit): string[] {
  const tags = [typeTag(troop.id), troop.arm, quality, formation];
  if (disrupted) tags.push('disrupted');
  if (turn.charged) tags.push('charging');
  if (hero) tags.push('officer');
  return tags;
}

export function testBy(
  unit: Unit,
  name: string,
  needs: number,
  modifiers: readonly Modifier[] = [],
): Test & { needs: number } {
  return {
    name: `musket.${name}`,
    side: unit.side,
    roller: unit.id,
    tags: tagsOf(unit),
    needs,
    naturals: true,
    modifiers,
  };
}

export function moraleTest(unit: Unit, name: 'morale' | 'recovery'): Test {
  const add = unit.hero?.example ?? 0;
  return testBy(unit, name, scoreOf(unit, 'morale'), add > 0 ? [{ reason: 'officer', add }] : []);
}

const troops = {
  foot: 'formed foot',
  skirmishers: 'skirmishers',
  horse: 'cavalry',
  guns: 'guns',
  raw: 'raw troops',
  trained: 'trained troops',
  veteran: 'veterans',
  ...typeTags(TROOPS.terms.types),
};
const states = { line: 'in line', column: 'in column', square: 'in square', officer: 'with an officer' };
const troubled = { ...states, disrupted: 'when Disrupted' };
const fighting = { ...troubled, charging: 'on the charge' };

export const ROLLS: Record<string, RollTags> = {
  'musket.fire': { troops, states: troubled },
  'musket.save': { troops, states: fighting },
  'musket.melee': { troops, states: fighting },
  'musket.formation': { troops, states },
  'musket.square': { troops, states: { officer: states.officer, disrupted: troubled.disrupted } },
  'musket.morale': { troops, states: fighting },
  'musket.recovery': { troops, states },
  'musket.roll-off': { troops: {}, states: {}, open: true },
};
