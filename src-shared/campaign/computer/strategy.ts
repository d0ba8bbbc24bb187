import type { Temperament } from '../../core/temperament';
import { best, total } from '../../core/totals';
import type { Command } from '../map/orders';
import { areAtWar, areFriends, enemiesOf, mayEnter, nationsLeft } from '../map/relations';
import type { ForceOrder } from '../march-order';
import { isWinter } from '../template/calendar';
import { placeOf, powerOf, type Place } from '../template/map';
import { isCrossing, neighboursOf, routesFrom } from '../template/roads';
import { WORN } from './preparations';
import { sizesOf, type OwnForce, type Situation } from './situation';
import { threatsIn, type Threats } from './threats';

/** The odds at which a commander will attack. */
const NERVE: Record<Temperament, number> = { bold: 0.85, cunning: 0.95, wary: 1.05 };
/** A host goes where an enemy this much stronger could come, since it can still withdraw. */
const RISK = 1.35;
/** The odds beyond which no more hosts join an attack. */
const ENOUGH = 1;
/** What it is worth to stand in a threatened place, beside taking one as good. */
const GUARD = 1.3;
/** A host of fewer units than this looks for another to join. */
const SMALL = 4;

type Host = OwnForce & { size: number; nerve: number };

/** A turn's planning: what is known, and the orders so far. */
interface Staff extends Situation, Threats {
  hosts: Host[];
  plan: Map<Host, ForceOrder>;
  /** Above 1 for a side that cannot win by waiting. */
  daring: number;
  valueOf(place: string): number;
}

const STAY: ForceOrder = { kind: 'recruit' };

function hostsOf({ own }: Situation): Host[] {
  return own
    .map((force) => ({ ...force, size: force.units.length, nerve: NERVE[force.temperament] }))
    .sort((a, b) => b.might - a.might);
}

function staffOf(situation: Situation): Staff {
  const { map, side, politics, holders, unsworn, ruler } = situation;
  const sizeOf = sizesOf(situation);
  const leads = nationsLeft(politics, map).every((other) => other === side || sizeOf(other) < sizeOf(side));
  const prize = ({ id, income, worth, recruits, oath, holder }: Place): number =>
    income +
    2 * worth +
    (recruits ? 2 : 0) +
    (holder === side ? 2 : 0) +
    (map.victory.capital && map.powers.some(({ capital }) => capital === id) ? 12 : 0) +
    (oath && unsworn.has(id) ? (oath.side === side ? 10 : 3) : 0) +
    (ruler?.aim.kind === 'claim' && ruler.aim.place === id ? 8 : 0) +
    (holders.get(id) !== side && sizeOf(side) + worth >= (map.victory.worth ?? Infinity) ? 40 : 0);
  const values = new Map(map.places.map((place) => [place.id, prize(place)]));
  return {
    ...situation,
    ...threatsIn(situation),
    hosts: hostsOf(situation),
    plan: new Map(),
    daring: leads ? 1 : politics.turn > map.victory.turns / 2 ? 1.25 : 1.05,
    valueOf: (place) => values.get(place) ?? 0,
  };
}

const goalOf = (host: Host, order: ForceOrder | undefined): string =>
  order?.kind === 'march' ? order.to : host.place;

/** The hosts that already have orders to be at a place. */
function boundFor({ plan }: Staff, place: string): Host[] {
  return [...plan].flatMap(([host, order]) => (goalOf(host, order) === place ? [host] : []));
}

const mightOf = (hosts: readonly Host[]): number => total(hosts, ({ might }) => might);
const friendsAt = (staff: Staff, place: string): number => mightOf(boundFor(staff, place));

/** Whether a host could be at a place with those bound for it, and not go hungry. */
function hasRoom(staff: Staff, host: Host, place: string): boolean {
  return (
    !staff.map.upkeep || total(boundFor(staff, place), ({ size }) => size) + host.size <= staff.map.mostUnits
  );
}

function canStep({ map, side, politics, holders }: Staff, from: string, to: string): boolean {
  const icebound = isWinter(map, politics.turn) && isCrossing(map, from, to);
  return !icebound && mayEnter(politics, side, holders.get(to) ?? null);
}

function isTakeable({ side, politics, holders }: Staff, place: string): boolean {
  const holder = holders.get(place) ?? null;
  return holder === null || areAtWar(politics, side, holder);
}

/** Where the fall of the capital loses the war, the nearest hosts go to it until it is safe. Walls give them time. */
function guardCapital(staff: Staff): void {
  const { map, side, holders, hosts, plan, threatTo, enemyAt } = staff;
  const { capital } = powerOf(map, side);
  if (!map.victory.capital || holders.get(capital) !== side) return;
  const routes = routesFrom(map, capital, (place) => canStep(staff, capital, place));
  const away = ({ place }: Host): number => routes.get(place)?.length ?? Infinity;
  const leash = enemyAt(capital) > 0 ? 0 : placeOf(map, capital).walls;
  let wanting = threatTo(capital);
  for (const host of hosts.filter((it) => away(it) <= 3).sort((a, b) => away(a) - away(b))) {
    if (wanting <= 0) return;
    if (away(host) >= leash) plan.set(host, host.place === capital ? STAY : { kind: 'march', to: capital });
    wanting -= host.might;
  }
}

