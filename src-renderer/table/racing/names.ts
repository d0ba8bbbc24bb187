import type { Pack } from '@shared/racing/pack';
import { shortNames } from '@shared/scene/circus';

/** A field of more than this is drawn tighter, on the track and in the panel. */
const ROOMY_FIELD = 6;

export const PANEL_LETTERS = 18;

export function isCrowded({ chariots }: Pack): boolean {
  return chariots.length > ROOMY_FIELD;
}

/** Gives a team's name where there is room for only so many letters: by default, as it is on its tag. */
export function shortNamer(race: Pack, letters = isCrowded(race) ? 9 : 14): (id: string) => string {
  const names = shortNames(
    race.chariots.map(({ name }) => name),
    letters,
  );
  return (id) => names[race.chariots.findIndex((chariot) => chariot.id === id)] ?? '';
}

/** The text with the teams' names as the panel has them. */
export function abridge(race: Pack, text: string): string {
  const nameOf = shortNamer(race, PANEL_LETTERS);
  // The longest first, since one name may hold another.
  return race.chariots
    .filter(({ name }) => name.length > PANEL_LETTERS)
    .toSorted((a, b) => b.name.length - a.name.length)
    .reduce((words, { id, name }) => words.replaceAll(name, () => nameOf(id)), text);
}
