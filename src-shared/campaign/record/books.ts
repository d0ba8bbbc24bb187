import { memoized } from '../../core/memoized';
import type { SideId } from '../../core/side';
import type { Campaign, Payment, StrengthPosting, Unit } from './campaign';

export type Account = Record<StrengthPosting['kind'] | 'strength', number>;

const BLANK: Readonly<Account> = { strength: 0, initial: 0, lost: 0, returned: 0, recruited: 0 };

export function gainOf({ kind, amount }: StrengthPosting): number {
  return kind === 'lost' ? -amount : amount;
}

const accountsIn = memoized((ledger: readonly StrengthPosting[]) => {
  const accounts = new Map<string, Account>();
  for (const posting of ledger) {
    let account = accounts.get(posting.unit);
    if (!account) accounts.set(posting.unit, (account = { ...BLANK }));
    account[posting.kind] += posting.amount;
    account.strength += gainOf(posting);
  }
  return accounts;
});

export function accountOf({ ledger }: Campaign, unit: string): Readonly<Account> {
  return accountsIn(ledger).get(unit) ?? BLANK;
}

export function strengthOf(campaign: Campaign, unit: string): number {
  return accountOf(campaign, unit).strength;
}

/** A side's units that have anybody left. */
export function armyOf(campaign: Campaign, side: SideId): Unit[] {
  return campaign.units.filter((unit) => unit.side === side && strengthOf(campaign, unit.id) > 0);
}

export function goldOf({ treasury }: Campaign, side: SideId): number {
  return treasury.reduce((sum, payment) => sum + (payment.side === side ? payment.amount : 0), 0);
}

/** What a side has had and spent, by kind. */
export function takingsOf({ treasury }: Campaign, side: SideId): Partial<Record<Payment['kind'], number>> {
  const takings: Partial<Record<Payment['kind'], number>> = {};
  for (const payment of treasury)
    if (payment.side === side) takings[payment.kind] = (takings[payment.kind] ?? 0) + payment.amount;
  return takings;
}
