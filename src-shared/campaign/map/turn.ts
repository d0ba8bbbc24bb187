import type { Catalog } from '../../kit/rule-sets/catalog';
import { goldOf } from '../record/books';
import type { Campaign } from '../record/campaign';
import { enlist, fillRanks } from '../record/enlisting';
import { LogWriter } from '../record/log-writer';
import type { WarMap } from '../template/map';
import { drawEvent } from './events';
import { formForce, gatherStrays } from './forces';
import { occupy } from './retreat';
import { takeReports } from './sight';
import { incomeOf, isSupplied, refitOf } from './supply';
import { endingOnPoints } from './victory';

export function beginWar(catalog: Catalog, writer: LogWriter, map: WarMap): void {
  for (const { id, holder } of map.places) {
    const reports = map.powers.map(({ side }) => ({ side: side.id, holder }));
    writer.add('places', { id, holder, reports, raisedIn: 0, sworn: false, besiegedIn: null });
  }
  for (const { side, treasury, forces, successors } of map.powers) {
    writer.set('sides', side.id, { successors });
    writer.pay(side.id, 'initial', treasury);
    for (const { name, place, units } of forces)
      enlist(catalog, writer, units, {
        side: side.id,
        force: formForce(writer, side.id, place, name).id,
        kind: 'initial',
      });
  }
  writer.steer({ turn: 1 });
  writer.note({ type: 'turnBegan', turn: 1 });
  occupy(catalog, writer, map);
}

function recruit(catalog: Catalog, writer: LogWriter, map: WarMap): void {
  for (const force of writer.campaign.forces.filter(({ order }) => order.kind === 'recruit')) {
    const { shares, cost } = refitOf(
      catalog,
      writer.campaign,
      map,
      force,
      goldOf(writer.campaign, force.side),
    );
    writer.pay(force.side, 'recruiting', -cost);
    fillRanks(catalog, writer, force.side, shares, true);
    writer.set('forces', force.id, { order: { kind: 'hold' } });
  }
}

/** Closes a turn with its recruiting, and opens the next with income and an event. */
export function nextTurn(catalog: Catalog, campaign: Campaign, map: WarMap): Campaign {
  const writer = new LogWriter(campaign);
  recruit(catalog, writer, map);
  if (campaign.course.turn >= map.victory.turns) {
    writer.steer({ ending: endingOnPoints(campaign, map) });
    return writer.close('turn');
  }
  const turn = campaign.course.turn + 1;
  writer.steer({ turn, marched: false, spies: null, haunting: null });
  writer.note({ type: 'turnBegan', turn });
  gatherStrays(writer);
  for (const { id: side } of campaign.sides) {
    const amount = incomeOf(campaign, map, side);
    writer.pay(side, 'income', amount);
    writer.note({ type: 'incomeTaken', side, amount, secret: side });
  }
  drawEvent(catalog, writer, map);
  for (const force of campaign.forces.filter((it) => !isSupplied(campaign, map, it)))
    writer.note({ type: 'forceCutOff', force: force.name, secret: force.side });
  takeReports(writer, map);
  return writer.close('turn');
}
