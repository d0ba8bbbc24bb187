import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { armyOf, goldOf, strengthOf } from '../record/books';
import type { LogWriter } from '../record/log-writer';
import type { WarMap } from '../template/map';
import { dismiss, MILITIA_ORIGIN } from './forces';
import { hasFallen, nationsLeft, setRelation, type Politics } from './relations';
import { incomeOf, upkeepOf } from './supply';

/** What a side is due in tribute each turn, less what it owes. */
export function tributeOf({ relations = [] }: Politics, side: SideId): number {
  return total(relations, ({ sides, tribute }) =>
    tribute && sides.includes(side) ? tribute.amount * (tribute.payer === side ? -1 : 1) : 0,
  );
}

/** Says how much it could pay. */
function payUpTo(writer: LogWriter, side: SideId, kind: 'upkeep' | 'tribute', due: number): number {
  const paid = Math.max(0, Math.min(due, goldOf(writer.campaign, side)));
  writer.pay(side, kind, -paid);
  return paid;
}

function payTribute(writer: LogWriter): void {
  const { course } = writer.campaign;
  for (const { tribute, ...relation } of course.relations ?? []) {
    const payee = relation.sides.find((side) => side !== tribute?.payer);
    if (!tribute || !payee) continue;
    const stands = !relation.sides.some((side) => hasFallen(course, side));
    if (stands) writer.pay(payee, 'tribute', payUpTo(writer, tribute.payer, 'tribute', tribute.amount));
    if (!stands || tribute.until <= course.turn) setRelation(writer, relation);
  }
}

/** Income comes first, then tribute, and then the troops' pay. Where that falls short, the weakest unit deserts, unless it is the last. */
export function settleAccounts(catalog: Catalog, writer: LogWriter, map: WarMap): void {
  const { campaign } = writer;
  const sides = nationsLeft(campaign.course, map);
  for (const side of sides) writer.pay(side, 'income', incomeOf(campaign, map, side));
  payTribute(writer);
  for (const side of sides) {
    const due = upkeepOf(catalog, campaign, map, side);
    const upkeep = payUpTo(writer, side, 'upkeep', due);
    const amount = incomeOf(campaign, map, side);
    writer.note({ type: 'incomeTaken', side, amount, ...(upkeep > 0 && { upkeep }), secret: side });
    const paid = upkeep < due ? armyOf(campaign, side).filter(({ origin }) => origin !== MILITIA_ORIGIN) : [];
    const weakest = best(paid, ({ id, fullStrength }) => -strengthOf(campaign, id) / fullStrength);
    if (weakest && paid.length > 1) dismiss(writer, side, [weakest], 'unpaid');
  }
}
