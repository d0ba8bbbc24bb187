// A game's ready armies.
import { colourSchema } from '../../core/schemas';
import { nameKey } from '../../core/words';
import { MOST } from '../../kit/scenario';
import { EMBLEMS } from '../../scene/emblems';
import type { Pose } from '../../space/pose';
import type { NamedUnit } from './extras';
import { quoted, suggesting } from './faults';
import type { ArmyRule, Troop } from './game';
import { GAME_LIMITS } from './limits';
import type { ListRules } from './list-rules';
import type { Part } from './part';
import { unitsIn } from './table-size';

export function poseAt(part: Part): Pose {
  const [x = 0, y = 0, facing = 0] = part.numbers('[8, 19, 0]', 2, 3);
  return { x, y, facing };
}

/** `Town Guard: Spearmen` is short for `Town Guard: { troop: Spearmen }`. */
export function readNamedUnits(
  section: Part,
  troops: readonly Troop[],
  { qualities }: ListRules,
): NamedUnit[] {
  const types = troops.map(({ name }) => name);
  return section.named(MOST.units).flatMap((part) => {
    const isMapping = part.value instanceof Map;
    if (isMapping) part.withKeys(['troop', 'quality', 'leader', 'strength', 'at']);
    const type = (isMapping ? part.get('troop') : part).required(types[0] ?? '').oneOf(types, 'troop type');
    const [troop, strength] = [troops.find(({ name }) => name === type), part.get('strength')];
    if (!troop) return [];
    return {
      name: part.key,
      troop: troop.name,
      quality: part.get('quality').oneOf(qualities) ?? qualities[1],
      leader: part.get('leader').text() || null,
      strength: strength.isGiven ? strength.number(1, 1, troop.strength) : null,
      at: part.get('at').isGiven ? poseAt(part.get('at')) : null,
    };
  });
}

export function readLivery(part: Part): NonNullable<ArmyRule['livery']> {
  const colour = part.get('colour').shaped(colourSchema, `Put quotes round it, as in "'#1f5fd0'".`);
  const emblem = part.get('emblem').oneOf(EMBLEMS);
  return { ...(colour && { colour }), ...(emblem && { emblem }) };
}

function readArmy(part: Part, troops: readonly Troop[], lists: ListRules): ArmyRule {
  const described = { name: part.key, about: part.about };
  if (part.get('units').value instanceof Map) {
    const named = readNamedUnits(part.withKeys(['units', 'colour', 'emblem']).get('units'), troops, lists);
    const lines = troops.map((troop) => ({
      troop,
      count: named.filter((it) => it.troop === troop.name).length,
    }));
    return { ...described, named, livery: readLivery(part), troops: lines.filter(({ count }) => count > 0) };
  }
  const names = troops.map(({ name }) => name);
  const lines = part.named(GAME_LIMITS.troops).flatMap((line) => {
    const troop = troops.find(({ name }) => nameKey(name) === nameKey(line.key));
    if (!troop && troops.length > 0)
      line.fault(`There is no troop type ${quoted(line.key)}.`, suggesting(line.key, names));
    const count = line.required('2').number(1, 0, MOST.units);
    return troop && count > 0 ? [{ troop, count }] : [];
  });
  return { ...described, troops: lines };
}

export function readArmies(section: Part, troops: readonly Troop[], lists: ListRules): ArmyRule[] {
  const armies = section.named(GAME_LIMITS.armies).map((part) => {
    const army = readArmy(part, troops, lists);
    const lines = (army.named ? part.get('units') : part).members();
    const units = army.named ? lines.length : unitsIn(army);
    const isEmpty = lines.every(({ value }) => value === 0) && (!part.isGiven || part.value instanceof Map);
    // A line with too many has a fault of its own.
    const isTooLarge = units > MOST.units && lines.every(({ value }) => !(Number(value) > MOST.units));
    if (isTooLarge || isEmpty)
      part.fault(
        `An army must have from 1 to ${MOST.units} units, and ${quoted(part.key)} has ${units}.`,
        'Change its numbers.',
      );
    return army;
  });
  if (armies.length > 0) return armies;
  section.warn(
    'The game has no armies, so its battles begin with one unit of each troop type.',
    `Add one, such as "armies: { Vanguard: { ${troops[0]?.name}: 4 } }".`,
  );
  return [
    { name: 'Muster', about: '', troops: troops.slice(0, MOST.units).map((troop) => ({ troop, count: 1 })) },
  ];
}
