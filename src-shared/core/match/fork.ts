import { positionOf } from '../dice/seeded';
import type { Game } from '../rules/rules';
import { settle } from './loop';
import { openMatch, type Match, type Step } from './record';

/** A new match that shares the first `keep` steps of this one, and goes on from there with dice of its own. */
export function fork<G extends Game>(match: Match<G>, keep: number, seed: string): Match<G> {
  const fresh = positionOf(seed);
  const steps = match.line.slice(0, keep).map((step, index): Step<G> => {
    if (step.kind === 'undo') return { ...step, keep: index };
    return { ...step, inherited: true, ...(step.dice && { dice: fresh }) };
  });
  return settle(openMatch(match.ruleSet, { ...match.record, seed, steps, typing: null, tray: null }));
}
