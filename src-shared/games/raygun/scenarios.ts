import type { Scenario } from '../../core/scenario';
import type { ArmyList } from '../../kit/armoury';
import { facing, mirrorBattle } from '../../kit/mirror';
import { patch, plot, ribbon } from '../../space/outlines';
import { ARMOURY } from './armies';
import { bought, BRUTES, COLONIES, FREE_CITIES } from './lists';
import { TROOPS, type Setup, type UnitEntry } from './rules/troops';

const GROUND = ARMOURY.table;
const DESERT = { width: GROUND.width, depth: GROUND.depth, cloth: 'sand' } as const;

/** The list's units from west to east, each so far along the line. */
function posted(list: ArmyList<UnitEntry>, y: number, ...along: number[]): ArmyList<UnitEntry> {
  return {
    ...list,
    units: list.units.map((unit, index) => ({ ...unit, at: { x: along[index] ?? 0, y, facing: 0 } })),
  };
}

function forceOf(
  { side }: ArmyList<UnitEntry>,
  lines: Parameters<typeof TROOPS.list>[1],
): ArmyList<UnitEntry> {
  return TROOPS.list([side.id, side.name, side.colour, side.emblem], lines);
}

const GARRISON = posted(
  forceOf(COLONIES, [
    ['Frontier Lancers', 'lancers', 'veteran'],
    ['Left Heat Rays', 'heat-rays'],
    ['Settlers', 'squad'],
    ['First Rifles', 'squad'],
    ['Canal Guards', 'squad', 'veteran', { name: 'Captain Harrow', example: 1, attacks: 3 }],
    ['Second Rifles', 'squad'],
    ['Third Rifles', 'squad'],
    ['Right Heat Rays', 'heat-rays'],
    ['Old Faithful', 'tank'],
  ]),
  37.2,
  5.5,
  12,
  17.5,
  23.5,
  30,
  36.5,
  42.5,
  48,
  53,
);

const HORDE = forceOf(BRUTES, [
  ['Kinguard', 'kinguard', 'kinguard', { name: 'Old Gorrak', example: 1, attacks: 5 }],
  ['Red Tusks', bought('mob', { large: 2 }), 'warrior'],
  ['Dune Howlers', bought('mob', { models: 15 }), 'warrior'],
  ['Whelps', 'whelps', 'unbloodied'],
]);

const MIRROR = mirrorBattle(
  GROUND,
  [
    { kind: 'ruin', outline: plot(21, 28, 7, 5, 10) },
    { kind: 'rough', outline: patch(41, 29, 10, 6) },
    { kind: 'wood', outline: patch(7, 20, 8, 7) },
  ],
  (side) =>
    TROOPS.list(side, [
      ['Guards', 'squad', 'veteran'],
      ['Rifles', 'squad'],
      ['Levy', 'squad', 'militia'],
      ['Sabres', 'sabres'],
      ['Heat Rays', 'heat-rays'],
      ['Hunters', 'tank-hunters'],
      ['Tank', 'tank'],
      ['Lancers', 'lancers'],
    ]),
);

export const SCENARIOS: readonly Scenario<Setup>[] = [
  {
    id: 'hold-the-oasis',
    rules: 'raygun',
    name: 'Hold the Oasis',
    description:
      'A horde of Brutes comes out of the dunes at a colonial gun line. It has eight turns to take the only water for a hundred miles.',
    setup: {
      table: {
        ...DESERT,
        terrain: [
          { kind: 'marsh', name: 'The spring', outline: patch(30, 37.5, 9, 6) },
          { kind: 'river', name: 'The pool', outline: patch(30, 41.7, 8, 3) },
          { kind: 'wood', name: 'Date palms', outline: patch(21.5, 41.8, 9, 3.6) },
          { kind: 'wood', name: 'Date palms', outline: patch(38.5, 41.8, 9, 3.6) },
          { kind: 'ruin', name: 'The dead caravanserai', outline: plot(44.5, 19, 7, 5.5, -12) },
          { kind: 'hill', name: 'The red dune', outline: patch(52, 6, 12, 5) },
          { kind: 'wall', name: 'Mud wall', outline: plot(23.5, 34.8, 6, 0.5) },
          { kind: 'wall', name: 'Mud wall', outline: plot(36.5, 34.8, 6, 0.5) },
          { kind: 'hill', name: 'The long dune', outline: patch(9, 16, 14, 6) },
          { kind: 'rough', name: 'Thorn scrub', outline: patch(15.5, 25, 8, 4.5) },
        ],
      },
      armies: facing(GROUND, GARRISON, HORDE),
      turnLimit: 8,
      victory: [
        { kind: 'break' },
        { kind: 'hold', name: 'The spring', at: { x: 30, y: 37.5 }, radius: 4, points: 2 },
        { kind: 'survive', side: 'colonies', points: 1 },
      ],
    },
  },
  {
    id: 'tank-in-the-ruins',
    rules: 'raygun',
    name: 'Tank in the Ruins',
    options: { breakAt: 0.85 },
    description:
      'Two tanks of the Free Cities nose into a dead city with a thin escort. Colonial infantry mean to get in among them.',
    setup: {
      table: {
        width: 44,
        depth: 36,
        cloth: 'sand',
        terrain: [
          { kind: 'road', name: 'The avenue', outline: ribbon(3.5, [22, 0], [22, 36]) },
          { kind: 'ruin', name: 'The temple', outline: plot(14.5, 13, 8, 6) },
          { kind: 'ruin', name: 'The market', outline: plot(30, 15, 8, 6, 5) },
          { kind: 'ruin', name: 'The baths', outline: plot(14, 23, 7, 5, -6) },
          { kind: 'building', name: 'The tomb', outline: plot(5, 17, 4, 4) },
          { kind: 'building', name: 'The pump house', outline: plot(39, 23, 4, 3) },
          { kind: 'rough', name: 'Rubble', outline: patch(30, 24, 8, 5) },
        ],
      },
      armies: facing(
        { width: 44, depth: 36, zoneDepth: 7 },
        forceOf(FREE_CITIES, [
          ['Sun Chariot', 'tank'],
          ['Glass Scorpion', 'tankette', 'veteran'],
          ['City Watch', 'squad'],
          ['Tower Guard', 'squad', 'veteran'],
          ['Guild Levy', 'squad', 'militia'],
        ]),
        forceOf(COLONIES, [
          ['Forlorn Hope', 'sabres', 'veteran', { name: 'Lieutenant Vane', example: 1, attacks: 3 }],
          ['First Rifles', 'squad'],
          ['Settlers', 'squad'],
          ['Sappers', 'tank-hunters'],
          ['Miners', 'tank-hunters'],
        ]),
      ),
      turnLimit: 8,
      victory: [
        { kind: 'break' },
        { kind: 'hold', name: 'The plaza', at: { x: 22, y: 18 }, radius: 4, points: 1 },
      ],
    },
  },
  {
    id: 'raygun-mirror',
    rules: 'raygun',
    name: 'Equal expeditions',
    description: 'The same squads, riders and tank on each side, on sand that favours neither.',
    setup: { ...MIRROR, table: { ...MIRROR.table, ...DESERT } },
  },
];
