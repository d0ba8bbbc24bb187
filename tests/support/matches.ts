import { beginMatch, settle } from '@shared/core/match/loop';
import { eventsOf, openMatch } from '@shared/core/match/record';

export function begin(rules, plan = {}, scenario = rules.scenarios[0]) {
  const { setup, options } = scenario;
  return settle(beginMatch(rules, { setup, options, seed: 'test', otherwise: 'human', ...plan }));
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

export const savedAndLoaded = (match) => openMatch(match.ruleSet, throughJson(match.record));

export const allEvents = (match) => match.line.flatMap(eventsOf);

export function deepFrozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFrozen);
  return Object.freeze(value);
}

/** Odds as `{ outcome: "5/24" }`. */
export function fractions(
  odds,
  key = (outcome) => (typeof outcome === 'object' ? Object.values(outcome).join() : outcome),
) {
  return Object.fromEntries(odds.outcomes.map(({ outcome, probability }) => [key(outcome), probability]));
}

/** The rule set with a small budget for searching, so that a master goes through all his motions quickly. */
export const thrifty = (rules) =>
  rules.tactics ? { ...rules, tactics: { ...rules.tactics, stepsPerPart: 1 } } : rules;
