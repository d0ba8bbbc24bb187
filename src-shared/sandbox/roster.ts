import { z } from 'zod';
import { checked, colourSchema, idSchema } from '../core/schemas';
import { counted } from '../core/words';
import type { Armoury, ArmyList, Entry } from '../kit/armoury';
import type { Catalog } from '../kit/rule-sets/catalog';
import { MOST } from '../kit/scenario';
import { withMember } from './form';

/** A user's army. Its profiles are spelled out, so that no later change to a list alters it. */
export interface Roster {
  rules: string;
  colour: string;
  emblem: string;
  units: Entry[];
}

/** The ids of some units and of their heroes. */
export function idsOf(units: readonly Entry[]): string[] {
  return units.flatMap(({ id, hero }) => (hero ? [id, hero.id] : [id]));
}

export function areDistinct(units: readonly Entry[]): boolean {
  const ids = idsOf(units);
  return new Set(ids).size === ids.length;
}

export function checkedRoster(catalog: Catalog, roster: unknown): Roster {
  const what = 'The army cannot be saved';
  const { rules } = checked(z.object({ rules: idSchema }), roster, what);
  const units = z
    .array(catalog.armoury(rules).schema)
    .max(MOST.units, `an army can have at most ${MOST.units} units`)
    .refine(areDistinct, 'two units or heroes share an id');
  const army = checked(z.object({ colour: colourSchema, emblem: idSchema, units }), roster, what);
  return { rules: catalog.ruleSet(rules).id, ...army };
}

/** Copies of units, with ids that none of the `others` has and with no place on the table. */
export function enlisted(armoury: Armoury, units: readonly Entry[], others: readonly Entry[]): Entry[] {
  const taken = idsOf(others);
  let number = Math.max(0, ...taken.map((id) => Number(/^unit-(\d{1,9})/.exec(id)?.[1] ?? 0)));
  return units.map((unit) => {
    const id = `unit-${++number}`;
    const entry = withMember({ ...armoury.spellOut(unit), id }, 'at', undefined);
    return entry.hero ? { ...entry, hero: { ...entry.hero, id: `${id}-hero` } } : entry;
  });
}

/** "Archers", or "Archers 2" if the army has those already. */
function freeUnitName(name: string, army: readonly Entry[]): string {
  const isTaken = (wanted: string): boolean => army.some((unit) => unit.name === wanted);
  if (!isTaken(name)) return name;
  const stem = name.replace(/ \d+$/, '').slice(0, 110);
  let number = 2;
  while (isTaken(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** One more unit like this one. A hero is one of a kind, so the copy has none. */
export function recruit(armoury: Armoury, like: Entry, army: readonly Entry[], others = army): Entry {
  const unit = withMember({ ...like, name: freeUnitName(like.name, army) }, 'hero', undefined);
  return enlisted(armoury, [unit], others)[0] ?? unit;
}

export function rosterFrom(catalog: Catalog, rules: string, list?: ArmyList): Roster {
  const { colour = '#1f7a6d', emblem = 'star' } = list?.side ?? {};
  return { rules, colour, emblem, units: enlisted(catalog.armoury(rules), list?.units ?? [], []) };
}

export function asList(name: string, { colour, emblem, units }: Roster): ArmyList {
  return { side: { id: 'own', name, colour, emblem }, units };
}

/** Those who march with a unit, and those who are units themselves. */
export function heroesIn(armoury: Armoury, units: readonly Entry[]): { id: string; name: string }[] {
  return units.flatMap((unit) => unit.hero ?? (armoury.isHero(unit) ? unit : []));
}

export function worthOf(armoury: Armoury, units: readonly Entry[]): number {
  return Math.round(units.reduce((sum, unit) => sum + armoury.worth(unit), 0));
}

/** "8 units, 30 stands, 1 hero", or of single men "8 men, 1 hero". */
export function armyInWords(armoury: Armoury, units: readonly Entry[]): string {
  if (units.length === 0) return 'no units yet';
  const strength = units.reduce((sum, unit) => sum + armoury.strength(unit), 0);
  const heroes = heroesIn(armoury, units).length;
  return [
    ...(strength === units.length ? [] : [counted(units.length, 'unit')]),
    counted(strength, armoury.measure),
    ...(heroes > 0 ? [counted(heroes, 'hero', 'heroes')] : []),
  ].join(', ');
}
