import { seemsTo, statIn, type ForeignUnit } from '../../kit/foreign-unit';
import { troopOf, type UnitEntry } from './rules/setup';

function troopTypeOf(unit: ForeignUnit): string {
  const { chariot, horse, bows, javelins, polearms, heavyArmour, engine } = seemsTo(unit);
  if (chariot) return bows ? 'bow-chariots' : 'chariots';
  if (horse) return bows ? 'horse-archers' : javelins ? 'light-cavalry' : 'heavy-cavalry';
  if (bows || engine) return unit.models >= 15 ? 'formed-archers' : 'archers';
  if (javelins) return 'peltasts';
  if (polearms) return heavyArmour ? 'hoplites' : 'spearmen';
  return heavyArmour ? 'armoured-foot' : 'warriors';
}

/** A unit of another game as the nearest troop type. Its Leadership gives its quality, and a handful of men one stand. */
export function adopt(unit: ForeignUnit): UnitEntry {
  const troop = troopOf({ troop: troopTypeOf(unit) });
  const leadership = unit.profiles.flatMap((line) => statIn(line, 'ld', 'leadership') ?? [])[0] ?? 7;
  const stands = Math.min(troop.stands, Math.ceil(unit.models / (troop.arm.endsWith('infantry') ? 4 : 2)));
  return {
    id: 'adopted',
    name: unit.name,
    troop,
    quality: leadership >= 8 ? 'veteran' : leadership <= 5 ? 'levy' : 'regular',
    ...(stands < troop.stands && { stands }),
  };
}
