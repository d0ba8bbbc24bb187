import { shallowRef } from 'vue';
import type { WrittenGames } from '@shared/kit/rule-sets/catalog';
import { picturesNamedIn } from '@shared/own-games/pictures';
import { compiledFrom } from '@shared/own-games/compiled';
import { ask } from './ask';

const texts = new Map<string, string>();
const pictures = new Set<string>();
const current = shallowRef<readonly string[]>([]);
const shipped = shallowRef<readonly string[]>([]);

/** The user's games and the shipped ones, as they were when last loaded. What is computed from them follows the next load. */
export const OWN_GAMES: WrittenGames = compiledFrom({
  current: () => current.value,
  shipped: () => shipped.value,
  textOf: (id) => texts.get(id),
});

/** A version's text never changes, so each is fetched once. */
export async function loadOwnGames(): Promise<void> {
  const answer = await ask('game.texts', { known: [...texts.keys()] });
  for (const [id, text] of Object.entries(answer.texts)) texts.set(id, text);
  for (const hash of picturesNamedIn(Object.values(answer.texts))) pictures.add(hash);
  if (answer.current.join() !== current.value.join()) current.value = answer.current;
  if (shipped.value.length === 0) shipped.value = answer.shipped;
}

/** The pictures of troops that any version of them names. */
export function ownPictures(): string[] {
  return [...pictures];
}
