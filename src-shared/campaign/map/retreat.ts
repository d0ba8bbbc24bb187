import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { fieldHolderOf } from '../battle/battle';
import type { CampaignBattle } from '../record/battle-record';
import { strengthOf } from '../record/books';
import { holdingOf, type Campaign, type Force } from '../record/campaign';
import { succeed } from '../record/heroes';
import type { LogWriter } from '../record/log-writer';
import { powerOf, type WarMap } from '../template/map';
import { neighboursOf, routesFrom } from '../template/roads';
import { disbandEmpty, foesAt, forcesAt, heroesIn, unitsIn } from './forces';
import { occupy } from './occupation';
import { areAtWar, mayEnter } from './relations';
import { seenAt } from './sight';

/** The way that it came, or else the next place nearest home, provided that it is open, and no enemy holds it or is in it. */
export function refugeOf(campaign: Campaign, map: WarMap, { side, place, from }: Force): string | undefined {
  const open = neighboursOf(map, place).filter((next) => {
    const { holder } = holdingOf(campaign, next);
    const welcome = mayEnter(campaign.course, side, holder) && !areAtWar(campaign.course, side, holder);
    return welcome && foesAt(campaign, next, side).length === 0;
  });
  if (open.length < 2) return open[0];
  const home = routesFrom(map, powerOf(map, side).capital);
  return best(open, (next) => (next === from ? 1 : -(home.get(next)?.length ?? 0)));
}

/** `lost` is its rearguard, where it drew off from an enemy who had come up with it. */
export function fallBack(
  writer: LogWriter,
  map: WarMap,
  force: Force,
  to: string,
  how: { fought: boolean; lost?: number },
): void {
  const secrecy = seenAt(writer.campaign, map, force.place, force.side);
  writer.set('forces', force.id, { place: to, from: null, order: { kind: 'hold' } });
  writer.note({ type: 'forceFellBack', force: force.name, to, ...how, ...secrecy });
}

export function surrender(writer: LogWriter, map: WarMap, force: Force, captor: SideId): void {
  const { campaign } = writer;
  const heroes = heroesIn(campaign, force.id).map(({ id }) => id);
  for (const { id } of unitsIn(campaign, force.id)) writer.post(id, 'lost', strengthOf(campaign, id));
  for (const id of heroes) writer.set('heroes', id, { status: 'captured', captor });
  const secrecy = seenAt(campaign, map, force.place, force.side);
  writer.note({ type: 'forceSurrendered', force: force.name, heroes, ...secrecy });
  for (const id of heroes) succeed(writer, id);
}

/** The loser falls back, or the attacker after a draw. With nowhere to go, he surrenders. */
export function quitTheField(catalog: Catalog, writer: LogWriter, map: WarMap, battle: CampaignBattle): void {
  const { camps, place } = battle;
  disbandEmpty(writer);
  const winner = fieldHolderOf(battle) ?? camps[1]?.sides[0] ?? '';
  const victors: readonly SideId[] = camps.find(({ sides }) => sides[0] === winner)?.sides ?? [];
  const there = forcesAt(writer.campaign, place ?? '').filter(({ side }) =>
    camps.some(({ sides }) => sides.includes(side)),
  );
  for (const { id, order } of there)
    if (order.kind === 'march') writer.set('forces', id, { order: { kind: 'hold' } });
  const beaten = there.filter(({ side }) => !victors.includes(side));
  for (const force of beaten.length < there.length ? beaten : []) {
    const refuge = refugeOf(writer.campaign, map, force);
    if (refuge) fallBack(writer, map, force, refuge, { fought: true });
    else surrender(writer, map, force, winner);
  }
  disbandEmpty(writer);
  occupy(catalog, writer, map);
}

/** A force in land that a peace has closed to it goes to the nearest place of its own, or failing that, any that is open. */
export function sendTrespassersHome(writer: LogWriter, map: WarMap): void {
  const { campaign } = writer;
  const holderOf = (place: string): SideId | null => holdingOf(campaign, place).holder;
  for (const { id, side, name, place } of campaign.forces) {
    if (mayEnter(campaign.course, side, holderOf(place))) continue;
    const clear = [...routesFrom(map, place).keys()].filter((it) => foesAt(campaign, it, side).length === 0);
    const to =
      clear.find((it) => holderOf(it) === side) ??
      clear.find((it) => mayEnter(campaign.course, side, holderOf(it)));
    if (!to) continue;
    writer.set('forces', id, { place: to, from: null, order: { kind: 'hold' } });
    if (foesAt(campaign, place, holderOf(place) ?? side).length === 0)
      writer.set('places', place, { besiegedIn: null });
    writer.note({ type: 'forceWentHome', force: name, to, secret: side });
  }
}
