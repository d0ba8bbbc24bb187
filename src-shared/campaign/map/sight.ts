import type { SideId } from '../../core/side';
import type { Campaign } from '../record/campaign';
import type { LogWriter } from '../record/log-writer';
import type { WarMap } from '../template/map';
import { neighboursOf } from '../template/roads';

/** A side sees the places that it holds or has a force in, and those one road away. */
export function sightOf({ course, places, forces }: Campaign, map: WarMap, side: SideId): Set<string> {
  if (!course.fog || course.ending || course.spies === side) return new Set(places.map(({ id }) => id));
  const posts = [
    ...places.filter(({ holder }) => holder === side).map(({ id }) => id),
    ...forces.filter((force) => force.side === side).map(({ place }) => place),
  ];
  return new Set(posts.flatMap((post) => [post, ...neighboursOf(map, post)]));
}

/** Each side remembers who holds what it can see. */
export function takeReports(writer: LogWriter, map: WarMap): void {
  const { campaign } = writer;
  const sights = new Map(campaign.sides.map(({ id }) => [id, sightOf(campaign, map, id)]));
  for (const { id, holder, reports } of campaign.places)
    writer.set('places', id, {
      reports: reports.map((old) =>
        old.holder === old.side || sights.get(old.side)?.has(id) ? { side: old.side, holder } : old,
      ),
    });
}
