import type { Toll } from '../../arena/fighters';
import { Refused } from '../../core/refusal';
import type { Amendments } from '../aftermath/amendments';
import type { HeroFate } from '../aftermath/hero-fate';
import type { Campaign } from '../campaign';
import type { Mark } from '../tables';

/** A challenge between two heroes, or a haunting, which has one. In its match each hero is a side, by his own id. */
export interface HeroDuel {
  /** From 1. */
  number: number;
  name: string;
  /** Fixes the dice of its aftermath. */
  seed: string;
  heroes: string[];
  /** What a hero is left with if he is cursed in it. */
  curse: Mark | null;
  /** Null where the computer fought it in passing, with no record. */
  matchId: number | null;
  result: { winner: string | null; tolls: Toll[]; verdict: string } | null;
  amendments: Amendments['heroes'];
  /** Null until its aftermath has been applied. */
  fates: HeroFate[] | null;
}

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
