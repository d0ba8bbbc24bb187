import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { best, total } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { forcesAt, heroesIn, mightOf, unitsIn } from '../map/forces';
import { whyNoLevy, type Command } from '../map/orders';
import { refugeOf } from '../map/retreat';
import { priceOf, refitOf } from '../map/supply';
import type { ForceOrder } from '../march-order';
import { goldOf, strengthOf } from '../record/books';
import { holdingOf, type Campaign, type Force } from '../record/campaign';
import { commanderAmong } from '../record/heroes';
import { foeOf, placeOf, powerOf, type WarMap } from '../template/map';
import { neighboursOf, routeOf, routesFrom } from '../template/roads';

/** The odds at which a commander will attack. */
const NERVE: Record<Temperament, number> = { bold: 1.05, cunning: 1.15, wary: 1.3 };
/** A force below this share of its strength stops to recruit. */
const WORN = 0.72;
/** A force gives ground to an enemy this much stronger. */
const HOPELESS = 1.45;

/** One side's picture of the war. It is made from that side's view, so it knows of no force out of sight. */
interface Situation {
  view: Campaign;
  map: WarMap;
  side: SideId;
  might(forces: readonly Force[]): number;
  enemyAt(place: string): number;
  /** All the enemy that could be at a place after the next march. */
  threatTo(place: string): number;
}

function situationOf(catalog: Catalog, view: Campaign, map: WarMap, side: SideId): Situation {
  const mights = new Map(view.forces.map(({ id }) => [id, mightOf(catalog, view, id)]));
  const might = (forces: readonly Force[]): number => total(forces, ({ id }) => mights.get(id) ?? 0);
  const enemyAt = (place: string): number => might(forcesAt(view, place, foeOf(map, side)));
  const threatTo = (place: string): number => total([place, ...neighboursOf(map, place)], enemyAt);
  return { view, map, side, might, enemyAt, threatTo };
}

function fitnessOf(view: Campaign, forces: readonly Force[]): number {
  const units = forces.flatMap(({ id }) => unitsIn(view, id));
  return total(units, ({ id, fullStrength }) => strengthOf(view, id) / fullStrength) / units.length;
}

/** Joins forces that stand together, and raises units where the danger is greatest with what replacements will not need. */
export function preparations(catalog: Catalog, view: Campaign, map: WarMap, side: SideId): Command[] {
  const { threatTo } = situationOf(catalog, view, map, side);
  const commands: Command[] = [];
  const own = view.forces.filter((force) => force.side === side);
  for (const together of Map.groupBy(own, ({ place }) => place).values()) {
    const [main, ...rest] = together.map(({ id }) => ({ id, size: unitsIn(view, id).length }));
    for (const { id, size } of rest) {
      if (!main || main.size + size > map.mostUnits) continue;
      commands.push({ type: 'merge', force: id, into: main.id });
      main.size += size;
    }
  }

  const worn = own.filter((force) => fitnessOf(view, [force]) < WORN);
  let gold = goldOf(view, side) - total(worn, (force) => refitOf(catalog, view, map, force, Infinity).cost);
  const { levies } = powerOf(map, side);
  const goal = powerOf(map, foeOf(map, side)).capital;
  const urgency = (place: string): number => threatTo(place) - routeOf(map, place, goal).length;
  const musters = map.places.map(({ id }) => id).filter((place) => !whyNoLevy(view, map, side, place));
  let raised = view.units.filter((unit) => unit.side === side).length;
  for (const place of musters.sort((a, b) => urgency(b) - urgency(a))) {
    // Each kind in turn, so that the army stays mixed; but in danger, whatever can be had now.
    const due = levies[raised % levies.length];
    const choices = [due, ...(threatTo(place) > 0 || own.length === 0 ? levies : [])];
    const levy = choices.find((entry) => entry && priceOf(catalog, map, entry) <= gold);
    if (!levy) continue;
    commands.push({ type: 'raise', place, levy: levy.id });
    gold -= priceOf(catalog, map, levy);
    raised++;
  }
  return commands;
}

/** What it is worth to a side to have a place rather than not. */
function valueOf({ view, map, side }: Situation, id: string): number {
  const { income, worth, recruits, oath } = placeOf(map, id);
  const capital = map.powers.some((power) => power.capital === id) && map.victory.capital;
  const allies = oath && !holdingOf(view, id).sworn ? (oath.side === side ? 10 : 3) : 0;
  return income + 2 * worth + (recruits ? 2 : 0) + (capital ? 12 : 0) + allies;
}

/** The forces in one place, which act as one. */
interface Host {
  place: string;
  forces: Force[];
  might: number;
  nerve: number;
}

function hostsOf({ view, side, might }: Situation): Host[] {
  const own = view.forces.filter((force) => force.side === side);
  return [...Map.groupBy(own, ({ place }) => place)]
    .map(([place, forces]) => {
      const general = commanderAmong(
        view,
        forces.flatMap(({ id }) => heroesIn(view, id)),
      );
      return { place, forces, might: might(forces), nerve: NERVE[general?.temperament ?? 'cunning'] };
    })
    .sort((a, b) => b.might - a.might);
}

/** The orders so far, by host. */
type Plan = Map<Host, ForceOrder>;

