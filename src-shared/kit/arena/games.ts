import { resolveOptions } from '../../core/options';
import type { ArenaGame } from '../catalog';
import { profileOf, type NamedFighter, type Profile } from './fighters';

/** A fighter's whole profile, checked against the rules as these options have them. */
export function checkedProfile(
  game: ArenaGame,
  fighter: NamedFighter,
  options: Readonly<Record<string, unknown>>,
): Profile {
  return profileOf(game.arena.form(resolveOptions(game.options, options)), fighter) as Profile;
}
