import { Refused } from '../../core/refusal';
import type { HeroDuel } from '../record/battle-record';
import type { Campaign } from '../record/campaign';

/** The duel that has been begun, and whose aftermath is not in. */
export function duelInHand({ duels }: Campaign): HeroDuel | null {
  const last = duels.at(-1);
  return last && !last.fates ? last : null;
}

export function withDuel(campaign: Campaign, duel: HeroDuel): Campaign {
  return { ...campaign, duels: campaign.duels.toSpliced(duel.number - 1, 1, duel) };
}

export function requireNoDuel(campaign: Campaign): void {
  const duel = duelInHand(campaign);
  if (duel) throw new Refused('duel-first', `${duel.name} has to be settled or called off first.`, 'duels');
}
