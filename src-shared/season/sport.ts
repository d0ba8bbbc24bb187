import type { RuleSet } from '../core/rule-set';
import { chariots } from '../rules/chariots';
import { ruleSetOf } from '../rules/registry';
import type { Season } from './season';

/** The rules that a season's matches are played by. */
export function rulesOf({ games }: Pick<Season, 'games'>): RuleSet {
  return games ? ruleSetOf(games.rules) : chariots;
}
