import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { onRoster } from '../battle/line-up';
import { strengthOf } from '../record/books';
import { holdingOf, type Campaign, type Force, type Unit } from '../record/campaign';
import { campaignSupportOf } from '../rule-sets';
import { powerOf, type WarMap } from '../template/map';
import { neighboursOf, routesFrom } from '../template/roads';
import { unitsIn } from './forces';

/** The places that a side's own roads join to its capital, or if that has fallen, to any place that raises men. */
export function suppliedPlaces(campaign: Campaign, map: WarMap, side: SideId): Set<string> {
  const holds = (place: string): boolean => holdingOf(campaign, place).holder === side;
  const { capital } = powerOf(map, side);
  const homes = holds(capital)
    ? [capital]
    : map.places.filter(({ recruits }) => recruits).map(({ id }) => id);
  return new Set(homes.filter(holds).flatMap((home) => [...routesFrom(map, home, holds).keys()]));
}

/** A force draws on the place where it stands, or on the next. */
export function isSupplied(campaign: Campaign, map: WarMap, { side, place }: Force): boolean {
  const supplied = suppliedPlaces(campaign, map, side);
  return [place, ...neighboursOf(map, place)].some((near) => supplied.has(near));
}

export function incomeOf(campaign: Campaign, map: WarMap, side: SideId): number {
  const supplied = suppliedPlaces(campaign, map, side);
  return total(map.places, ({ id, income }) => (supplied.has(id) ? income : 0));
}

/** A new unit costs what it is worth. */
export function priceOf(catalog: Catalog, { rules }: WarMap, entry: Entry): number {
  return Math.max(1, Math.round(catalog.armoury(rules).worth(entry)));
}

/** Replacements cost half as much as the same men in a new unit. */
function priceOfOne(catalog: Catalog, campaign: Campaign, map: WarMap, unit: Unit): number {
  const whole = campaignSupportOf(catalog, map).field({
    ...onRoster(campaign, unit),
    strength: unit.fullStrength,
  });
  return priceOf(catalog, map, whole) / unit.fullStrength / 2;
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
    const price = priceOfOne(catalog, campaign, map, unit);
    const short = unit.fullStrength - strengthOf(campaign, unit.id);
    const amount = Math.min(short, Math.ceil(unit.fullStrength / 2), Math.floor((gold - refit.cost) / price));
    if (amount <= 0) continue;
    refit.shares.set(unit.id, amount);
    refit.cost += Math.ceil(amount * price - 1e-9);
  }
  return refit;
}
