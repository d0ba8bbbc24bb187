import { chariots } from '../games/chariots';
import { ruleSetOf } from '../games/registry';
import type { RuleSet } from '../kit/rule-set';
import type { Season } from './season';

/** The rules that a season's matches are played by. */
export function rulesOf({ games }: Pick<Season, 'games'>): RuleSet {
  return games ? ruleSetOf(games.rules) : chariots;
}