/** Hosts next to an enemy fall on him together, if between them they have the odds. */
function attack(staff: Staff): void {
  const { map, politics, hosts, plan, enemyAt, threatTo, valueOf, daring } = staff;
  const caution = (isWinter(map, politics.turn) ? 1.3 : 1) / daring;
  const targets = map.places.map(({ id }) => id).filter((place) => enemyAt(place) > 0);
  for (const target of targets.sort((a, b) => valueOf(b) - valueOf(a))) {
    const near = hosts.filter(
      (host) =>
        !plan.has(host) &&
        (host.place === target ||
          (neighboursOf(map, target).includes(host.place) && canStep(staff, host.place, target))),
    );
    // Those of the enemy who are next door may be sent for.
    const against = enemyAt(target) + 0.3 * (threatTo(target) - enemyAt(target));
    // A siege is not given up to chase a few men.
    const free = near.filter((host) => !staff.sieges.has(host.place) || host.might < 2 * enemyAt(target));
    if (!free[0] || mightOf(free) < against * free[0].nerve * caution) continue;
    // No more go than will make sure of it, since the rest are wanted elsewhere.
    const going = free.filter((_, index) => mightOf(free.slice(0, index)) < against * ENOUGH * caution);
    for (const host of going) plan.set(host, { kind: 'march', to: target });
  }
}

/** What draws a host to a place: its worth if it can be taken or needs a guard, an enemy to beat, or friends to join. */
function appealOf(staff: Staff, host: Host, place: string): number {
  const { map, side, politics, holders, enemyAt, threatTo, valueOf } = staff;
  const own = holders.get(place) === side;
  const friends = friendsAt(staff, place);
  if (!hasRoom(staff, host, place)) return 0;
  if (friends > 0) return host.size < SMALL ? 24 : threatTo(place) > friends ? 14 : 0.01;
  if (enemyAt(place) > 0) return valueOf(place) * (own ? 2 : 1);
  if (isTakeable(staff, place)) return valueOf(place) / (1 + 0.4 * placeOf(map, place).walls);
  if (!own) return 0.01;
  if (threatTo(place) > 0) return valueOf(place) * GUARD;
  const frontier = neighboursOf(map, place).some(
    (next) => !areFriends(politics, side, holders.get(next) ?? side),
  );
  return frontier ? 0.05 * valueOf(place) : 0.02;
}

/** The first step towards the most appealing place, by roads that are not too dangerous. */
function advance(staff: Staff, host: Host): string | undefined {
  const { map, threatTo, enemyAt, daring } = staff;
  const might = (place: string): number => (host.might + friendsAt(staff, place)) * daring;
  const near = neighboursOf(map, host.place);
  // An enemy next door was for `attack` to weigh. One further off may be sought out.
  const safe = (place: string): boolean =>
    canStep(staff, host.place, place) &&
    (near.includes(place)
      ? enemyAt(place) === 0 && threatTo(place) <= might(place) * RISK
      : enemyAt(place) * host.nerve <= might(place));
  const routes = [...routesFrom(map, host.place, safe)].filter(
    ([place]) => place !== host.place || threatTo(place) <= might(place) * RISK,
  );
  const [, route] =
    best(routes, ([place, way]) => appealOf(staff, host, place) / Math.max(1, way.length) ** 1.5) ?? [];
  const [step] = route ?? [];
  return step && (hasRoom(staff, host, step) || !hasRoom(staff, host, host.place)) ? step : undefined;
}

function manoeuvre(staff: Staff, host: Host): ForceOrder {
  const { map, side, politics, holders, sieges, threatTo, gold } = staff;
  const pressed = threatTo(host.place) > host.might * RISK * staff.daring;
  const atHome = areFriends(politics, side, holders.get(host.place) ?? null);
  const resting = isWinter(map, politics.turn) && atHome && politics.turn < map.victory.turns;
  const besieging = sieges.has(host.place) && !atHome && !pressed && friendsAt(staff, host.place) === 0;
  const refitting = host.fitness < WORN && !pressed && gold > 2 && host.refit > 0;
  if ((resting || besieging || refitting) && hasRoom(staff, host, host.place)) return STAY;
  const to = advance(staff, host);
  return to ? { kind: 'march', to } : STAY;
}

/** A host that has to stay sends its weakest unit to take an open place next door. */
function forays(staff: Staff): Command[] {
  const { map, side, politics, plan, enemyAt, threatTo, valueOf } = staff;
  const sent = new Set<string>();
  return [...plan].flatMap(([host, order]): Command[] => {
    const unit = host.units.find(({ led }) => !led) ?? host.units[0];
    const atWar = enemiesOf(politics, map, side).length > 0;
    if (order.kind === 'march' || host.size < 2 || !unit || (atWar && isWinter(map, politics.turn)))
      return [];
    const open = neighboursOf(map, host.place).filter(
      (place) =>
        isTakeable(staff, place) &&
        canStep(staff, host.place, place) &&
        !sent.has(place) &&
        enemyAt(place) + friendsAt(staff, place) === 0 &&
        (placeOf(map, place).walls === 0 || staff.holders.get(place) === null),
    );
    const to = best(open, valueOf);
    const spare =
      threatTo(host.place) < host.might - unit.might || staff.daring > 1.1 || valueOf(to ?? '') > 40;
    if (!to || !spare) return [];
    sent.add(to);
    return [{ type: 'split', force: host.id, members: [unit.id], order: { kind: 'march', to } }];
  });
}

/** An order for every force: guard the capital, attack at good odds, refit, and otherwise take ground or gather. */
export function strategy(situation: Situation): Command[] {
  const staff = staffOf(situation);
  guardCapital(staff);
  attack(staff);
  for (const host of staff.hosts) if (!staff.plan.has(host)) staff.plan.set(host, manoeuvre(staff, host));
  const orders = [...staff.plan].map(([{ id, refit }, order]): Command => {
    const idle = order.kind === 'recruit' && refit === 0;
    return { type: 'order', force: id, order: idle ? { kind: 'hold' } : order };
  });
  return [...orders, ...forays(staff)];
}
