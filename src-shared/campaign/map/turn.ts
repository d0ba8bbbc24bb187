import type { Catalog } from '../../kit/catalog';
import { goldOf } from '../books';
import type { Campaign } from '../campaign';
import { enlist, fillRanks } from '../enlisting';
import { Scribe } from '../log-writer';
import type { WarMap } from '../template/map';
import { drawEvent } from './events';
import { formForce, gatherStrays } from './forces';
import { occupy } from './retreat';
import { takeReports } from './sight';
import { incomeOf, isSupplied, refitOf } from './supply';
import { endingOnPoints } from './victory';

export function beginWar(catalog: Catalog, scribe: Scribe, map: WarMap): void {
  for (const { id, holder } of map.places) {
    const reports = map.powers.map(({ side }) => ({ side: side.id, holder }));
    scribe.add('places', { id, holder, reports, raisedIn: 0, sworn: false, besiegedIn: null });
  }
  for (const { side, treasury, forces, successors } of map.powers) {
    scribe.set('sides', side.id, { successors });
    scribe.pay(side.id, 'initial', treasury);
    for (const { name, place, units } of forces)
      enlist(catalog, scribe, units, {
        side: side.id,
        force: formForce(scribe, side.id, place, name).id,
        kind: 'initial',
      });
  }
  scribe.steer({ turn: 1 });
  scribe.note({ type: 'turnBegan', turn: 1 });
  occupy(catalog, scribe, map);
}

function recruit(catalog: Catalog, scribe: Scribe, map: WarMap): void {
  for (const force of scribe.campaign.forces.filter(({ order }) => order.kind === 'recruit')) {
    const { shares, cost } = refitOf(
      catalog,
      scribe.campaign,
      map,
      force,
      goldOf(scribe.campaign, force.side),
    );
    scribe.pay(force.side, 'recruiting', -cost);
    fillRanks(catalog, scribe, force.side, shares, true);
    scribe.set('forces', force.id, { order: { kind: 'hold' } });
  }
}

/** Closes a turn with its recruiting, and opens the next with income and an event. */
export function nextTurn(catalog: Catalog, campaign: Campaign, map: WarMap): Campaign {
  const scribe = new Scribe(campaign);
  recruit(catalog, scribe, map);
  if (campaign.course.turn >= map.victory.turns) {
    scribe.steer({ ending: endingOnPoints(campaign, map) });
    return scribe.close('turn');
  }
  const turn = campaign.course.turn + 1;
  scribe.steer({ turn, marched: false, spies: null, haunting: null });
  scribe.note({ type: 'turnBegan', turn });
  gatherStrays(scribe);
  for (const { id: side } of campaign.sides) {
    const amount = incomeOf(campaign, map, side);
    scribe.pay(side, 'income', amount);
    scribe.note({ type: 'incomeTaken', side, amount, secret: side });
  }
  drawEvent(catalog, scribe, map);
  for (const force of campaign.forces.filter((it) => !isSupplied(campaign, map, it)))
    scribe.note({ type: 'forceCutOff', force: force.name, secret: force.side });
  takeReports(scribe, map);
  return scribe.close('turn');
}
