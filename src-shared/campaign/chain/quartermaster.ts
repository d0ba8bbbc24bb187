// The computer's choices for a travelling army.
import { seededDice } from '../../core/dice/dice';
import { best, total } from '../../core/totals';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { armyOf } from '../record/books';
import type { Campaign } from '../record/campaign';
import { LogWriter } from '../record/log-writer';
import { stageOf, type Chain, type Way } from '../template/chain';
import { convalescents, purchasesIn, restGains, writeCampOrder, type Purchase } from './camp';
import { waysAhead } from './road';
import { enemyOn } from './stage';

/** In might. */
function promiseOf(catalog: Catalog, campaign: Campaign, chain: Chain, way: Way): number {
  const armoury = catalog.armoury(chain.rules);
  const worth = (units: readonly Entry[]): number => total(units, (unit) => armoury.worth(unit));
  const { gold = 0, replacements, recruits, hazard, to } = way;
  const ending = chain.endings.find(({ id }) => id === to);
  if (ending) return ending.won ? Infinity : -1000;
  const danger = hazard ? (hazard.on / 6) * hazard.share * 10 * armyOf(campaign, chain.side.id).length : 0;
  return 2.5 * gold + 2 * replacements + worth(recruits) - danger - worth(enemyOn(chain, to, way.twist));
}

/** A rest for an army that is worn, then men while the field has room for them, and then scouts. */
function nextPurchase(catalog: Catalog, campaign: Campaign, chain: Chain): Purchase | undefined {
  const worn = restGains(campaign, chain).size >= 3 || convalescents(campaign, chain).length > 0;
  const room =
    armyOf(campaign, chain.side.id).length < (stageOf(chain, campaign.course.stage).mostFielded ?? Infinity);
  const wishes: Partial<Record<Purchase['order']['type'], number>> = {
    rest: worn ? 100 : 0,
    hire: room ? 10 : 0,
    scout: 1,
  };
  const open = purchasesIn(catalog, campaign, chain).filter(({ why, order }) => !why && wishes[order.type]);
  return best(open, ({ order, price }) => (wishes[order.type] ?? 0) + price);
}

/** Takes the road, where it forks. Its judgement is not exact, so it does not always go one way. */
export function withRoadChosen(catalog: Catalog, campaign: Campaign, chain: Chain): Campaign {
  const ways = waysAhead(campaign, chain);
  if (ways.length === 0) return campaign;
  const dice = seededDice(`${campaign.course.seed}/fork/${campaign.battles.length}`);
  const way = best(ways, (it) => promiseOf(catalog, campaign, chain, it) + dice.pick([0, 4, 8, 12]));
  const writer = new LogWriter(campaign);
  writeCampOrder(catalog, writer, chain, { type: 'road', way: way ? ways.indexOf(way) : 0 });
  return writer.close('council');
}

export function withGoldSpent(catalog: Catalog, campaign: Campaign, chain: Chain): Campaign {
  const writer = new LogWriter(campaign);
  for (
    let it = nextPurchase(catalog, campaign, chain);
    it;
    it = nextPurchase(catalog, writer.campaign, chain)
  )
    writeCampOrder(catalog, writer, chain, it.order);
  return writer.isBlank ? campaign : writer.close('council');
}
