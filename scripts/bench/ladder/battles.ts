// The battles on which the computer is fitted and measured. Those of the series `tuning` are never used for a figure.
import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { present } from '@shared/core/refusal';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { quickBattle } from '@shared/sandbox/quick-battle';

export interface Battle {
  rules: RuleSet;
  start: unknown;
}

export const TABLE_GAMES = BUILT_IN_GAMES.ruleSets.filter(({ tabletop }) => tabletop).map(({ id }) => id);

/** One of a game's army lists against itself, on a random table. */
export function randomBattle(game: string, series: 'tuning' | 'unseen', number: number): Battle {
  const [rules, seed] = [BUILT_IN_GAMES.ruleSet(game), `${series} ${number}`];
  const list = seededDice(seed).pick(present(rules.armoury, 'armoury').lists);
  const { draft } = quickBattle(BUILT_IN_GAMES, game, [list, list], seed);
  return { rules, start: startingState(rules, draft) };
}
