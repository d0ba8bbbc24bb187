import { TROOPS, type Troop } from './rules/troops';

/** A troop type bought in other numbers or sizes. */
export function bought(type: string, changes: Partial<Troop>): Troop {
  return { ...TROOPS.troopOf({ troop: type }), ...changes };
}

export const COLONIES = TROOPS.list(
  ['colonies', 'Colonies', '#1f5fd0', 'lion'],
  [
    ['Canal Guards', 'squad', 'veteran', { name: 'Captain Harrow', example: 1, attacks: 3 }],
    ['First Rifles', 'squad'],
    ['Second Rifles', 'squad'],
    ['Settlers', 'squad', 'militia'],
    ['Third Rifles', 'squad'],
    ['Heat Rays', 'heat-rays'],
    ['Fort Battery', 'heat-rays'],
    ['Frontier Lancers', 'lancers'],
    ['Old Faithful', 'tank'],
  ],
);

export const FREE_CITIES = TROOPS.list(
  ['free-cities', 'Free Cities', '#1d8a55', 'eagle'],
  [
    ['Palace Sabres', 'sabres', 'elite', { name: 'Princess Ilvara', example: 1, attacks: 3 }],
    ['City Watch', 'squad'],
    ['Tower Guard', 'squad'],
    ['Bridge Wardens', 'squad'],
    ['Guild Levy', 'squad', 'militia'],
    ['Ironbreakers', 'tank-hunters', 'veteran'],
    ['Sky Lancers', 'lancers'],
    ['Glass Scorpion', 'tankette'],
    ['Sun Chariot', 'tank'],
  ],
);

export const BRUTES = TROOPS.list(
  ['brutes', 'Brutes', '#c8281e', 'bull'],
  [
    [
      'Kinguard',
      bought('kinguard', { large: 3 }),
      'kinguard',
      { name: 'Old Gorrak', example: 1, attacks: 5 },
    ],
    ['Red Tusks', 'mob', 'warrior'],
    ['Whelps', 'whelps', 'unbloodied'],
    ['Thunder Throwers', 'bombardiers', 'warrior'],
  ],
);
