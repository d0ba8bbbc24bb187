import { shallowRef } from 'vue';
import type { GameShelf } from '@shared/kit/rule-sets/catalog';
import { picturesNamedIn } from '@shared/own-games/pictures';
import { shelfOf } from '@shared/own-games/shelf';
import { ask } from './ask';

const texts = new Map<string, string>();
const pictures = new Set<string>();
const current = shallowRef<readonly string[]>([]);
const shipped = shallowRef<readonly string[]>([]);

/** The user's games and the shipped ones, as they were when last loaded. What is computed from them follows the next load. */
export const OWN_GAMES: GameShelf = shelfOf({
  current: () => current.value,
  shipped: () => shipped.value,
  textOf: (id) => texts.get(id),
});

/** A version's text never changes, so each is fetched once. */
export async function loadOwnGames(): Promise<void> {
  const shelf = await ask('game.shelf', { known: [...texts.keys()] });
  for (const [id, text] of Object.entries(shelf.texts)) texts.set(id, text);
  for (const hash of picturesNamedIn(Object.values(shelf.texts))) pictures.add(hash);
  if (shelf.current.join() !== current.value.join()) current.value = shelf.current;
  if (shipped.value.length === 0) shipped.value = shelf.shipped;
}

/** The pictures of troops that any version of them names. */
export function ownPictures(): string[] {
  return [...pictures];
}
