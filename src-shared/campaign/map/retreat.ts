import { best } from '../../core/totals';
import type { Catalog } from '../../kit/catalog';
import { fieldHolderOf } from '../battle/battle';
import type { Battle } from '../battle-record';
import { strengthOf } from '../books';
import { holdingOf, type Campaign, type Force } from '../campaign';
import { enlist } from '../enlisting';
import { succeed } from '../heroes';
import type { Scribe } from '../log-writer';
import { foeOf, powerOf, type WarMap } from '../template/map';
import { contestedPlaces, disbandEmpty, forcesAt, formForce, heroesIn, unitsIn } from './forces';
import { neighboursOf, routeOf } from './roads';
import { sightOf, takeReports } from './sight';

/** The way that it came, or else the next place nearest home, provided that the enemy neither holds it nor is in it. */
export function refugeOf(campaign: Campaign, map: WarMap, { side, place, from }: Force): string | undefined {
  const foe = foeOf(map, side);
  const open = neighboursOf(map, place).filter(
    (next) => holdingOf(campaign, next).holder !== foe && forcesAt(campaign, next, foe).length === 0,
  );
  return best(open, (next) => (next === from ? 1 : -routeOf(map, next, powerOf(map, side).capital).length));
}

export function fallBack(scribe: Scribe, force: Force, to: string, fought: boolean): void {
  scribe.set('forces', force.id, { place: to, from: null, order: { kind: 'hold' } });
  scribe.note({ type: 'forceFellBack', force: force.name, to, fought });
}

function surrender(scribe: Scribe, map: WarMap, force: Force): void {
  const { campaign } = scribe;
  const heroes = heroesIn(campaign, force.id).map(({ id }) => id);
  for (const { id } of unitsIn(campaign, force.id)) scribe.post(id, 'lost', strengthOf(campaign, id));
  for (const id of heroes) scribe.set('heroes', id, { status: 'captured', captor: foeOf(map, force.side) });
  scribe.note({ type: 'forceSurrendered', force: force.name, heroes });
  for (const id of heroes) succeed(scribe, id);
}

/** A place falls to the side that alone has a force in it, though walls hold out for a time. An oath is sworn as soon as the right side holds it. */
export function occupy(catalog: Catalog, scribe: Scribe, map: WarMap, { siegesWait = false } = {}): void {
  const contested = contestedPlaces(scribe.campaign);
  for (const { id, oath, walls } of map.places.filter((place) => !contested.includes(place.id))) {
    const { holder, sworn, besiegedIn } = holdingOf(scribe.campaign, id);
    const side = forcesAt(scribe.campaign, id)[0]?.side ?? holder;
    if (side === null) continue;
    const { turn } = scribe.campaign.course;
    const besieged = siegesWait ? 0 : turn - (besiegedIn ?? turn);
    const holdsOut = holder !== null && side !== holder && besieged < walls;
    scribe.set('places', id, { besiegedIn: holdsOut ? (besiegedIn ?? turn) : null });
    if (holdsOut && besiegedIn === null) scribe.note({ type: 'siegeLaid', side, place: id });
    if (holdsOut) continue;
    const seen = sightOf(scribe.campaign, map, foeOf(map, side)).has(id);
    const secrecy = seen ? {} : { secret: side };
    if (side !== holder) {
      scribe.set('places', id, { holder: side, raisedIn: turn + 1 });
      scribe.note({ type: 'placeTaken', side, place: id, from: holder, ...secrecy });
    }
    if (oath?.side !== side || sworn) continue;
    scribe.set('places', id, { sworn: true });
    enlist(catalog, scribe, oath.units, { side, force: formForce(scribe, side, id, oath.name).id });
    scribe.note({ type: 'oathSworn', place: id, ...secrecy });
  }
  takeReports(scribe, map);
}

/** The loser falls back, or the attacker after a draw. With nowhere to go, he surrenders. */
export function quitTheField(catalog: Catalog, scribe: Scribe, map: WarMap, battle: Battle): void {
  const { camps, place } = battle;
  disbandEmpty(scribe);
  const winner = fieldHolderOf(battle) ?? camps[1]?.sides[0] ?? '';
  const there = forcesAt(scribe.campaign, place ?? '');
  for (const { id, order } of there)
    if (order.kind === 'march') scribe.set('forces', id, { order: { kind: 'hold' } });
  const beaten = there.some(({ side }) => side === winner) ? there.filter(({ side }) => side !== winner) : [];
  for (const force of beaten) {
    const refuge = refugeOf(scribe.campaign, map, force);
    if (refuge) fallBack(scribe, force, refuge, true);
    else surrender(scribe, map, force);
  }
  disbandEmpty(scribe);
  occupy(catalog, scribe, map);
}
