import type { RollPurpose } from './roll';

/** One trial of a handful: what it scored, and whatever the rule wants to record about it. */
export interface Scored {
  score: number;
}

/** Where faces come from: a seeded stream, real dice, or an enumeration of every way they could fall. */
export interface DiceSource {
  faces(count: number, sides: number, purpose: RollPurpose): number[];
  /** One of `count` equally likely lots, from 0. Lots are never asked of the player. */
  lot(count: number): number;
  /** Runs one trial `count` times over. What follows depends only on the sum of the `keep` highest scores, or of all. */
  trials<T extends Scored>(count: number, trial: (source: DiceSource) => T, keep?: number): T[];
  isTyped(purpose: RollPurpose): boolean;
}
