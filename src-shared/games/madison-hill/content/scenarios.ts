import type { Scenario } from '../../../core/scenario';
import type { ArmyList } from '../../../kit/armoury';
import type { Army } from '../../../kit/scenario';
import { patch, plot, ribbon, round } from '../../../space/outlines';
import type { Table } from '../../../space/terrain';
import type { Setup, UnitEntry } from '../rules/setup';
import { armyOf, ATTACKERS, DEFENDERS, type Line } from './army-lists';

type Places = Readonly<Record<string, readonly [x: number, y: number]>>;

/** An army along one long edge. `places` gives the centre of a unit by its name. */
function along(
  edge: 'north' | 'south',
  { width, depth }: Pick<Table, 'width' | 'depth'>,
  zoneDepth: number,
  { side, units }: ArmyList<UnitEntry>,
  places: Places = {},
): Army<UnitEntry> {
  const placed = units.map((unit) => {
    const [x, y] = places[unit.name] ?? [];
    return x === undefined || y === undefined
      ? unit
      : { ...unit, at: { x, y, facing: edge === 'north' ? 180 : 0 } };
  });
  const zone = { x: 2, y: edge === 'north' ? 0 : depth - zoneDepth, width: width - 4, depth: zoneDepth };
  return { side, edge, zone, units: placed };
}

const FULL = { width: 72, depth: 48 };
const SMALL = { width: 48, depth: 36 };

const madisonHill: Scenario<Setup> = {
  id: 'madison-hill',
  rules: 'madison-hill',
  name: 'The Battle of Madison Hill',
  description:
    'A roadside hamlet lies in the path of an ancient Liche. Baron Dragonbane has brought every man that he has, and the forest has come too. Break the enemy, or hold the hamlet at nightfall.',
  setup: {
    table: {
      ...FULL,
      terrain: [
        { kind: 'hill', name: 'Madison Hill', outline: patch(47, 42, 20, 11) },
        { kind: 'hill', name: 'The barrow', outline: patch(60, 5, 13, 8) },
        { kind: 'road', outline: ribbon(2.6, [26, 0], [28, 10], [32, 21], [33, 30], [31, 39], [28, 48]) },
        { kind: 'road', outline: ribbon(2, [32, 35], [42, 34.5], [56, 31], [72, 30]) },
        { kind: 'wood', name: 'The Dark Wood', outline: patch(6.5, 33, 12, 19) },
        { kind: 'wood', name: 'The dead copse', outline: patch(6, 7, 10, 9) },
        { kind: 'wood', name: 'The orchard', outline: patch(68, 41, 7, 9) },
        { kind: 'rough', name: 'The trampled barley', outline: patch(66, 21, 9, 7) },
        { kind: 'marsh', name: 'The duck pond', outline: patch(15, 45, 6, 4) },
        { kind: 'ruin', name: 'The burnt farmhouse', outline: plot(25, 29.5, 5, 3.6, 8) },
        { kind: 'ruin', name: 'The widow’s burnt farmhouse', outline: plot(39.5, 30, 4.6, 3.4, -10) },
        { kind: 'building', name: 'The smithy', outline: plot(24.5, 44.5, 4.4, 3.2, 18) },
        { kind: 'building', name: 'The watch tower', outline: round(51, 45, 1.9) },
        { kind: 'wall', name: 'The smithy yard', outline: ribbon(0.5, [21, 47.5], [20, 43], [24, 41.4]) },
        { kind: 'wall', name: 'The field wall', outline: ribbon(0.5, [44, 32], [49, 31], [53, 29.6]) },
      ],
    },
    armies: [
      along('south', FULL, 13, DEFENDERS, {
        Dryads: [15.5, 37.6],
        Greatbaugh: [21.8, 36.5],
        'Baron’s Halberdiers': [27.5, 37.2],
        'Pilgrims of the Lost Knight': [34, 37.2],
        'Hill Halberdiers': [40.5, 37.2],
        Longbowmen: [47.5, 39.5],
        Knights: [57.5, 38.2],
        'Sir Christian Dragonbane': [63, 36.5],
      }),
      along('north', FULL, 11, ATTACKERS, {
        Ghouls: [15, 8.4],
        'Skeleton Spears': [23.5, 8.4],
        'Barrow Guard': [31.5, 8.9],
        'Skeleton Levy': [39.5, 8.4],
        'Demon Thralls': [47.5, 8.4],
        'Beastman Guard': [54, 2.6],
        'Skull Catapult': [62, 4],
      }),
    ],
    victory: [
      { kind: 'break' },
      { kind: 'hold', name: 'The hamlet', at: { x: 32.5, y: 29 }, radius: 4.5, points: 1 },
    ],
  },
};

const MIRROR_ARMY: readonly Line[] = [
  ['Halberdiers', 'halberdiers', 20, ['Priest', 'dwarf-priest']],
  ['Swordsmen', 'swordsmen', 20, ['Captain', 'captain']],
  ['Spearmen', 'spearmen', 20],
  ['Longbowmen', 'longbowmen', 14, ['Wizard', 'wizard']],
  ['Knights', 'knights', 10, ['Marshal', 'baron']],
];

function mirrorArmy(id: string, name: string, colour: string, emblem: string): ArmyList<UnitEntry> {
  const lines = MIRROR_ARMY.map(([unit, profile, models, hero]): Line => [
    `${name} ${unit}`,
    profile,
    models,
    hero && [`${name} ${hero[0]}`, hero[1]],
  ]);
  return armyOf({ id, name: `${name}erners`, colour, emblem }, lines);
}

