import { HUMAN } from '../../core/match/record';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import type { Catalog } from '../../kit/catalog';
import { sideOf, type Campaign, type Force } from '../campaign';
import { carryOn } from '../course';
import { nightPassed } from '../duels/settling';
import { ransomAffordable } from '../heroes';
import { Scribe } from '../log-writer';
import { foeOf, type WarMap } from '../template/map';
import { viewFor } from '../view';
import { contestedPlaces, forcesAt, mightOf } from './forces';
import { giveCommands, requireOrdersDue, warMapOf } from './orders';
import { fallBack, occupy, refugeOf } from './retreat';
import { routeOf } from './roads';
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
  const scribe = new Scribe(campaign);
  const steps = stepsOf(catalog, campaign, map);
  for (const force of campaign.forces) {
    const to = steps.get(force);
    const arrived = force.order.kind === 'march' && force.order.to === to;
    scribe.set('forces', force.id, {
      ...{ place: to ?? force.place, from: to ? force.place : null },
      order: arrived ? { kind: 'hold' } : force.order,
    });
    if (to) scribe.note({ type: 'forceMarched', force: force.name, to, secret: force.side });
  }
  const pressed = contestedPlaces(scribe.campaign).flatMap((place) => forcesAt(scribe.campaign, place));
  for (const force of pressed.filter(({ order }) => order.kind === 'retreat')) {
    const refuge = refugeOf(scribe.campaign, map, force);
    if (refuge && contestedPlaces(scribe.campaign).includes(force.place))
      fallBack(scribe, force, refuge, false);
  }
  occupy(catalog, scribe, map);
  scribe.steer({ marched: true, ready: [] });
  return carryOn(catalog, scribe.close('march'));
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
    const scribe = new Scribe(campaign);
    scribe.steer({ ready });
    return scribe.close('orders');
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
