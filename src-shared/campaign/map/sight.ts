import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Campaign } from '../record/campaign';
import type { LogWriter } from '../record/log-writer';
import type { Sighting } from '../record/statecraft';
import type { WarMap } from '../template/map';
import { neighboursOf } from '../template/roads';
import { unitsIn } from './forces';
import { mightOf } from './might';
import { alliesOf, areFriends, nationsLeft } from './relations';

/** The turns for which a report of a force is kept. */
export const REPORTS_LAST = 3;

/** A side sees the places that it or an ally holds or has a force in, where its scouts are, and one road beyond. */
export function sightOf({ course, places, forces }: Campaign, map: WarMap, side: SideId): Set<string> {
  if (!course.fog || course.ending || course.spies === side) return new Set(places.map(({ id }) => id));
  const eyes: (SideId | null)[] = [side, ...alliesOf(course, map, side)];
  const sight = new Set<string>();
  const lookFrom = (post: string): void => {
    sight.add(post);
    for (const next of neighboursOf(map, post)) sight.add(next);
  };
  for (const { id, holder } of places) if (eyes.includes(holder)) lookFrom(id);
  for (const force of forces) if (eyes.includes(force.side)) lookFrom(force.place);
  for (const scout of course.scouted ?? []) if (scout.side === side) lookFrom(scout.place);
  return sight;
}

/** What makes a fact known only to `side`, and to those who can see the place where it happened. */
export function seenAt(
  campaign: Campaign,
  map: WarMap,
  place: string,
  side: SideId,
): { secret?: SideId; witnesses?: SideId[] } {
  const others = nationsLeft(campaign.course, map).filter((other) => other !== side);
  const witnesses = others.filter((other) => sightOf(campaign, map, other).has(place));
  if (witnesses.length === others.length) return {};
  return witnesses.length > 0 ? { secret: side, witnesses } : { secret: side };
}

/** Each side remembers who holds what it can see or a friend has lost, or with `everywhere`, every place. */
export function takeReports(writer: LogWriter, map: WarMap, { everywhere = false } = {}): void {
  const { campaign } = writer;
  if (campaign.course.ending) return;
  const sights = new Map(campaign.sides.map(({ id }) => [id, sightOf(campaign, map, id)]));
  for (const { id, holder, reports } of campaign.places) {
    if (reports.every((old) => old.holder === holder)) continue;
    writer.set('places', id, {
      reports: reports.map((old) =>
        everywhere || areFriends(campaign.course, old.side, old.holder) || sights.get(old.side)?.has(id)
          ? { side: old.side, holder }
          : old,
      ),
    });
  }
}

/** The forces that a side has lately seen and cannot see now. */
export function sightingsOf(campaign: Campaign, map: WarMap, side: SideId | null): Sighting[] {
  const { course, forces } = campaign;
  const own = (course.sightings ?? []).filter(({ by }) => by === side);
  if (side === null || own.length === 0) return [];
  const sight = sightOf(campaign, map, side);
  return own.filter(
    ({ turn, place, force }) =>
      course.turn - turn <= REPORTS_LAST &&
      !sight.has(place) &&
      !forces.some((it) => it.id === force && sight.has(it.place)),
  );
}

/** Before the forces march, each side notes those that it can see. */
export function noteSightings(catalog: Catalog, writer: LogWriter, map: WarMap): void {
  const { campaign } = writer;
  if (!campaign.course.fog) return;
  const reports = campaign.forces.map((force) => ({
    turn: campaign.course.turn,
    force: force.id,
    name: force.name,
    side: force.side,
    place: force.place,
    units: unitsIn(campaign, force.id).length,
    might: Math.round(mightOf(catalog, campaign, [force])),
  }));
  const sightings = nationsLeft(campaign.course, map).flatMap((by) => {
    const sight = sightOf(campaign, map, by);
    const seen = reports.filter(({ side, place }) => side !== by && sight.has(place));
    return [...sightingsOf(campaign, map, by), ...seen.map((report) => ({ by, ...report }))];
  });
  writer.steer({ sightings });
}
