import { shallowRef, watch, type ShallowRef } from 'vue';
import { resolveOptions, type OptionValues } from '@shared/core/options';
import { Refused } from '@shared/core/refusal';
import type { NamedFighter, Profile } from '@shared/kit/arena/fighters';
import type { ArenaGame } from '@shared/kit/rule-sets/catalog';
import type { Look } from '@shared/scene/arena/look';
import { ask } from '../../client/ask';
import { onLibraryChange } from '../../client/stored';

/** The user's own fighters for the game on screen. */
export function useOwnFighters(rules: () => string): ShallowRef<NamedFighter[]> {
  const own = shallowRef<NamedFighter[]>([]);
  const read = async (): Promise<unknown> => (own.value = await ask('fighter.list', { rules: rules() }));
  watch(rules, read, { immediate: true });
  onLibraryChange(read);
  return own;
}

/** A fighter as a form shows him. If these rules lack some gear of his, the text says so. */
export function describeFighter(
  { arena, options: table }: ArenaGame,
  profile: Profile,
  given: OptionValues,
): { look: Look; text: string } {
  try {
    const options = resolveOptions(table, given);
    return { look: arena.look(profile, options), text: arena.describe(profile, options) };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { look: arena.look({}, resolveOptions(table)), text: error.message };
  }
}
