import type { SideId } from '../../core/side';
import { holdingOf, type Campaign, type Force } from '../record/campaign';
import type { WarMap } from '../template/map';
import { routesFrom } from '../template/roads';
import { mayEnter } from './relations';

/** Who held a place when a side last saw it. */
export function knownHolder(campaign: Campaign, side: SideId, place: string): SideId | null {
  const holding = holdingOf(campaign, place);
  return (holding.reports.find((report) => report.side === side) ?? holding).holder;
}

/** The shortest way to each place that a force may march to, as far as its side knows. */
export function routesFor(
  campaign: Campaign,
  map: WarMap,
  { side, place }: Pick<Force, 'side' | 'place'>,
): Map<string, string[]> {
  return routesFrom(map, place, (next) => mayEnter(campaign.course, side, knownHolder(campaign, side, next)));
}

/** The places that a march passes through, one a turn, ending with its goal. It is empty where there is no way. */
export function routeFor(
  campaign: Campaign,
  map: WarMap,
  force: Pick<Force, 'side' | 'place'>,
  to: string,
): string[] {
  return routesFor(campaign, map, force).get(to) ?? [];
}
