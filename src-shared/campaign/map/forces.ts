import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import { ordinal } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { entriesOf } from '../battle/line-up';
import { strengthOf } from '../record/books';
import { type Campaign, type Force, type Hero, type Unit } from '../record/campaign';
import { freeId } from '../record/enlisting';
import { isAtLarge } from '../record/heroes';
import type { LogWriter } from '../record/log-writer';
import { placeOf } from '../template/map';

/** Those with anybody left. */
export function unitsIn(campaign: Campaign, force: string): Unit[] {
  return campaign.units.filter((unit) => unit.force === force && strengthOf(campaign, unit.id) > 0);
}

export function heroesIn({ heroes }: Campaign, force: string): Hero[] {
  return heroes.filter((hero) => hero.force === force && isAtLarge(hero));
}

export function forcesAt({ forces }: Campaign, place: string, side?: SideId): Force[] {
  return forces.filter((force) => force.place === place && force.side === (side ?? force.side));
}

/** What a force is worth in battle, by its rule set's reckoning. A plain unit of foot is about 10. */
export function mightOf(catalog: Catalog, campaign: Campaign, force: string): number {
  const armoury = catalog.armoury(campaign.template.rules);
  return total(entriesOf(catalog, campaign, unitsIn(campaign, force), heroesIn(campaign, force)), (it) =>
    armoury.worth(it),
  );
}

/** Where the two sides' forces stand together, in the order of the map. */
export function contestedPlaces(campaign: Campaign): string[] {
  const sidesAt = (place: string): number => new Set(forcesAt(campaign, place).map(({ side }) => side)).size;
  return campaign.places.map(({ id }) => id).filter((place) => sidesAt(place) > 1);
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