function goalOf(host: Host, order: ForceOrder): string {
  return order.kind === 'march' ? order.to : host.place;
}

/** Hosts in reach of a capital in danger go to it, the nearest first, until it is safe. */
function guardCapital(situation: Situation, hosts: readonly Host[], plan: Plan): void {
  const { view, map, side, threatTo, enemyAt } = situation;
  const { capital } = powerOf(map, side);
  if (holdingOf(view, capital).holder !== side) return;
  const routes = routesFrom(map, capital);
  const away = (place: string): number => routes.get(place)?.length ?? Infinity;
  const raiders = map.places.filter(({ id }) => away(id) === 2 && enemyAt(id) > 0);
  const unopposed = raiders.filter(({ id }) => !hosts.some(({ place }) => away(place) <= 1 && place !== id));
  let wanting = threatTo(capital) + total(unopposed, ({ id }) => enemyAt(id));
  for (const host of hosts
    .filter(({ place }) => away(place) <= 2)
    .sort((a, b) => away(a.place) - away(b.place))) {
    if (wanting <= 0) return;
    plan.set(host, host.place === capital ? { kind: 'recruit' } : { kind: 'march', to: capital });
    wanting -= host.might;
  }
}

/** Hosts next to an enemy fall on him together, if between them they have the odds. */
function attack(situation: Situation, hosts: readonly Host[], plan: Plan): void {
  const { view, map, enemyAt } = situation;
  const targets = map.places.map(({ id }) => id).filter((place) => enemyAt(place) > 0);
  for (const target of targets.sort((a, b) => valueOf(situation, b) - valueOf(situation, a))) {
    const near = hosts.filter((host) => !plan.has(host) && neighboursOf(map, target).includes(host.place));
    const [first] = near;
    // As winter nears, a commander makes do with less.
    const patience = view.course.turn > map.victory.turns - 4 ? 0.9 : 1;
    if (!first || total(near, ({ might }) => might) < enemyAt(target) * first.nerve * patience) continue;
    for (const host of near) plan.set(host, { kind: 'march', to: target });
  }
}

/** The first step towards the best place to take or the main body to join, by roads that are not too dangerous. */
function advance(situation: Situation, host: Host, hosts: readonly Host[], plan: Plan): string | undefined {
  const { view, map, side, threatTo, enemyAt } = situation;
  const friends = (place: string): number =>
    total([...plan], ([other, order]) => (goalOf(other, order) === place ? other.might : 0));
  const safe = (place: string): boolean =>
    enemyAt(place) === 0 && threatTo(place) <= (host.might + friends(place)) * 1.1;
  const [main] = hosts;
  const rally = main && main !== host ? goalOf(main, plan.get(main) ?? { kind: 'hold' }) : null;
  const appeal = (place: string): number => {
    const free = holdingOf(view, place).holder !== side && friends(place) === 0;
    const front = neighboursOf(map, place).some((next) => enemyAt(next) > 0);
    const guard = front && holdingOf(view, place).holder === side ? valueOf(situation, place) / 2 : 0;
    return (free ? valueOf(situation, place) : guard) + (place === rally ? (front ? 16 : 5) : 0);
  };
  const routes = [...routesFrom(map, host.place, safe)].filter(([place]) => safe(place) && appeal(place) > 0);
  const [, route] = best(routes, ([place, way]) => appeal(place) / Math.max(1, way.length) ** 1.5) ?? [];
  return route?.[0];
}

function manoeuvre(
  catalog: Catalog,
  situation: Situation,
  host: Host,
  hosts: readonly Host[],
  plan: Plan,
): ForceOrder {
  const { view, map, side, threatTo } = situation;
  if (holdingOf(view, host.place).besiegedIn !== null && threatTo(host.place) < host.might * HOPELESS)
    return { kind: 'recruit' };
  const [force] = host.forces;
  const threat = threatTo(host.place);
  const canRecruit = host.forces.some((it) => refitOf(catalog, view, map, it, goldOf(view, side)).cost > 0);
  if (canRecruit && fitnessOf(view, host.forces) < WORN && threat < host.might * HOPELESS)
    return { kind: 'recruit' };
  const to = advance(situation, host, hosts, plan);
  if (to) return { kind: 'march', to };
  if (force && threat > host.might * HOPELESS && refugeOf(view, map, force)) return { kind: 'retreat' };
  return { kind: 'recruit' };
}

/** An order for every force: guard the capital, attack at good odds, refit, and otherwise take ground or gather. */
export function strategy(catalog: Catalog, view: Campaign, map: WarMap, side: SideId): Command[] {
  const situation = situationOf(catalog, view, map, side);
  const hosts = hostsOf(situation);
  const plan: Plan = new Map();
  guardCapital(situation, hosts, plan);
  attack(situation, hosts, plan);
  for (const host of hosts)
    if (!plan.has(host)) plan.set(host, manoeuvre(catalog, situation, host, hosts, plan));
  return [...plan].flatMap(([{ forces }, order]) =>
    forces.map((force): Command => {
      const idle =
        order.kind === 'recruit' && refitOf(catalog, view, map, force, goldOf(view, side)).cost === 0;
      return { type: 'order', force: force.id, order: idle ? { kind: 'hold' } : order };
    }),
  );
}
