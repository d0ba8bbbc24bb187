import { memoized } from '../../core/memoized';
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import { ordinal } from '../../core/words';
import { strengthOf } from '../record/books';
import type { Campaign, Force, Hero, Unit } from '../record/campaign';
import { freeId } from '../record/enlisting';
import type { Fact } from '../record/facts';
import { isAtLarge } from '../record/heroes';
import type { LogWriter } from '../record/log-writer';
import { placeOf, type WarMap } from '../template/map';
import { areAtWar } from './relations';

const unitsByForce = memoized((units: Campaign['units']) => Map.groupBy(units, ({ force }) => force));

/** Those with anybody left. */
export function unitsIn(campaign: Campaign, force: string): Unit[] {
  return (unitsByForce(campaign.units).get(force) ?? []).filter(({ id }) => strengthOf(campaign, id) > 0);
}

export function heroesIn({ heroes }: Campaign, force: string): Hero[] {
  return heroes.filter((hero) => hero.force === force && isAtLarge(hero));
}

export function forcesAt({ forces }: Campaign, place: string, side?: SideId): Force[] {
  return forces.filter((force) => force.place === place && force.side === (side ?? force.side));
}

/** The forces at a place that are at war with a side. */
export function foesAt(campaign: Campaign, place: string, side: SideId): Force[] {
  return forcesAt(campaign, place).filter((force) => areAtWar(campaign.course, side, force.side));
}

/** Where enemies stand together, in the order of the map. */
export function contestedPlaces(campaign: Campaign): string[] {
  const met = campaign.forces.filter(({ place, side }) => foesAt(campaign, place, side).length > 0);
  return campaign.places.map(({ id }) => id).filter((id) => met.some(({ place }) => place === id));
}

/** "Archers of Harret", or "2nd Archers of Harret" if there have been those already. */
export function numbered(wanted: string, others: readonly { name: string }[]): string {
  const stem = wanted.slice(0, 105);
  let name = stem;
  for (let number = 2; others.some((other) => other.name === name); number++)
    name = `${ordinal(number)} ${stem}`;
  return name;
}

export function formForce(writer: LogWriter, side: SideId, place: string, name?: string): Force {
  const { campaign } = writer;
  const { template } = campaign;
  const home = template.shape === 'map' ? placeOf(template, place).name : place;
  return writer.add('forces', {
    id: freeId(campaign, `force-${writer.number}`),
    side,
    name:
      name ??
      `The ${numbered(
        `Column of ${home}`,
        campaign.forces.map((force) => ({ name: force.name.replace(/^The /, '') })),
      )}`,
    place,
    from: null,
    order: { kind: 'hold' },
  });
}

/** Puts units and heroes in a force, or with null in none. */
export function assign(writer: LogWriter, members: readonly string[], force: string | null): void {
  for (const id of members) {
    writer.set('units', id, { force });
    writer.set('heroes', id, { force });
  }
}

export function membersOf({ units, heroes }: Campaign, force: string): string[] {
  return [...units, ...heroes].filter((member) => member.force === force).map(({ id }) => id);
}

/** A force with no units left is no more. Its heroes are without one until the next turn. */
export function disbandEmpty(writer: LogWriter): void {
  for (const { id } of writer.campaign.forces) {
    if (unitsIn(writer.campaign, id).length > 0) continue;
    assign(writer, membersOf(writer.campaign, id), null);
    writer.remove('forces', id);
  }
}

/** Heroes who have no force make their way to their side's largest. */
export function gatherStrays(writer: LogWriter): void {
  const { campaign } = writer;
  for (const hero of campaign.heroes.filter((it) => it.force === null && isAtLarge(it))) {
    const own = campaign.forces.filter(({ side }) => side === hero.side);
    const largest = best(own, ({ id }) => unitsIn(campaign, id).length);
    if (largest) writer.set('heroes', hero.id, { force: largest.id });
  }
}

/** The origin of a unit that rose against an invader. It draws no pay. */
export const MILITIA_ORIGIN = 'militia';

/** Units leave the army for good. */
export function dismiss(
  writer: LogWriter,
  side: SideId,
  units: readonly Unit[],
  why: Extract<Fact, { type: 'unitsLeft' }>['why'],
): void {
  if (units.length === 0) return;
  for (const { id } of units) writer.post(id, 'lost', strengthOf(writer.campaign, id));
  writer.note({ type: 'unitsLeft', side, units: units.map(({ id }) => id), why, secret: side });
  disbandEmpty(writer);
}

/** Where upkeep is paid, the country feeds no more units that stay or march together than one force can have. */
export function isCrowded(campaign: Campaign, map: WarMap, { place, side, from }: Force): boolean {
  const together = forcesAt(campaign, place, side).filter((force) => force.from === from);
  return Boolean(map.upkeep) && total(together, ({ id }) => unitsIn(campaign, id).length) > map.mostUnits;
}