const mirror: Scenario<Setup> = {
  id: 'madison-hill-mirror',
  rules: 'madison-hill',
  name: 'Madison Hill mirror',
  description: 'Equal armies on a bare table, for testing rules and players.',
  setup: {
    table: { ...FULL, terrain: [] },
    armies: [
      along('south', FULL, 10, mirrorArmy('south', 'South', '#1f5fd0', 'dolphin')),
      along('north', FULL, 10, mirrorArmy('north', 'North', '#c8281e', 'eagle')),
    ],
    victory: [{ kind: 'break' }],
  },
};

export const FIRST_WATCH: Scenario<Setup> = {
  id: 'first-watch',
  lesson: true,
  rules: 'madison-hill',
  name: 'First lesson: The night watch',
  description:
    'A patrol meets the first of the dead on the north road. Three regiments a side, and each part of the turn is explained as it comes.',
  setup: {
    table: {
      ...SMALL,
      terrain: [
        { kind: 'hill', name: 'Gallows knoll', outline: patch(36, 31, 12, 8) },
        { kind: 'road', outline: ribbon(2.4, [22, 0], [23, 12], [25, 24], [23, 36]) },
        { kind: 'wood', name: 'The elms', outline: patch(4.5, 17, 8, 12) },
        { kind: 'ruin', name: 'The old chapel', outline: plot(43, 9, 5, 3.6, -12) },
      ],
    },
    armies: [
      along(
        'south',
        SMALL,
        9,
        armyOf({ ...DEFENDERS.side, id: 'watch', name: 'Watchmen' }, [
          ['Knights', 'knights', 6, ['Captain Aldous', 'baron']],
          ['Halberdiers', 'halberdiers', 16, ['Irok Stonegrim', 'dwarf-priest']],
          ['Longbowmen', 'longbowmen', 12, ['Megrim of Harret House', 'wizard']],
        ]),
        { Knights: [15, 30], Halberdiers: [24.5, 29.5], Longbowmen: [34.5, 30] },
      ),
      along(
        'north',
        SMALL,
        9,
        armyOf({ ...ATTACKERS.side, id: 'dead', name: 'Restless Dead' }, [
          ['Ghouls', 'ghouls', 16],
          ['Skeletons', 'skeletons', 24],
          ['Stragglers', 'skeletons', 20],
        ]),
        { Ghouls: [14.5, 5], Skeletons: [23, 5], Stragglers: [31, 4] },
      ),
    ],
    turnLimit: 10,
    victory: [{ kind: 'break' }],
  },
};

const relicRoad: Scenario<Setup> = {
  id: 'pilgrims-road',
  rules: 'madison-hill',
  name: 'The pilgrims’ road',
  description:
    'The Occultist has caught the pilgrims and their relic at a wayside shrine. They must hold it until the knights come up on the third turn, and keep their priest alive.',
  setup: {
    table: {
      ...SMALL,
      terrain: [
        { kind: 'road', outline: ribbon(2.4, [0, 27], [14, 25], [28, 22.5], [40, 24], [48, 27]) },
        { kind: 'hill', name: 'Shrine hill', outline: patch(24, 27, 17, 10) },
        { kind: 'building', name: 'The shrine', outline: round(24, 33.2, 1.4) },
        { kind: 'wood', name: 'The thorn brake', outline: patch(43, 8, 9, 11) },
        { kind: 'wood', name: 'The yews', outline: patch(4, 14, 7, 9) },
        { kind: 'rough', name: 'The boulders', outline: patch(39, 32, 7, 5) },
      ],
    },
    armies: [
      {
        ...along(
          'south',
          SMALL,
          12,
          armyOf({ ...DEFENDERS.side, id: 'pilgrims', name: 'Pilgrims' }, [
            ['Relic Bearers', 'pilgrims', 20, ['Irok Stonegrim', 'dwarf-priest']],
            ['Escort', 'swordsmen', 16, ['Sergeant Maud', 'captain']],
            ['Poachers', 'longbowmen', 12],
          ]),
          { 'Relic Bearers': [24, 27], Escort: [16.5, 26.5], Poachers: [31.5, 27] },
        ),
        reinforcements: [
          {
            turn: 3,
            edge: 'west',
            along: 25,
            units: armyOf({ ...DEFENDERS.side, id: 'pilgrims' }, [
              ['Knights Errant', 'knights', 6, ['Sir Christian Dragonbane', 'pegasus-knight']],
            ]).units,
          },
        ],
      },
      along(
        'north',
        SMALL,
        8,
        armyOf({ ...ATTACKERS.side, id: 'cultists', name: 'Cultists' }, [
          ['Beastman Guard', 'beastmen', 15, ['The Occultist', 'occultist']],
          ['Demon Thralls', 'demon-thralls', 28],
          ['Ghouls', 'ghouls', 24, ['The Necromancer', 'necromancer']],
        ]),
      ),
    ],
    turnLimit: 8,
    victory: [
      { kind: 'break' },
      { kind: 'hold', name: 'The shrine', at: { x: 24, y: 28 }, radius: 4, points: 2 },
      { kind: 'protect', side: 'pilgrims', hero: 'pilgrims-irok-stonegrim', points: 1 },
    ],
  },
};

export const SCENARIOS: readonly Scenario<Setup>[] = [madisonHill, FIRST_WATCH, relicRoad, mirror];
