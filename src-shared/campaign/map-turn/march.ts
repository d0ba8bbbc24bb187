import { HUMAN } from '../../core/match/record';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { nightPassed } from '../aftermath/duel';
import { carryOn } from '../course/course';
import { contestedPlaces, forcesAt, mightOf } from '../map/forces';
import { giveCommands, requireOrdersDue, warMapOf } from '../map/orders';
import { fallBack, occupy, refugeOf } from '../map/retreat';
import { viewFor } from '../map/view';
import { sideOf, type Campaign, type Force } from '../record/campaign';
import { ransomAffordable } from '../record/heroes';
import { LogWriter } from '../record/log-writer';
import { foeOf, type WarMap } from '../template/map';
import { routeOf } from '../template/roads';
import { preparations, strategy } from './strategy';

/** Of two armies that meet on a road, the weaker is driven back to where it started, and fought there. */
function stepsOf(catalog: Catalog, campaign: Campaign, map: WarMap): Map<Force, string> {
  const wanted = campaign.forces.flatMap((force): [Force, string][] => {
    const [next] = force.order.kind === 'march' ? routeOf(map, force.place, force.order.to) : [];
    return next ? [[force, next]] : [];
  });
  const might = (side: SideId, from: string, to: string): number =>
    total(wanted, ([force, next]) =>
      force.side === side && force.place === from && next === to ? mightOf(catalog, campaign, force.id) : 0,
    );
  const yieldsTies = campaign.sides[campaign.course.turn % 2]?.id;
  return new Map(
    wanted.filter(([{ side, place }, next]) => {
      const oncoming = might(foeOf(map, side), next, place);
      const lead = oncoming === 0 ? 1 : might(side, place, next) - oncoming;
      return lead > 0 || (lead === 0 && side !== yieldsTies);
    }),
  );
}

/** Every force moves at once. */
function march(catalog: Catalog, campaign: Campaign, map: WarMap): Campaign {
  const writer = new LogWriter(campaign);
  const steps = stepsOf(catalog, campaign, map);
  for (const force of campaign.forces) {
    const to = steps.get(force);
    const arrived = force.order.kind === 'march' && force.order.to === to;
    writer.set('forces', force.id, {
      place: to ?? force.place,
      from: to ? force.place : null,
      order: arrived ? { kind: 'hold' } : force.order,
    });
    if (to) writer.note({ type: 'forceMarched', force: force.name, to, secret: force.side });
  }
  const pressed = contestedPlaces(writer.campaign).flatMap((place) => forcesAt(writer.campaign, place));
  for (const force of pressed.filter(({ order }) => order.kind === 'retreat')) {
    const refuge = refugeOf(writer.campaign, map, force);
    if (refuge && contestedPlaces(writer.campaign).includes(force.place))
      fallBack(writer, force, refuge, false);
  }
  occupy(catalog, writer, map);
  writer.steer({ marched: true, ready: [] });
  return carryOn(catalog, writer.close('march'));
}

/** The computer's turn for a side, planned from that side's view alone. */
function commandedByComputer(catalog: Catalog, campaign: Campaign, map: WarMap, side: SideId): Campaign {
  let now = ransomAffordable(campaign, side);
  now = giveCommands(catalog, now, side, preparations(catalog, viewFor(now, side), map, side));
  return giveCommands(catalog, now, side, strategy(catalog, viewFor(now, side), map, side));
}

/** The people whose orders are still awaited. */
export function awaited({ sides, course }: Campaign): SideId[] {
  return sides
    .filter(({ id, commander }) => commander === HUMAN && !course.ready.includes(id))
    .map(({ id }) => id);
}

/**
 * A person's orders are in. Once everyone's are, the computer gives its own and the forces march.
 * With null, the computer gives the orders of every side that has yet to.
 */
export function endTurn(catalog: Catalog, campaign: Campaign, side: SideId | null): Campaign {
  const map = warMapOf(campaign);
  requireOrdersDue(campaign);
  const ready = [
    ...new Set([...campaign.course.ready, ...(side === null ? [] : [sideOf(campaign, side).id])]),
  ];
  if (side !== null && awaited(campaign).some((other) => other !== side)) {
    const writer = new LogWriter(campaign);
    writer.steer({ ready });
    return writer.close('orders');
  }
  const others = campaign.sides.filter(({ id }) => !ready.includes(id));
  const morning = nightPassed(catalog, campaign);
  if (morning.course.ending) return morning;
  return march(
    catalog,
    others.reduce((now, { id }) => commandedByComputer(catalog, now, map, id), morning),
    map,
  );
}
