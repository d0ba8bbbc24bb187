import { best } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { fieldHolderOf } from '../battle/battle';
import type { CampaignBattle } from '../record/battle-record';
import { strengthOf } from '../record/books';
import { holdingOf, type Campaign, type Force } from '../record/campaign';
import { enlist } from '../record/enlisting';
import { succeed } from '../record/heroes';
import type { LogWriter } from '../record/log-writer';
import { foeOf, powerOf, type WarMap } from '../template/map';
import { neighboursOf, routeOf } from '../template/roads';
import { contestedPlaces, disbandEmpty, forcesAt, formForce, heroesIn, unitsIn } from './forces';
import { sightOf, takeReports } from './sight';

/** The way that it came, or else the next place nearest home, provided that the enemy neither holds it nor is in it. */
export function refugeOf(campaign: Campaign, map: WarMap, { side, place, from }: Force): string | undefined {
  const foe = foeOf(map, side);
  const open = neighboursOf(map, place).filter(
    (next) => holdingOf(campaign, next).holder !== foe && forcesAt(campaign, next, foe).length === 0,
  );
  return best(open, (next) => (next === from ? 1 : -routeOf(map, next, powerOf(map, side).capital).length));
}

export function fallBack(writer: LogWriter, force: Force, to: string, fought: boolean): void {
  writer.set('forces', force.id, { place: to, from: null, order: { kind: 'hold' } });
  writer.note({ type: 'forceFellBack', force: force.name, to, fought });
}

function surrender(writer: LogWriter, map: WarMap, force: Force): void {
  const { campaign } = writer;
  const heroes = heroesIn(campaign, force.id).map(({ id }) => id);
  for (const { id } of unitsIn(campaign, force.id)) writer.post(id, 'lost', strengthOf(campaign, id));
  for (const id of heroes) writer.set('heroes', id, { status: 'captured', captor: foeOf(map, force.side) });
  writer.note({ type: 'forceSurrendered', force: force.name, heroes });
  for (const id of heroes) succeed(writer, id);
}

/** A place falls to the side that alone has a force in it, though walls hold out for a time. An oath is sworn as soon as the right side holds it. */
export function occupy(catalog: Catalog, writer: LogWriter, map: WarMap, { siegesWait = false } = {}): void {
  const contested = contestedPlaces(writer.campaign);
  for (const { id, oath, walls } of map.places.filter((place) => !contested.includes(place.id))) {
    const { holder, sworn, besiegedIn } = holdingOf(writer.campaign, id);
    const side = forcesAt(writer.campaign, id)[0]?.side ?? holder;
    if (side === null) continue;
    const { turn } = writer.campaign.course;
    const besieged = siegesWait ? 0 : turn - (besiegedIn ?? turn);
    const holdsOut = holder !== null && side !== holder && besieged < walls;
    writer.set('places', id, { besiegedIn: holdsOut ? (besiegedIn ?? turn) : null });
    if (holdsOut && besiegedIn === null) writer.note({ type: 'siegeLaid', side, place: id });
    if (holdsOut) continue;
    const seen = sightOf(writer.campaign, map, foeOf(map, side)).has(id);
    const secrecy = seen ? {} : { secret: side };
    if (side !== holder) {
      writer.set('places', id, { holder: side, raisedIn: turn + 1 });
      writer.note({ type: 'placeTaken', side, place: id, from: holder, ...secrecy });
    }
    if (oath?.side !== side || sworn) continue;
    writer.set('places', id, { sworn: true });
    enlist(catalog, writer, oath.units, { side, force: formForce(writer, side, id, oath.name).id });
    writer.note({ type: 'oathSworn', place: id, ...secrecy });
  }
  takeReports(writer, map);
}

/** The loser falls back, or the attacker after a draw. With nowhere to go, he surrenders. */
export function quitTheField(catalog: Catalog, writer: LogWriter, map: WarMap, battle: CampaignBattle): void {
  const { camps, place } = battle;
  disbandEmpty(writer);
  const winner = fieldHolderOf(battle) ?? camps[1]?.sides[0] ?? '';
  const there = forcesAt(writer.campaign, place ?? '');
  for (const { id, order } of there)
    if (order.kind === 'march') writer.set('forces', id, { order: { kind: 'hold' } });
  const beaten = there.some(({ side }) => side === winner) ? there.filter(({ side }) => side !== winner) : [];
  for (const force of beaten) {
    const refuge = refugeOf(writer.campaign, map, force);
    if (refuge) fallBack(writer, force, refuge, true);
    else surrender(writer, map, force);
  }
  disbandEmpty(writer);
  occupy(catalog, writer, map);
}
