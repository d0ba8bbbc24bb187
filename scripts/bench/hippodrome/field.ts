import type { Pack } from '@renderer/stage/hippodrome';
import { EMBLEMS } from '@shared/scene/emblems';

const TEAMS = Object.entries({
  Red: '#c0392b',
  White: '#f1ece0',
  Blue: '#2a5fb0',
  Green: '#2f8a46',
  Purple: '#74388f',
  Gold: '#e3b122',
  'Thunder of Antioch': '#26262b',
  Saffron: '#e8772b',
  Teal: '#1c9494',
  Rose: '#de7096',
  Umber: '#6e4526',
  Sky: '#83bde6',
});

/** A pack spread over six rows. Each `step` shuffles it. */
export function field(size: number, leg: Pack['leg'], step = 0): Pack {
  return {
    lanes: Math.max(5, size),
    leg,
    lapsRun: 0,
    racers: TEAMS.slice(0, size).map(([name, colour], i) => ({
      id: name,
      name,
      colour,
      emblem: EMBLEMS[i]!,
      row:
        leg === 'start'
          ? 0
          : [3, 2, 2, 0, 4, 1, 5, 2, 3, 0, 4, 1][i]! + (i % 3 === step % 3 && step > 0 ? 1 : 0),
      lane: i + 1,
      wrecked: false,
      disadvantage: i % 4 === 1,
      bonusDice: (i + 2) % 5,
      rerolls: (i + 1) % 4,
    })),
  };
}
