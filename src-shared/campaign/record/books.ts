import { runningTotals } from '../../core/running-totals';
import type { SideId } from '../../core/side';
import type { Campaign, Payment, StrengthPosting, Unit } from './campaign';

export type Account = Record<StrengthPosting['kind'] | 'strength', number>;

const BLANK: Readonly<Account> = { strength: 0, initial: 0, lost: 0, returned: 0, recruited: 0 };

export function gainOf({ kind, amount }: StrengthPosting): number {
  return kind === 'lost' ? -amount : amount;
}

export const ACCOUNTS = runningTotals(
  () => new Map<string, Readonly<Account>>(),
  (accounts, posting: StrengthPosting, sign) => {
    const account = { ...(accounts.get(posting.unit) ?? BLANK) };
    account[posting.kind] += sign * posting.amount;
    account.strength += sign * gainOf(posting);
    accounts.set(posting.unit, account);
  },
);

export const PURSES = runningTotals(
  () => new Map<SideId, number>(),
  (purses, { side, amount }: Payment, sign) => void purses.set(side, (purses.get(side) ?? 0) + sign * amount),
);

export function accountOf({ ledger }: Campaign, unit: string): Readonly<Account> {
  return ACCOUNTS.of(ledger).get(unit) ?? BLANK;
}

export function strengthOf(campaign: Campaign, unit: string): number {
  return accountOf(campaign, unit).strength;
}

/** A side's units that have anybody left. */
export function armyOf(campaign: Campaign, side: SideId): Unit[] {
  return campaign.units.filter((unit) => unit.side === side && strengthOf(campaign, unit.id) > 0);
}

export function goldOf({ treasury }: Campaign, side: SideId): number {
  return PURSES.of(treasury).get(side) ?? 0;
}

/** What a side has had and spent, by kind. */
export function takingsOf({ treasury }: Campaign, side: SideId): Partial<Record<Payment['kind'], number>> {
  const takings: Partial<Record<Payment['kind'], number>> = {};
  for (const payment of treasury)
    if (payment.side === side) takings[payment.kind] = (takings[payment.kind] ?? 0) + payment.amount;
  return takings;
}
