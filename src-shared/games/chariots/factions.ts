import type { Scenario } from '../../core/scenario';
import type { Livery, Side } from '../../core/side';
import { nameKey } from '../../core/words';
import type { RaceSetup } from './race';

/** The four colours of the circus, and eight more to fill the track. */
export const FACTIONS: readonly Side[] = [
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
  const named = FACTIONS.find((faction) => nameKey(faction.name) === nameKey(name));
  const uses = (faction: Side): number =>
    taken.filter(({ colour }) => colour === faction.colour).length +
    coming.filter((other) => nameKey(other) === nameKey(faction.name)).length;
  const least = FACTIONS.reduce((best, faction) => (uses(faction) < uses(best) ? faction : best));
  // Once the colours repeat, the emblems shift, so that no two teams look alike.
  const emblem = FACTIONS[(FACTIONS.indexOf(least) + uses(least)) % FACTIONS.length]?.emblem ?? least.emblem;
  return named
    ? { name, colour: named.colour, emblem: named.emblem }
    : { name, colour: least.colour, emblem };
}

export const raceScenarios: readonly Scenario<RaceSetup>[] = [
  {
    id: 'circus',
    rules: 'chariots',
    name: 'A day at the circus',
    description: 'The four colours, over one lap.',
    setup: { entrants: FACTIONS.slice(0, 4) },
  },
  {
    id: 'circus-maximus',
    rules: 'chariots',
    name: 'Circus Maximus',
    description: 'Twelve chariots over seven laps. Not all will finish.',
    setup: { entrants: [...FACTIONS] },
    options: { laps: 7 },
  },
  {
    id: 'salt-flats',
    rules: 'chariots',
    name: 'The salt flats',
    description: 'Six rocket cars, over two laps.',
    setup: { entrants: FACTIONS.slice(0, 6) },
    options: { laps: 2, theme: 'rockets' },
  },
];
