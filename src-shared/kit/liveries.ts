import type { Livery, Side } from '../core/side';
import { nameKey } from '../core/words';

/** The four colours of the circus, and eight more to fill the track. */
export const TEAM_COLOURS: readonly Side[] = [
  { id: 'red', name: 'Red', colour: '#c2352b', emblem: 'lion' },
  { id: 'white', name: 'White', colour: '#f1ece0', emblem: 'eagle' },
  { id: 'blue', name: 'Blue', colour: '#2c63b8', emblem: 'dolphin' },
  { id: 'green', name: 'Green', colour: '#2f8a4a', emblem: 'laurel' },
  { id: 'gold', name: 'Gold', colour: '#e0a81e', emblem: 'sun' },
  { id: 'purple', name: 'Purple', colour: '#7a3b9c', emblem: 'star' },
  { id: 'black', name: 'Black', colour: '#2b2a2e', emblem: 'bull' },
  { id: 'orange', name: 'Orange', colour: '#e0702a', emblem: 'thunderbolt' },
  { id: 'teal', name: 'Teal', colour: '#1c9a9a', emblem: 'trident' },
  { id: 'rose', name: 'Rose', colour: '#dd6f9b', emblem: 'moon' },
  { id: 'brown', name: 'Brown', colour: '#7b4f2c', emblem: 'horse' },
  { id: 'silver', name: 'Silver', colour: '#98a2ad', emblem: 'serpent' },
];

/** Colours for a new team: its own if it is named for one, else the least used of those not spoken for. */
export function liveryFor(name: string, taken: readonly Livery[], coming: readonly string[] = []): Livery {
  const named = TEAM_COLOURS.find((faction) => nameKey(faction.name) === nameKey(name));
  const uses = (faction: Side): number =>
    taken.filter(({ colour }) => colour === faction.colour).length +
    coming.filter((other) => nameKey(other) === nameKey(faction.name)).length;
  const least = TEAM_COLOURS.reduce((best, faction) => (uses(faction) < uses(best) ? faction : best));
  // Once the colours repeat, the emblems shift, so that no two teams look alike.
  const emblem =
    TEAM_COLOURS[(TEAM_COLOURS.indexOf(least) + uses(least)) % TEAM_COLOURS.length]?.emblem ?? least.emblem;
  return named
    ? { name, colour: named.colour, emblem: named.emblem }
    : { name, colour: least.colour, emblem };
}
