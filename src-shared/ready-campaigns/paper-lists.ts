import type { NameStyle } from '../campaign/atlas/names';
import type { PaperUnit } from '../campaign/real-table';
import { readRoster } from '../campaign/typed-roster';

/** For each style: two kinds of foot, shooters, light foot, horse, light horse, and something heavier. */
const TROOPS: Record<NameStyle, string> = {
  english: '24 Spearmen, 20 Billmen, 16 Longbowmen, 12 Skirmishers, 8 Knights, 8 Light Horse, 16 Men-at-Arms',
  classical: '24 Hoplites, 24 Spearmen, 12 Archers, 12 Peltasts, 8 Cavalry, 8 Light Horse, 4 Elephants',
  northern: '24 Spearmen, 20 Axemen, 12 Bowmen, 12 Skirmishers, 8 Riders, 8 Light Horse, 16 Huscarls',
  desert: '24 Spearmen, 20 Swordsmen, 16 Archers, 12 Javelinmen, 8 Lancers, 8 Light Horse, 8 Camel Riders',
  steppe: '24 Spearmen, 20 Swordsmen, 16 Archers, 12 Skirmishers, 8 Lancers, 8 Horse Archers, 8 Cataphracts',
  lace: '24 Fusiliers, 24 Line Infantry, 16 Grenadiers, 12 Jägers, 8 Cuirassiers, 8 Hussars, 4 Artillery',
};

/** Which of those an army has: one of foot, one of horse, one of shooters, and one of hill men. */
const MIXES = [
  [0, 1, 2, 4, 0, 6],
  [4, 0, 5, 4, 2, 1],
  [0, 2, 2, 4, 1, 5],
  [1, 3, 0, 6, 3, 4],
];

/** An army for a nation whose owner has brought none. */
export function paperListFor(style: NameStyle, nation: number): PaperUnit[] {
  const troops = readRoster(TROOPS[style].replaceAll(', ', '\n'));
  return (MIXES[nation % MIXES.length] ?? []).flatMap((index) => troops[index] ?? []);
}
