// Makes a nation's first armies from any list, so that every nation begins as strong.
import { ratedByPoints } from '../campaign/battle/paper-might';
import { numbered } from '../campaign/map/forces';
import { worthOf } from '../campaign/map/might';
import { paperUnitSchema, REAL_TABLE } from '../campaign/real-table';
import { campaignSupportOf, checkedEntry } from '../campaign/rule-sets';
import { Refused } from '../core/refusal';
import { total } from '../core/totals';
import { idFrom } from '../core/words';
import type { Entry } from '../kit/armoury';
import type { Catalog } from '../kit/rule-sets/catalog';
import { withMember } from '../sandbox/form';

/** An army's list, parted into its troops and the entries that bring a hero. */
export interface Muster {
  troops: Entry[];
  leaders: Entry[];
  /** Of one of its troops, on average. */
  worth: number;
}

export const HOST = { usual: 6, least: 4, most: 9 };

/** On paper a unit's name is its kind too, and any nation can have a commander. */
function onPaper(units: readonly Entry[]): Entry[] {
  const list = ratedByPoints(units.map((unit) => paperUnitSchema.parse(unit)));
  const commander = paperUnitSchema.parse({
    id: 'commander',
    name: 'Commander',
    kind: 'Commander',
    isHero: true,
  });
  return [...list.map((unit) => ({ ...unit, kind: unit.kind || unit.name })), commander];
}

export function musterOf(catalog: Catalog, rules: string, name: string, units: readonly Entry[]): Muster {
  const ruled = { rules };
  const entries = (rules === REAL_TABLE ? onPaper(units) : units).map((unit) =>
    checkedEntry(catalog, ruled, withMember(unit, 'at', undefined)),
  );
  const enrolled = (entry: Entry): { unit: unknown; hero: unknown } =>
    campaignSupportOf(catalog, ruled).enrol(entry);
  const troops = entries.filter((it) => enrolled(it).unit).map((it) => withMember(it, 'hero', undefined));
  if (troops.length === 0)
    throw new Refused('no-units', `${name} needs at least one unit that is not a hero.`);
  return {
    troops,
    leaders: entries.filter((it) => enrolled(it).hero),
    worth: total(troops, (unit) => worthOf(catalog, ruled, unit)) / troops.length,
  };
}

function ledBy(entry: Entry, name: string): Entry {
  const who = { id: idFrom(name), name };
  return entry.hero ? { ...entry, hero: { ...entry.hero, ...who } } : { ...entry, ...who };
}

export interface HostOrder {
  /** Its commander, and the place that its units are named for. */
  commander: string;
  home: string;
  worth: number;
}

/** Each host takes up the list where the last left off. */
export function hostsFrom(
  catalog: Catalog,
  rules: string,
  muster: Muster,
  orders: readonly HostOrder[],
): Entry[][] {
  const { troops, leaders } = muster;
  const ruled = { rules };
  const kindOf = (entry: Entry): string | undefined =>
    campaignSupportOf(catalog, ruled).enrol(entry).unit?.kind;
  let drawn = 0;
  return orders.map(({ commander, home, worth }, index) => {
    const leader = leaders[index % leaders.length];
    const host = leader ? [ledBy(leader, commander)] : [];
    const size = (): number => host.filter((entry) => kindOf(entry) !== undefined).length;
    const short = (): number => worth - total(host, (entry) => worthOf(catalog, ruled, entry));
    while (size() < HOST.least || (size() < HOST.most && short() > muster.worth / 2))
      host.push(...troops.slice(drawn % troops.length, (drawn++ % troops.length) + 1));
    const named: Entry[] = [];
    for (const entry of host) {
      const kind = kindOf(entry);
      const name = kind === undefined ? entry.name : numbered(`${kind || entry.name} of ${home}`, named);
      named.push({ ...entry, name, id: kind === undefined ? entry.id : idFrom(name).slice(0, 40) });
    }
    return named;
  });
}
