import { memoized } from '../../core/memoized';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { strengthOf } from '../record/books';
import { holdingOf, type Campaign, type Force, type Unit } from '../record/campaign';
import { powerOf, type WarMap } from '../template/map';
import { neighboursOf } from '../template/roads';
import { MILITIA_ORIGIN, unitsIn } from './forces';
import { fullPriceOf } from './might';
import { areFriends } from './relations';

/** Where upkeep is paid, a supply line of more roads than this is a long one. */
export const SHORT_LINE = 3;

const linesKnown = memoized((_places: Campaign['places']) => new Map<SideId, Map<string, number>>());

/**
 * The places that a side's own roads join to its capital, or if that has fallen, to any place that raises men. Each
 * has the number of roads between.
 */
export function suppliedPlaces(campaign: Campaign, map: WarMap, side: SideId): ReadonlyMap<string, number> {
  const known = linesKnown(campaign.places);
  let lines = known.get(side);
  if (lines) return lines;
  const holds = (place: string): boolean => holdingOf(campaign, place).holder === side;
  const { capital } = powerOf(map, side);
  const homes = holds(capital)
    ? [capital]
    : map.places.filter(({ recruits }) => recruits).map(({ id }) => id);
  known.set(side, (lines = new Map(homes.filter(holds).map((home) => [home, 0]))));
  for (const [place, roads] of lines)
    for (const next of neighboursOf(map, place))
      if (!lines.has(next) && holds(next)) lines.set(next, roads + 1);
  return lines;
}

/** The roads between a force and home, or Infinity if it is cut off. It draws on the place where it stands, or on the next. */
function supplyLineOf(campaign: Campaign, map: WarMap, { side, place }: Force): number {
  const lines = suppliedPlaces(campaign, map, side);
  const near = neighboursOf(map, place);
  const own = Math.min(
    lines.get(place) ?? Infinity,
    ...near.map((next) => (lines.get(next) ?? Infinity) + 1),
  );
  const isAllied = (id: string): boolean => {
    const { holder } = holdingOf(campaign, id);
    return holder !== side && areFriends(campaign.course, side, holder);
  };
  // An ally feeds it, at the price of a long line.
  return own === Infinity && [place, ...near].some(isAllied) ? SHORT_LINE + 1 : own;
}

export function isSupplied(campaign: Campaign, map: WarMap, force: Force): boolean {
  return supplyLineOf(campaign, map, force) < Infinity;
}

/** Where upkeep is paid, a place at the end of a long line sends only half of its gold. */
export function incomeOf(campaign: Campaign, map: WarMap, side: SideId): number {
  const lines = suppliedPlaces(campaign, map, side);
  const share = (roads: number | undefined): number =>
    roads === undefined ? 0 : map.upkeep && roads > SHORT_LINE ? 0.5 : 1;
  return Math.floor(total(map.places, ({ id, income }) => income * share(lines.get(id))));
}

/** What a side's forces cost each turn. One that is cut off or on a long line costs half as much again. */
export function upkeepOf(catalog: Catalog, campaign: Campaign, map: WarMap, side: SideId): number {
  if (!map.upkeep) return 0;
  const price = (force: Force): number =>
    total(unitsIn(campaign, force.id), (unit) =>
      unit.origin === MILITIA_ORIGIN ? 0 : fullPriceOf(catalog, campaign, map, unit),
    ) * (supplyLineOf(campaign, map, force) > SHORT_LINE ? 1.5 : 1);
  const own = campaign.forces.filter((force) => force.side === side);
  return Math.floor((total(own, price) * map.upkeep) / 100);
}

export interface Refit {
  /** Replacements, by unit. */
  shares: Map<string, number>;
  cost: number;
}

/** What a turn of recruiting gives a force for this much gold: up to half of each unit, the weakest first. */
export function refitOf(
  catalog: Catalog,
  campaign: Campaign,
  map: WarMap,
  force: Force,
  gold: number,
): Refit {
  const share = (unit: Unit): number => strengthOf(campaign, unit.id) / unit.fullStrength;
  const units = isSupplied(campaign, map, force) ? unitsIn(campaign, force.id) : [];
  const refit: Refit = { shares: new Map(), cost: 0 };
  for (const unit of units.filter((it) => share(it) < 1).sort((a, b) => share(a) - share(b))) {
    // Replacements cost half as much as the same men in a new unit.
    const price = fullPriceOf(catalog, campaign, map, unit) / unit.fullStrength / 2;
    const short = unit.fullStrength - strengthOf(campaign, unit.id);
    const amount = Math.min(short, Math.ceil(unit.fullStrength / 2), Math.floor((gold - refit.cost) / price));
    if (amount <= 0) continue;
    refit.shares.set(unit.id, amount);
    refit.cost += Math.ceil(amount * price - 1e-9);
  }
  return refit;
}
