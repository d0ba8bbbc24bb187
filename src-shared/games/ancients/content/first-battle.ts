import type { Scenario } from '../../../core/scenario';
import { patch, ribbon } from '../../../space/outlines';
import type { Setup, UnitEntry } from '../rules/setup';
import type { Quality } from '../rules/troops';

/** Troops with no rules of their own to learn, from the left of the table. */
const TROOPS = [
  { name: 'Archers', troop: 'formed-archers', x: 8 },
  { name: 'Guards', troop: 'armoured-foot', x: 13 },
  { name: 'Warriors', troop: 'warriors', x: 18 },
  { name: 'Horsemen', troop: 'heavy-cavalry', x: 24 },
];

/** Each faces a different kind of troops, since the second army is drawn up the other way round. */
function army(colour: string, quality: Quality, north: boolean): UnitEntry[] {
  return TROOPS.map(({ name, troop, x }) => ({
    id: `${colour}-${name}`.toLowerCase(),
    name: `${colour} ${name}`,
    troop,
    quality,
    at: north ? { x: 31 - x, y: 3, facing: 180 } : { x, y: 19, facing: 0 },
  }));
}

export const FIRST_BATTLE: Scenario<Setup> = {
  id: 'first-battle',
  rules: 'ancients',
  name: 'Your first battle',
  lesson: true,
  description:
    'Four units a side on a small green field. It teaches Simple Ancients a step at a time, in about ten minutes.',
  setup: {
    table: {
      width: 32,
      depth: 22,
      terrain: [
        { kind: 'road', outline: ribbon(1.4, [0, 12.5], [9, 11.5], [20, 10.5], [32, 11]) },
        { kind: 'wood', name: 'The little wood', outline: patch(2.2, 8, 3.6, 4.6) },
        { kind: 'wood', name: 'The olive trees', outline: patch(30, 14.6, 3.2, 4) },
      ],
    },
    armies: [
      {
        side: { id: 'blue-pupils', name: 'The Blues', colour: '#1f5fd0', emblem: 'dolphin' },
        edge: 'south',
        zone: { x: 4, y: 17, width: 24, depth: 5 },
        units: army('Blue', 'veteran', false),
      },
      {
        side: { id: 'red-raiders', name: 'The Reds', colour: '#c8281e', emblem: 'lion' },
        edge: 'north',
        zone: { x: 4, y: 0, width: 24, depth: 5 },
        // They are a stand short in every unit and quick to run, so that a beginner usually wins.
        units: army('Red', 'levy', true).map((unit) => ({ ...unit, stands: 3 })),
      },
    ],
    turnLimit: 12,
    victory: [{ kind: 'break' }],
  },
};
