import type { Catalog } from '../../kit/rule-sets/catalog';
import { goldOf } from '../record/books';
import { holdingOf, type Campaign } from '../record/campaign';
import { enlist, fillRanks } from '../record/enlisting';
import { LogWriter } from '../record/log-writer';
import { shortfalls } from '../record/shares';
import { isWinter } from '../template/calendar';
import type { WarMap } from '../template/map';
import { suffer } from './attrition';
import { formForce, gatherStrays, unitsIn } from './forces';
import { occupy } from './occupation';
import { raiseMilitia } from './raising';
import { areFriends, firstRelations } from './relations';
import { sendTrespassersHome } from './retreat';
import { passCrowns, rewardAims } from './rulers';
import { takeReports } from './sight';
import { isSupplied, refitOf } from './supply';
import { settleAccounts } from './treasury';
import { endingOnPoints } from './victory';

/** The share of its full strength that each unit regains in winter quarters. */
export const WINTER_REST = 0.25;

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
  const relations = firstRelations(map);
  writer.steer({ turn: 1, ...(relations && { relations }) });
  writer.note({ type: 'turnBegan', turn: 1 });
  occupy(catalog, writer, map);
}

/** A force that has stayed in a friend's place through the winter regains men for nothing. Any other loses some. */
function passWinter(catalog: Catalog, writer: LogWriter): void {
  const { campaign } = writer;
  for (const force of campaign.forces) {
    const { holder } = holdingOf(campaign, force.place);
    if (force.from !== null || !areFriends(campaign.course, force.side, holder)) {
      suffer(writer, force, 'winter');
      continue;
    }
    fillRanks(
      catalog,
      writer,
      force.side,
      shortfalls(campaign, unitsIn(campaign, force.id), WINTER_REST),
      true,
    );
  }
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

/** Closes a turn with its weather and its recruiting, and opens the next with the accounts and the levies. */
export function nextTurn(catalog: Catalog, campaign: Campaign, map: WarMap): Campaign {
  const writer = new LogWriter(campaign);
  const wintered = isWinter(map, campaign.course.turn);
  if (wintered) passWinter(catalog, writer);
  recruit(catalog, writer, map);
  if (campaign.course.turn >= map.victory.turns) {
    writer.steer({ ending: endingOnPoints(campaign, map) });
    return writer.close('turn');
  }
  const turn = campaign.course.turn + 1;
  writer.steer({ turn, marched: false, spies: null, haunting: null });
  for (const errands of ['envoys', 'scouted', 'helpSought'] as const)
    if (campaign.course[errands]?.length) writer.steer({ [errands]: [] });
  writer.note({ type: 'turnBegan', turn });
  passCrowns(writer, map);
  sendTrespassersHome(writer, map);
  gatherStrays(writer);
  rewardAims(writer, map);
  settleAccounts(catalog, writer, map);
  raiseMilitia(catalog, writer, map);
  for (const force of writer.campaign.forces.filter((it) => !isSupplied(writer.campaign, map, it)))
    writer.note({ type: 'forceCutOff', force: force.name, secret: force.side });
  // Over the winter, word of who holds what reaches every court.
  takeReports(writer, map, { everywhere: wintered });
  return writer.close('turn');
}
