import type { SideId } from '../core/side';
import { total } from '../core/totals';
import { distanceTo, type Block } from '../space/block';
import type { Point } from '../space/pose';
import type { Edge } from '../space/terrain';

/** Ground that scores at the turn limit for the side that alone has a unit within its radius. */
export interface Place {
  kind: 'hold';
  name: string;
  at: Point;
  radius: number;
  points: number;
}

/** Where a term names no hero, any hero of the army in question counts. */
export type Term =
  /** An army that breaks has lost. Without this term it fights to the last. */
  | { kind: 'break' }
  | Place
  /** The side wins once this share of its strength has marched off by the edge. */
  | { kind: 'leave'; side: SideId; edge: Edge; share: number }
  /** The side wins if the enemy's hero falls. */
  | { kind: 'kill'; side: SideId; hero?: string }
  /** The side loses if its hero falls, and scores if he lives to the turn limit. */
  | { kind: 'protect'; side: SideId; hero?: string; points: number }
  /** The side scores by lasting to the turn limit. */
  | { kind: 'survive'; side: SideId; points: number };

/** How an army stands, in whatever measure of strength its rule set uses. */
export interface SideStatus {
  side: SideId;
  /** All that it brought, late arrivals included. */
  strength: number;
  lost: number;
  /** Marched off by an edge. */
  left: number;
  broken: boolean;
  fallenHeroes: readonly string[];
  onTable: readonly Block[];
}

export interface Verdict {
  winner: SideId | null;
  reason: 'hero' | 'left' | 'broken' | 'objectives' | 'losses' | 'level';
}

type Standings = readonly [SideStatus, SideStatus];

function isAt(place: Place, block: Block): boolean {
  return distanceTo(block, place.at) <= place.radius;
}

export function holderOf(place: Place, standings: Standings): SideId | null {
  const there = standings.filter(({ onTable }) => onTable.some((block) => isAt(place, block)));
  return there.length === 1 ? (there[0]?.side ?? null) : null;
}

function hasFallen(hero: string | undefined, { fallenHeroes }: SideStatus): boolean {
  return hero === undefined ? fallenHeroes.length > 0 : fallenHeroes.includes(hero);
}

export interface Score {
  /** "the hill", "holding out". */
  for: string;
  points: number;
}

/** What a side would score for if the battle ended now. */
export function scoresOf(terms: readonly Term[], own: SideStatus, enemy: SideStatus): Score[] {
  return terms.flatMap((term): Score[] => {
    if (term.kind === 'hold')
      return holderOf(term, [own, enemy]) === own.side ? [{ for: term.name, points: term.points }] : [];
    if (term.kind === 'survive' && term.side === own.side)
      return [{ for: 'holding out', points: term.points }];
    if (term.kind === 'protect' && term.side === own.side && !hasFallen(term.hero, own))
      return [{ for: 'keeping their hero alive', points: term.points }];
    return [];
  });
}

export function scoreOf(terms: readonly Term[], own: SideStatus, enemy: SideStatus): number {
  return total(scoresOf(terms, own, enemy), ({ points }) => points);
}

function hasGotAway(terms: readonly Term[], { side, left, strength }: SideStatus): boolean {
  return terms.some((term) => term.kind === 'leave' && term.side === side && left >= term.share * strength);
}

function outrightWin(terms: readonly Term[], own: SideStatus, enemy: SideStatus): Verdict['reason'] | null {
  for (const term of terms) {
    if (term.kind === 'kill' && term.side === own.side && hasFallen(term.hero, enemy)) return 'hero';
    if (term.kind === 'protect' && term.side === enemy.side && hasFallen(term.hero, enemy)) return 'hero';
  }
  if (hasGotAway(terms, own)) return 'left';
  if (enemy.lost + enemy.left >= enemy.strength && !hasGotAway(terms, enemy)) return 'broken';
  return enemy.broken && terms.some((term) => term.kind === 'break') ? 'broken' : null;
}

/** The verdict at the end of a turn, or null if the battle goes on. If both sides win at once, losses decide. */
export function verdictOf(terms: readonly Term[], [a, b]: Standings, atTurnLimit: boolean): Verdict | null {
  const forA = outrightWin(terms, a, b);
  const forB = outrightWin(terms, b, a);
  if (forA && !forB) return { winner: a.side, reason: forA };
  if (forB && !forA) return { winner: b.side, reason: forB };
  if (!forA) {
    if (!atTurnLimit) return null;
    const lead = scoreOf(terms, a, b) - scoreOf(terms, b, a);
    if (lead !== 0) return { winner: lead > 0 ? a.side : b.side, reason: 'objectives' };
  }
  const spared = b.lost * a.strength - a.lost * b.strength;
  if (spared === 0) return { winner: null, reason: 'level' };
  return { winner: spared > 0 ? a.side : b.side, reason: 'losses' };
}
