import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { battleInHand } from '../battle/battle';
import { goldOf, strengthOf } from '../record/books';
import { requireUnfinished, rulesAt, unitOf, type Campaign, type Unit } from '../record/campaign';
import { standingAt } from '../record/enlisting';
import { LogWriter } from '../record/log-writer';
import { rulesOf } from '../rule-sets';

const PRICE = 2;

export function canBeBoughtBack(catalog: Catalog, campaign: Campaign, { id }: Unit): boolean {
  const { template } = campaign;
  return template.shape === 'open' && rulesOf(catalog, template) !== null && strengthOf(campaign, id) === 0;
}

/** Only victories bring gold, so a side pays no more than it has. Otherwise the beaten would never recover. */
export function buyBackPrice(campaign: Campaign, side: SideId): number {
  return Math.min(PRICE, Math.max(0, goldOf(campaign, side)));
}

function experienceOnJoining({ log }: Campaign, id: string): number {
  const joined = log.flatMap(({ changes }) => changes).find((it) => it.table === 'units' && it.id === id);
  return (joined?.set as Unit | undefined)?.experience ?? 0;
}

/** New men under the old colours: it keeps its honours, and loses the experience that it had won. */
export function payForUnit(catalog: Catalog, writer: LogWriter, unit: Unit): void {
  const { campaign } = writer;
  const amount = buyBackPrice(campaign, unit.side);
  writer.pay(unit.side, 'recruiting', -amount);
  writer.post(unit.id, 'recruited', unit.fullStrength);
  const fresh = experienceOnJoining(campaign, unit.id);
  if (fresh < unit.experience)
    writer.set('units', unit.id, standingAt(catalog, campaign, rulesAt(campaign).tables, unit, fresh));
  writer.note({ type: 'unitBoughtBack', side: unit.side, unit: unit.id, amount });
}

export function buyBack(catalog: Catalog, campaign: Campaign, id: string): Campaign {
  requireUnfinished(campaign);
  const unit = unitOf(campaign, id);
  if (!canBeBoughtBack(catalog, campaign, unit))
    throw new Refused(
      'not-lost',
      `${unit.name} is not a wiped-out unit of a club with built-in rules.`,
      'buying-back',
    );
  const battle = battleInHand(campaign);
  if (battle) throw new Refused('under-way', `${battle.name} has to be finished or called off first.`);
  const writer = new LogWriter(campaign);
  payForUnit(catalog, writer, unit);
  return writer.close('orders');
}

/** The computer buys back all of a side's lost units. */
export function buyBackAll(catalog: Catalog, campaign: Campaign, side: SideId): Campaign {
  const lost = campaign.units.filter(
    (unit) => unit.side === side && canBeBoughtBack(catalog, campaign, unit),
  );
  const writer = new LogWriter(campaign);
  for (const unit of lost) payForUnit(catalog, writer, unit);
  return lost.length > 0 ? writer.close('orders') : campaign;
}
