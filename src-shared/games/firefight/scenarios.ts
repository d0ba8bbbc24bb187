import type { Scenario } from '../../core/scenario';
import type { ArmyList } from '../../kit/armoury';
import { mirrorBattle } from '../../kit/mirror';
import { patch, plot, ribbon } from '../../space/outlines';
import { room } from '../../space/rooms';
import type { Feature } from '../../space/terrain';
import { ARMOURY, PARTISANS, REGULARS } from './armies';
import { TROOPS, type Setup, type UnitEntry } from './rules/troops';

const GROUND = ARMOURY.table;
const TABLE = { width: GROUND.width, depth: GROUND.depth };

/** Its first so many men, at these places. */
function posted(
  army: ArmyList<UnitEntry>,
  heading: number,
  places: readonly [x: number, y: number][],
): ArmyList<UnitEntry> {
  return {
    ...army,
    units: places.flatMap(([x, y], index) =>
      army.units.slice(index, index + 1).map((man) => ({ ...man, at: { x, y, facing: heading } })),
    ),
  };
}

/** The farm has been fought over before, and one of its irregulars has learnt his trade. */
const GARRISON = {
  ...PARTISANS,
  units: PARTISANS.units.map((man) => (man.name === 'Petrak' ? { ...man, troop: 'rifleman' } : man)),
};

const AMBUSHERS = { ...PARTISANS, units: PARTISANS.units.slice(4) };

function wall(...course: [number, number][]): Feature {
  return { kind: 'wall', outline: ribbon(0.5, ...course) };
}

/** With so few men, a side that broke at half would often be gone after one burst. */
const STUBBORN = { breakAt: 0.75 };

export const SCENARIOS: readonly Scenario<Setup>[] = [
  {
    id: 'clear-the-farm',
    rules: 'firefight',
    name: 'Clear the Farm',
    options: STUBBORN,
    description: 'Nine partisans are somewhere in the farm. A squad has twelve turns to root them out.',
    setup: {
      table: {
        ...TABLE,
        terrain: [
          { kind: 'road', outline: ribbon(2, [0, 17], [12, 16.5], [28, 17], [42, 15]) },
          ...room(17.5, 9, 5, 6, '-dww', 'The kitchen'),
          ...room(22.5, 9, 5, 6, 'dwd-', 'The parlour'),
          ...room(31, 8, 5, 5, '-wwd', 'The barn'),
          wall([11, 5], [11, 13.8], [18, 13.8]),
          wall([25, 13.8], [34, 13.4]),
          wall([14, 20], [21, 20.2]),
          wall([25, 20.2], [33, 19.6]),
          { kind: 'wood', name: 'The orchard', outline: patch(5.5, 11, 7, 9) },
          { kind: 'wood', outline: patch(20, 26.5, 9, 4.5) },
          { kind: 'rough', name: 'Brambles', outline: patch(8, 23, 8, 5) },
          { kind: 'rough', name: 'The kitchen garden', outline: patch(38, 10, 4.5, 8) },
          { kind: 'ruin', name: 'The old byre', outline: plot(35.5, 25, 4.5, 3.5, 8) },
        ],
      },
      // prettier-ignore
      armies: [
        { ...posted(REGULARS, 0, [[19, 26], [17, 26.5], [21, 26], [23, 26.5], [35, 25], [36.5, 24.6], [34.5, 26.2], [9, 24]]), edge: 'south', zone: { x: 2, y: 22, width: 38, depth: 8 } },
        { ...posted(GARRISON, 180, [[21.2, 8.5], [15.8, 9], [17.5, 11.2], [31, 9.7], [27, 12.9], [13, 12.9], [24.3, 9], [32.5, 12.7], [11.7, 9]]), edge: 'north', zone: { x: 10, y: 2, width: 26, depth: 11.6 } },
      ],
      victory: [
        { kind: 'break' },
        { kind: 'hold', name: 'The farmhouse', at: { x: 20, y: 9 }, radius: 4.5, points: 2 },
        { kind: 'survive', side: 'partisans', points: 1 },
      ],
    },
  },
  {
    id: 'ambush-on-the-road',
    rules: 'firefight',
    name: 'Ambush on the Road',
    options: STUBBORN,
    description: 'A patrol must get half its men off the east edge. Somebody is waiting for it.',
    setup: {
      table: {
        ...TABLE,
        terrain: [
          { kind: 'road', outline: ribbon(2.4, [0, 17], [14, 16], [28, 14.5], [42, 14]) },
          wall([3, 19.3], [10, 18.8]),
          wall([14, 18.4], [22, 17.6]),
          wall([9, 13.8], [16, 13.2]),
          wall([29, 11.6], [36, 11.3]),
          { kind: 'building', name: 'The wayside chapel', outline: plot(19, 12.3, 3, 2.4, -5) },
          ...room(30, 21, 4.5, 4, 'wd-w', 'The toll house'),
          { kind: 'wood', name: 'The pines', outline: patch(24, 6.5, 10, 7) },
          { kind: 'wood', outline: patch(16, 25, 8, 6) },
          { kind: 'rough', name: 'Gorse', outline: patch(8, 8, 8, 6) },
          { kind: 'rough', name: 'The ditch', outline: patch(37, 18.5, 7, 3.5) },
          { kind: 'rough', outline: patch(24, 23.5, 5, 5) },
          { kind: 'ruin', name: 'The burnt cottage', outline: plot(37, 5.5, 4, 3.2, 12) },
        ],
      },
      // prettier-ignore
      armies: [
        { ...posted(REGULARS, 90, [[12.5, 16.6], [14, 15.2], [11, 15.4], [9.5, 17.6], [7.5, 16], [6, 17.8], [4.5, 16.2], [3, 18]]), edge: 'west', zone: { x: 2, y: 14.5, width: 13, depth: 4.2 } },
        { ...posted(AMBUSHERS, 270, [[37, 5.5], [25, 8.5], [28.5, 21], [22, 7.5], [38.2, 6]]), edge: 'east', zone: { x: 20, y: 1, width: 21, depth: 28 } },
      ],
      victory: [
        { kind: 'break' },
        { kind: 'leave', side: 'regulars', edge: 'east', share: 0.5 },
        { kind: 'survive', side: 'partisans', points: 1 },
      ],
    },
  },
  {
    id: 'firefight-mirror',
    rules: 'firefight',
    name: 'The crossroads',
    options: STUBBORN,
    description: 'Two like squads, and a village that favours neither.',
    setup: crossroads(),
  },
];

