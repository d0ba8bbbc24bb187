import { seededDice } from '../../core/dice/dice';
import { HUMAN } from '../../core/match/record';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { answerMeetings } from '../computer/meetings';
import { carryOn } from '../course/course';
import { suffer } from '../map/attrition';
import { contestedPlaces, foesAt, forcesAt, isCrowded } from '../map/forces';
import { mightOf } from '../map/might';
import { occupy } from '../map/occupation';
import { areAtWar, mayEnter } from '../map/relations';
import { fallBack, refugeOf } from '../map/retreat';
import { routeFor } from '../map/routes';
import { noteSightings } from '../map/sight';
import { holdingOf, sideOf, type Campaign, type Force } from '../record/campaign';
import { LogWriter } from '../record/log-writer';
import { isWinter } from '../template/calendar';
import type { WarMap } from '../template/map';
import { isCrossing } from '../template/roads';

/** A force at sea meets a storm on this or less. */
export const STORM = 1;

/** Where each force goes. Of two enemies that meet on a road, the weaker is driven back to where it started, and fought there. */
function stepsOf(catalog: Catalog, campaign: Campaign, map: WarMap): Map<Force, string> {
  const { course, sides } = campaign;
  const wanted = campaign.forces.flatMap((force): [Force, string][] => {
    const [next] = force.order.kind === 'march' ? routeFor(campaign, map, force, force.order.to) : [];
    if (!next || !mayEnter(course, force.side, holdingOf(campaign, next).holder)) return [];
    return isWinter(map, course.turn) && isCrossing(map, force.place, next) ? [] : [[force, next]];
  });
  const onRoad = (from: string, to: string): Force[] =>
    wanted.flatMap(([force, next]) => (force.place === from && next === to ? [force] : []));
  // Ties go to each side in turn.
  const rank = (side: SideId): number =>
    (sides.findIndex(({ id }) => id === side) + course.turn) % sides.length;
  return new Map(
    wanted.filter(([{ side, place }, next]) => {
      const oncoming = onRoad(next, place).filter((other) => areAtWar(course, side, other.side));
      const [foe] = oncoming;
      if (!foe) return true;
      const fellows = onRoad(place, next).filter((other) => areAtWar(course, foe.side, other.side));
      const lead = mightOf(catalog, campaign, fellows) - mightOf(catalog, campaign, oncoming);
      return lead > 0 || (lead === 0 && rank(side) > rank(foe.side));
    }),
  );
}

function takeStep(writer: LogWriter, map: WarMap, force: Force, to: string | undefined): void {
  const { campaign } = writer;
  const { seed, turn } = campaign.course;
  const { order, side, id } = force;
  const done =
    order.kind === 'march' && (to ? order.to === to : routeFor(campaign, map, force, order.to).length === 0);
  writer.set('forces', id, {
    place: to ?? force.place,
    from: to ? force.place : null,
    order: done ? { kind: 'hold' } : order,
  });
  if (!to) return;
  writer.note({ type: 'forceMarched', force: force.name, to, secret: side });
  if (!isCrossing(map, force.place, to)) return;
  const weather = seededDice(`${seed}/sea/${turn}/${id}`).roll({ name: 'campaign.sea', side, roller: id });
  if (weather.total <= STORM) suffer(writer, force, 'storm');
}

/** Every force moves at once, and the computer's commanders answer whomever they meet. */
export function march(catalog: Catalog, campaign: Campaign, map: WarMap): Campaign {
  const writer = new LogWriter(campaign);
  noteSightings(catalog, writer, map);
  const steps = stepsOf(catalog, campaign, map);
  for (const force of campaign.forces) takeStep(writer, map, force, steps.get(force));
  const arrived = writer.campaign;
  for (const force of arrived.forces) if (isCrowded(arrived, map, force)) suffer(writer, force, 'crowding');
  const pressed = contestedPlaces(writer.campaign).flatMap((place) => forcesAt(writer.campaign, place));
  for (const force of pressed.filter(({ order }) => order.kind === 'retreat')) {
    const refuge = refugeOf(writer.campaign, map, force);
    if (refuge && foesAt(writer.campaign, force.place, force.side).length > 0)
      fallBack(writer, map, force, refuge, { fought: false });
  }
  answerMeetings(catalog, writer, map, (side) => sideOf(campaign, side).commander !== HUMAN);
  occupy(catalog, writer, map);
  writer.steer({ marched: true, ready: [] });
  return carryOn(catalog, writer.close('march'));
}
