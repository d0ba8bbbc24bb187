import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { battleInHand } from '../battle/battle';
import { armyOf, goldOf, strengthOf } from '../books';
import { requireUnfinished, rulesAt, sideOf, unitOf, type Campaign, type Unit } from '../campaign';
import { standingAt } from '../enlisting';
import { rulesOf } from '../rule-sets';
import { Scribe } from '../scribe';

export const BUY_BACK_PRICE = 2;
/** Only victories bring gold, so a side with less than this share of its units left pays what it has. */
const HARD_UP = 0.75;

export function canBeBoughtBack(campaign: Campaign, { id }: Unit): boolean {
  const { template } = campaign;
  return template.shape === 'open' && rulesOf(template) !== null && strengthOf(campaign, id) === 0;
}

export function buyBackPrice(campaign: Campaign, side: SideId): number {
  const all = campaign.units.filter((unit) => unit.side === side);
  const hardUp = armyOf(campaign, side).length < all.length * HARD_UP;
  return hardUp ? Math.min(BUY_BACK_PRICE, Math.max(0, goldOf(campaign, side))) : BUY_BACK_PRICE;
}

function experienceOnJoining({ log }: Campaign, id: string): number {
  const joined = log.flatMap(({ changes }) => changes).find((it) => it.table === 'units' && it.id === id);
  return (joined?.set as Unit | undefined)?.experience ?? 0;
}

/** New men under the old colours: it keeps its honours, and loses the experience that it had won. */
export function payForUnit(scribe: Scribe, unit: Unit): void {
  const { campaign } = scribe;
  const amount = buyBackPrice(campaign, unit.side);
  scribe.pay(unit.side, 'recruiting', -amount);
  scribe.post(unit.id, 'recruited', unit.fullStrength);
  const fresh = experienceOnJoining(campaign, unit.id);
  if (fresh < unit.experience)
    scribe.set('units', unit.id, standingAt(campaign, rulesAt(campaign).tables, unit, fresh));
  scribe.note({ type: 'unitBoughtBack', side: unit.side, unit: unit.id, amount });
}

export function buyBack(campaign: Campaign, id: string): Campaign {
  requireUnfinished(campaign);
  const unit = unitOf(campaign, id);
  if (!canBeBoughtBack(campaign, unit))
    throw new Refused(
      'not-lost',
      `${unit.name} is not a wiped-out unit of a club with built-in rules.`,
      'buying-back',
    );
  const battle = battleInHand(campaign);
  if (battle) throw new Refused('under-way', `${battle.name} has to be finished or called off first.`);
  const [price, gold] = [buyBackPrice(campaign, unit.side), goldOf(campaign, unit.side)];
  if (price > Math.max(0, gold)) {
    const { name } = sideOf(campaign, unit.side);
    throw new Refused(
      'no-gold',
      `${unit.name} would cost ${price} gold, and the treasury of ${name} holds ${gold}.`,
      'buying-back',
    );
  }
  const scribe = new Scribe(campaign);
  payForUnit(scribe, unit);
  return scribe.close('orders');
}

/** The computer buys back all that a side can afford, in the order of its roster. */
export function buyBackAffordable(campaign: Campaign, side: SideId): Campaign {
  const scribe = new Scribe(campaign);
  for (const unit of campaign.units.filter((it) => it.side === side && canBeBoughtBack(campaign, it)))
    if (buyBackPrice(scribe.campaign, side) <= Math.max(0, goldOf(scribe.campaign, side)))
      payForUnit(scribe, unit);
  return scribe.campaign === campaign ? campaign : scribe.close('orders');
}