function crossroads(): Setup {
  const half: Feature[] = [
    { kind: 'road', outline: ribbon(2, [0, 15], [10, 15], [21, 15]) },
    { kind: 'road', outline: ribbon(2, [21, 30], [21, 22], [21, 15]) },
    ...room(16.5, 19, 5, 4, 'wwd-'),
    ...room(33, 21, 4, 5, 'w-dw'),
    { kind: 'building', outline: plot(25.5, 19, 3, 3) },
    wall([23, 23.7], [30, 23.7]),
    wall([11, 23.7], [19, 23.7]),
    wall([28.5, 17], [36, 17]),
    wall([9, 17], [9, 21.5]),
    { kind: 'wood', outline: patch(4, 22, 6, 8) },
    { kind: 'rough', outline: patch(39, 20, 4.5, 6) },
  ];
  const names = {
    south: 'Abel Baker Cole Dunn Ellis Frost Grant Hart',
    north: 'Sokol Toth Ural Varga Weiss Xhaka Young Zorin',
  };
  const battle = mirrorBattle(GROUND, half, (side) => TROOPS.list(side, []));
  const roles = ['rifleman', 'rifleman', 'machine-gunner', 'grenadier'];
  const manned = (army: Setup['armies'][0], men: string): Setup['armies'][0] => {
    const { id, name, colour, emblem } = army.side;
    const lines = men
      .split(' ')
      .map((man, at): Parameters<typeof TROOPS.list>[1][number] =>
        at % 4 === 0
          ? [
              man,
              'rifleman',
              'regular',
              { name: `${at === 0 ? 'Sergeant' : 'Corporal'} ${man}`, spareDice: 2 },
            ]
          : [man, roles[at % 4] ?? 'rifleman'],
      );
    return { ...army, ...TROOPS.list([id, name, colour, emblem], lines) };
  };
  return {
    ...battle,
    armies: [manned(battle.armies[0], names.south), manned(battle.armies[1], names.north)],
    victory: [
      { kind: 'break' },
      { kind: 'hold', name: 'The crossroads', at: { x: 21, y: 15 }, radius: 6, points: 1 },
    ],
  };
}
