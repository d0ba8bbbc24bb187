import { resolveOptions } from '../../core/options';
import { Refused } from '../../core/refusal';
import { RULE_SETS, ruleSetOf } from '../../games/registry';
import type { RuleSet } from '../rule-set';
import { profileOf, type Arena, type NamedFighter, type Profile } from './fighters';

export type ArenaGame = RuleSet & { arena: Arena };

export const ARENA_GAMES = RULE_SETS.filter((rules): rules is ArenaGame => rules.arena !== undefined);

export function arenaGameOf(id: string): ArenaGame {
  const rules = ruleSetOf(id);
  const game = ARENA_GAMES.find((known) => known === rules);
  if (game) return game;
  throw new Refused('no-arena', `${rules.name} is not a game between two fighters.`);
}

/** A fighter's whole profile, checked against the rules as these options have them. */
export function checkedProfile(
  game: ArenaGame,
  fighter: NamedFighter,
  options: Readonly<Record<string, unknown>>,
): Profile {
  return profileOf(game.arena.form(resolveOptions(game.options, options)), fighter) as Profile;
}
