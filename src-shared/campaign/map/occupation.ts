import { best } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { holdingOf } from '../record/campaign';
import { enlist } from '../record/enlisting';
import type { LogWriter } from '../record/log-writer';
import type { WarMap } from '../template/map';
import { contestedPlaces, forcesAt, formForce, unitsIn } from './forces';
import { areAtWar } from './relations';
import { seenAt, takeReports } from './sight';

/**
 * A place falls to an enemy of its holder who stands in it unopposed, though walls hold out for a time. Of several,
 * it goes to the first who came, and then to the largest. An oath is sworn as soon as the right side holds it.
 */
export function occupy(catalog: Catalog, writer: LogWriter, map: WarMap, { siegesWait = false } = {}): void {
  const contested = contestedPlaces(writer.campaign);
  const { course } = writer.campaign;
  for (const { id, oath, walls } of map.places.filter((place) => !contested.includes(place.id))) {
    const { campaign } = writer;
    const { holder, sworn, besiegedIn } = holdingOf(campaign, id);
    const claimants = forcesAt(campaign, id).filter(
      (force) => holder === null || areAtWar(course, force.side, holder),
    );
    const side =
      best(claimants, (force) => (force.from === null ? 1000 : 0) + unitsIn(campaign, force.id).length)
        ?.side ?? holder;
    if (side === null || (side === holder && besiegedIn === null && (sworn || oath?.side !== side))) continue;
    const besieged = siegesWait ? 0 : course.turn - (besiegedIn ?? course.turn);
    const holdsOut = holder !== null && side !== holder && besieged < walls;
    const secrecy = seenAt(campaign, map, id, side);
    writer.set('places', id, { besiegedIn: holdsOut ? (besiegedIn ?? course.turn) : null });
    if (holdsOut && besiegedIn === null) writer.note({ type: 'siegeLaid', side, place: id, ...secrecy });
    if (holdsOut) continue;
    if (side !== holder) {
      writer.set('places', id, { holder: side, raisedIn: course.turn + 1 });
      writer.note({ type: 'placeTaken', side, place: id, from: holder, ...secrecy });
    }
    if (oath?.side !== side || sworn) continue;
    writer.set('places', id, { sworn: true });
    enlist(catalog, writer, oath.units, { side, force: formForce(writer, side, id, oath.name).id });
    writer.note({ type: 'oathSworn', place: id, ...secrecy });
  }
  takeReports(writer, map);
}
