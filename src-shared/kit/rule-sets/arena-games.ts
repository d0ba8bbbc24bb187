import { resolveOptions } from '../../core/options';
import { profileOf, type NamedFighter, type Profile } from '../arena/fighters';
import type { ArenaGame } from './catalog';

/** A fighter's whole profile, checked against the rules as these options have them. */
export function checkedProfile(
  game: ArenaGame,
  fighter: NamedFighter,
  options: Readonly<Record<string, unknown>>,
): Profile {
  return profileOf(game.arena.form(resolveOptions(game.options, options)), fighter) as Profile;
}
