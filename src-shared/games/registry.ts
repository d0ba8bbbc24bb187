import type { NamedTest } from '../core/named-test';
import { Refused } from '../core/refusal';
import type { Scenario } from '../core/scenario';
import { listed } from '../core/words';
import type { RuleSet } from '../kit/rule-set';
import { ancients } from './ancients';
import { chariots } from './chariots';
import { firefight } from './firefight';
import { generals } from './generals';
import { gladiators } from './gladiators';
import { madisonHill } from './madison-hill';
import { musket } from './musket';
import { openHand } from './open-hand';
import { raygun } from './raygun';

export const RULE_SETS: readonly RuleSet[] = [
  chariots,
  ancients,
  madisonHill,
  generals,
  musket,
  raygun,
  firefight,
  gladiators,
  openHand,
];

function lookUp<T>(known: ReadonlyMap<string, T>, id: string, noun: string): T {
  const found = known.get(id.trim().toLowerCase());
  if (found) return found;
  throw new Refused('not-found', `There is no ${noun} "${id}". There are ${listed([...known.keys()])}.`);
}

export const SCENARIOS: readonly Scenario[] = RULE_SETS.flatMap((rules) => rules.scenarios);

export function ruleSetOf(id: string): RuleSet {
  return lookUp(new Map(RULE_SETS.map((rules) => [rules.id, rules])), id, 'rule set');
}

export function scenarioOf(id: string): Scenario {
  return lookUp(new Map(SCENARIOS.map((scenario) => [scenario.id, scenario])), id, 'scenario');
}

export function namedTestOf(name: string): NamedTest {
  return lookUp(new Map(RULE_SETS.flatMap((rules) => Object.entries(rules.tests))), name, 'test');
}
