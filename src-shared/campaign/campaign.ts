import type { OptionValues } from '../core/options';
import { present, Refused } from '../core/refusal';
import type { Muster, Outcome } from '../core/rule-set';
import type { SideId } from '../core/side';
import { ruleSetOf } from '../rules/registry';
import type { Aftermath } from './aftermath/aftermath';
import { stageOf, type Chain, type Ending, type Road, type Stage } from './chain';
import type { Mark } from './tables';

export interface Honour {
  id: string;
  title: string;
}

/** Its strength is not kept here: it follows from the ledger. */
export interface Unit {
  id: string;
  side: SideId;
  name: string;
  profile: string;
  fullStrength: number;
  quality: string;
  experience: number;
  honours: Honour[];
}

export interface Hero {
  id: string;
  side: SideId;
  name: string;
  epithet: string;
  /** One who is `recovering` misses the next battle. */
  status: 'fit' | 'recovering' | 'captured' | 'dead';
  experience: number;
  wounds: Mark[];
  traits: Mark[];
}

export const POSTINGS = ['initial', 'lost', 'returned', 'recruited'] as const;

export interface Posting {
  /** Null for the first muster. */
  battle: number | null;
  unit: string;
  kind: (typeof POSTINGS)[number];
  amount: number;
}

export interface Battle {
  /** From 1. */
  number: number;
  stage: string;
  matchId: number;
  /** Fixes the dice of its aftermath. */
  seed: string;
  /** Null while it is being fought. */
  result: { outcome: Outcome; source: 'played' | 'computer' } | null;
  /** Null until it has been applied. */
  aftermath: Aftermath | null;
}

export interface Campaign {
  name: string;
  /** Its own copy, so that nothing outside can change a war under way. */
  chain: Chain;
  options: OptionValues;
  units: Unit[];
  /** Those who have led the army, in order. */
  heroes: Hero[];
  battles: Battle[];
  ledger: Posting[];
}

export function musterOf({ rules }: Chain): Muster {
  const { name, muster } = ruleSetOf(rules);
  if (muster) return muster;
  throw new Refused('no-armies', `${name} has no armies to take on campaign.`);
}

export function strengthOf({ ledger }: Campaign, unit: string): number {
  return ledger.reduce(
    (sum, row) => (row.unit === unit ? sum + (row.kind === 'lost' ? -row.amount : row.amount) : sum),
    0,
  );
}

/** The units that have anybody left. */
export function armyOf(campaign: Campaign): Unit[] {
  return campaign.units.filter(({ id }) => strengthOf(campaign, id) > 0);
}

export function unitOf({ units }: Campaign, id: string): Unit {
  return present(
    units.find((unit) => unit.id === id),
    `unit ${id}`,
  );
}

export function leaderOf({ heroes }: Campaign): Hero | undefined {
  return heroes.find(({ status }) => status === 'fit' || status === 'recovering');
}

export function isVictory({ chain }: Campaign, { result }: Battle): boolean {
  return result?.outcome.winner === chain.side.id;
}

export function roadFrom(campaign: Campaign, battle: Battle): Road {
  return stageOf(campaign.chain, battle.stage)[isVictory(campaign, battle) ? 'won' : 'lost'];
}

/** A battle that is still to be fought, or to have its aftermath applied. */
export interface Front {
  number: number;
  stage: Stage;
  /** The road by which the army came. */
  road: Road | null;
  /** Null until it has been begun. */
  battle: Battle | null;
}

function lastRoad(campaign: Campaign): Road | null {
  const last = campaign.battles.findLast(({ aftermath }) => aftermath);
  return last ? roadFrom(campaign, last) : null;
}

export function endingOf(campaign: Campaign): Ending | null {
  if (armyOf(campaign).length === 0) return campaign.chain.annihilation;
  const road = lastRoad(campaign);
  return campaign.chain.endings.find(({ id }) => id === road?.to) ?? null;
}

export function winnerOf(campaign: Campaign): SideId | null {
  const ending = endingOf(campaign);
  return ending && campaign.chain[ending.won ? 'side' : 'enemy'].id;
}

/** Null once the campaign has ended. */
export function frontOf(campaign: Campaign): Front | null {
  if (endingOf(campaign)) return null;
  const { chain, battles } = campaign;
  const road = lastRoad(campaign);
  const battle = battles.find(({ aftermath }) => !aftermath) ?? null;
  const stage = road ? stageOf(chain, road.to) : present(chain.stages[0], 'first stage');
  return { number: battle?.number ?? battles.length + 1, stage, road, battle };
}

/** Adds a battle, or replaces the one of its number. */
export function withBattle(campaign: Campaign, battle: Battle): Campaign {
  return { ...campaign, battles: campaign.battles.toSpliced(battle.number - 1, 1, battle) };
}
