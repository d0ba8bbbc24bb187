import type { Roll } from '../../core/dice/roll';
import { framesOf, type Frame } from '../../core/match/frames';
import type { MatchView } from '../../core/match/view';
import { total } from '../../core/totals';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import type { Block } from '../article';
import { turnsOf, type Turn } from './turns';

export type SeenMatch = Pick<MatchView, 'rules' | 'start' | 'line' | 'outcome' | 'seats'>;

/** A match, replayed once for all that is to be said of it. It may be unfinished. */
export interface Played {
  rules: RuleSet;
  match: SeenMatch;
  frames: Frame[];
  turns: Turn[];
  end: unknown;
  rolls: Roll[];
  /** For a `Voice`. It comes from the first dice, so it stays as play goes on. */
  seed: number;
}

export function rollsIn({ lines }: Pick<Frame, 'lines'>): Roll[] {
  return lines.flatMap(({ rolls = [] }) => rolls);
}

export function playedOf(rules: RuleSet, match: SeenMatch): Played {
  const frames = framesOf(rules, match.start, match.line);
  const rolls = frames.flatMap(rollsIn);
  return {
    rules,
    match,
    frames,
    turns: turnsOf(rules, match.start, frames),
    end: frames.at(-1)?.after ?? match.start,
    rolls,
    seed: total(
      rolls.slice(0, 4).flatMap(({ faces }) => faces),
      Math.abs,
    ),
  };
}

/** The sentences that a report opens with, and the rest of it. */
export interface Telling {
  lead: string[];
  body: Block[];
}
