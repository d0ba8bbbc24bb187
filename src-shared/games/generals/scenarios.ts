import type { Scenario } from '../../core/scenario';
import type { ArmyList } from '../../kit/armoury';
import { facing, mirrorBattle } from '../../kit/mirror';
import { patch, ribbon } from '../../space/outlines';
import { ARMOURY, CARTHAGINIANS, general, PERSIANS, REBELS, ROMANS } from './armies';
import { STRATAGEMS, TROOPS, type Setup, type UnitEntry } from './rules/troops';

const GROUND = ARMOURY.table;
const TABLE = { width: GROUND.width, depth: GROUND.depth };

/** The army with its units, in the order of the list, at these places. */
function drawnUp(
  army: ArmyList<UnitEntry>,
  heading: number,
  places: readonly [x: number, y: number][],
): ArmyList<UnitEntry> {
  const units = army.units.map((unit, index) => {
    const [x, y] = places[index] ?? [];
    return x === undefined || y === undefined ? unit : { ...unit, at: { x, y, facing: heading } };
  });
  return { ...army, units };
}

function less(army: ArmyList<UnitEntry>, absent: string): ArmyList<UnitEntry> {
  return { ...army, units: army.units.filter(({ name }) => name !== absent) };
}

/** Rome sent twice her usual army, with her best men in it. */
const DOUBLE_LEGIONS = {
  ...ROMANS,
  units: [
    ...ROMANS.units.map((unit): UnitEntry =>
      /Principes|Equites/.test(unit.name) ? { ...unit, quality: 'veteran' } : unit,
    ),
    ...TROOPS.list(
      [ROMANS.side.id, ROMANS.side.name, ROMANS.side.colour, ROMANS.side.emblem],
      [
        ['Left Triarii', 'spearmen', 'veteran'],
        ['Right Triarii', 'spearmen', 'veteran'],
      ],
    ).units,
  ],
};

/** These armies fought on until most of them were spent. */
const STUBBORN = { breakAt: 0.65 };

export const SCENARIOS: readonly Scenario<Setup>[] = [
  {
    id: 'cannae',
    rules: 'generals',
    name: 'Cannae',
    options: STUBBORN,
    description:
      'The legions are deeper and heavier than anything Hannibal has. He must let them push his centre in, and close on them from both wings.',
    setup: {
      table: {
        ...TABLE,
        terrain: [
          {
            kind: 'river',
            name: 'The Aufidus',
            outline: ribbon(1.8, [1.5, 0], [2.4, 10], [1.4, 21], [2.2, 31], [1.2, 40]),
          },
          { kind: 'hill', name: 'The hill of Cannae', outline: patch(56, 34, 8, 10) },
          { kind: 'rough', name: 'Dry gullies', outline: patch(56.5, 16, 5, 7) },
        ],
      },
      // prettier-ignore
      armies: facing(
        GROUND,
        drawnUp(less(CARTHAGINIANS, 'Massylians'), 0, [[25.2, 33], [30, 33], [34.8, 33], [19.6, 35], [40.4, 35], [30, 36.5], [13, 33], [7.6, 33], [46, 33]]),
        drawnUp(DOUBLE_LEGIONS, 180, [[34.8, 6.5], [30, 6.5], [25.2, 6.5], [34.8, 4], [30, 4], [25.2, 4], [30, 9], [15, 7], [45, 7], [39.6, 4], [20.4, 4]]),
      ),
      victory: [{ kind: 'break' }],
    },
  },
  {
    id: 'cunaxa',
    rules: 'generals',
    name: 'Cunaxa',
    options: STUBBORN,
    description:
      'Cyrus and his Greeks meet the Great King, with his elephants and his scythed chariots. If Cyrus dies the war is over, whoever holds the field.',
    setup: {
      table: {
        ...TABLE,
        terrain: [
          {
            kind: 'river',
            name: 'The Euphrates',
            outline: ribbon(2, [58.6, 0], [57.8, 12], [58.8, 24], [58, 40]),
          },
          { kind: 'hill', name: 'The mound', outline: patch(12, 17, 9, 6) },
          { kind: 'wood', name: 'Date palms', outline: patch(53, 20, 5, 6) },
        ],
      },
      armies: facing(GROUND, REBELS, less(PERSIANS, 'Medes')),
      victory: [{ kind: 'break' }, { kind: 'kill', side: 'persia', hero: 'rebels-cyrus' }],
    },
  },
  {
    id: 'generals-mirror',
    rules: 'generals',
    name: 'Equal generals',
    description: 'Two like armies, and two generals who know every trick.',
    setup: mirrorBattle(GROUND, [{ kind: 'rough', outline: patch(5, 23, 6, 7) }], (side) => {
      const army = TROOPS.list(side, [
        ['First Legion', 'legionaries'],
        ['Second Legion', 'legionaries'],
        ['Reserve', 'legionaries', 'veteran', general(`General of the ${side[1]}`, 4, 8, ...STRATAGEMS)],
        ['Warband', 'warband'],
        ['Spearmen', 'spearmen'],
        ['Elephants', 'elephants'],
        ['Javelinmen', 'javelinmen'],
        [
          'Heavy Horse',
          'heavy-horse',
          'regular',
          general(`Horse Master of the ${side[1]}`, 2, 8, 'feign', 'envelop'),
        ],
        ['Light Horse', 'light-horse'],
      ]);
      // prettier-ignore
      const places: [number, number][] = [[27.6, 32], [32.4, 32], [27.6, 34.6], [22.8, 32], [37.2, 32], [42.2, 32.5], [17.8, 32], [12, 32.5], [48, 32]];
      const south = side[0] === 'south';
      return drawnUp(
        army,
        south ? 0 : 180,
        places.map(([x, y]) => (south ? [x, y] : [GROUND.width - x, GROUND.depth - y])),
      );
    }),
  },
];
