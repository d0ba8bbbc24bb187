import type { Scenario } from '../../../core/scenario';
import type { Army } from '../../../kit/scenario';
import { patch, plot, ribbon } from '../../../space/outlines';
import type { Setup, UnitEntry } from '../rules/setup';
import { armyList, unitsFor, type ArmyList, type Line } from './army-lists';
import { FIRST_BATTLE } from './first-battle';

const TABLE = { width: 48, depth: 36 };

function atBottom(list: ArmyList): Army<UnitEntry> {
  return { ...list, edge: 'south', zone: { x: 2, y: 28, width: 44, depth: 8 } };
}

function atTop(list: ArmyList): Army<UnitEntry> {
  return { ...list, edge: 'north', zone: { x: 2, y: 0, width: 44, depth: 8 } };
}

/** Holds the named units back, to arrive later. */
function withLate(
  army: Army<UnitEntry>,
  names: readonly string[],
  arrival: { turn: number; edge?: Army<UnitEntry>['edge']; along?: number },
): Army<UnitEntry> {
  const late = army.units.filter(({ name }) => names.includes(name));
  const units = army.units.filter((unit) => !late.includes(unit));
  return { ...army, units, reinforcements: [{ ...arrival, units: late }] };
}

const seaPeoplesVTrojans: Scenario<Setup> = {
  id: 'sea-peoples-v-trojans',
  rules: 'ancients',
  name: 'Sea Peoples v Trojans',
  description:
    'The raiders have beached their ships, and Hector marches out to meet them beside the Scamander. Break the enemy army to win.',
  setup: {
    table: {
      ...TABLE,
      terrain: [
        { kind: 'hill', name: 'The Mound of Ilus', outline: patch(31, 18, 12, 8) },
        { kind: 'road', outline: ribbon(2, [0, 18.5], [6, 18], [14, 17], [20, 13], [22, 6], [22, 0]) },
        {
          kind: 'river',
          name: 'The Scamander',
          outline: ribbon(1.8, [3, 0], [5.5, 5], [6.5, 11], [6, 18], [6.5, 24], [5, 30], [2.5, 36]),
        },
        { kind: 'ford', name: 'The ford', outline: plot(6.1, 18, 3, 6.5) },
        { kind: 'wood', name: 'The oak grove', outline: patch(44, 12, 7, 8) },
        { kind: 'wood', name: 'The tamarisks', outline: patch(11.5, 11.5, 5.5, 4.5) },
        { kind: 'rough', name: 'The scrub', outline: patch(17, 22.5, 7, 4.5) },
        { kind: 'marsh', name: 'The reed beds', outline: patch(2.2, 26, 4, 6) },
        { kind: 'ruin', name: 'The old shrine', outline: plot(42, 23, 4.5, 3.5, 12) },
        { kind: 'building', name: 'The farm', outline: plot(46, 26.5, 2.6, 2, 12) },
      ],
    },
    armies: [atBottom(armyList('sea-peoples')), atTop(armyList('trojans'))],
    victory: [{ kind: 'break' }],
  },
};

const MIRROR_ARMY: readonly Line[] = [
  ['Guard', 'armoured-foot', 'veteran'],
  ['Hoplites', 'hoplites'],
  ['Warriors', 'warriors'],
  ['Peltasts', 'peltasts'],
  ['Archers', 'archers'],
  ['Javelinmen', 'javelinmen', 'levy'],
  ['Lancers', 'heavy-cavalry'],
  ['Light Horse', 'light-cavalry'],
];

function mirrorArmy(id: string, name: string, colour: string, emblem: string): ArmyList {
  const units = unitsFor(id, MIRROR_ARMY).map((unit) => ({ ...unit, name: `${name} ${unit.name}` }));
  return { side: { id, name, colour, emblem }, units };
}

const mirror: Scenario<Setup> = {
  id: 'ancients-mirror',
  rules: 'ancients',
  name: 'Equal armies',
  description: 'Two identical armies on a bare plain: the place to try a house rule.',
  setup: {
    table: { ...TABLE, terrain: [] },
    armies: [
      atBottom(mirrorArmy('south', 'South', '#1f5fd0', 'dolphin')),
      atTop(mirrorArmy('north', 'North', '#c8281e', 'lion')),
    ],
    victory: [{ kind: 'break' }],
  },
};

const crossings: Scenario<Setup> = {
  id: 'the-crossings',
  rules: 'ancients',
  name: 'The crossings of the Trebia',
  description:
    'Rome and Carthage race for a bridge and two fords, and both have horse still on the road. Hold the crossings after twelve turns, or break the enemy.',
  setup: {
    table: {
      ...TABLE,
      terrain: [
        { kind: 'hill', outline: patch(40, 27, 11, 7) },
        { kind: 'hill', outline: patch(8, 8.5, 11, 7) },
        { kind: 'road', outline: ribbon(2.4, [25, 36], [24, 26], [24, 10], [22.5, 0]) },
        {
          kind: 'river',
          name: 'The Trebia',
          outline: ribbon(2, [0, 19.5], [10, 18.5], [18, 18], [30, 18], [38, 17.5], [48, 16.5]),
        },
        { kind: 'bridge', name: 'The bridge', outline: plot(24, 18, 5.5, 3.2) },
        { kind: 'ford', name: 'The upper ford', outline: plot(11.5, 18.4, 9, 3.4) },
        { kind: 'ford', name: 'The lower ford', outline: plot(36.5, 17.6, 9, 3.4) },
        { kind: 'wood', outline: patch(3.5, 25.5, 6, 7) },
        { kind: 'wood', outline: patch(44.5, 10.5, 6, 7) },
        { kind: 'marsh', outline: patch(45, 20, 5.5, 3.5) },
        { kind: 'rough', outline: patch(3, 15.5, 5.5, 3.5) },
      ],
    },
    armies: [
      withLate(atBottom(armyList('romans')), ['Equites', 'Tarentine Horse'], { turn: 3 }),
      withLate(atTop(armyList('carthaginians')), ['Punic Horse', 'Numidian Horse'], { turn: 3 }),
    ],
    turnLimit: 12,
    victory: [
      { kind: 'break' },
      { kind: 'hold', name: 'The bridge', at: { x: 24, y: 18 }, radius: 3, points: 2 },
      { kind: 'hold', name: 'The upper ford', at: { x: 11.5, y: 18.4 }, radius: 3, points: 1 },
      { kind: 'hold', name: 'The lower ford', at: { x: 36.5, y: 17.6 }, radius: 3, points: 1 },
    ],
  },
};

const persians = armyList('persians');
const garrison = {
  ...persians,
  units: [...persians.units, ...unitsFor('persians', [['Gate Guard', 'spearmen', 'levy']])],
};

const persianGates: Scenario<Setup> = {
  id: 'the-persian-gates',
  rules: 'ancients',
  name: 'The Persian Gates',
  description:
    'Alexander must march a quarter of his army off the far edge, or break the Persians, within twelve turns. They win by lasting that long or by killing him, and have horse coming round his flank.',
  setup: {
    table: {
      ...TABLE,
      terrain: [
        { kind: 'hill', name: 'The western spur', outline: patch(7, 12, 13, 14) },
        { kind: 'hill', name: 'The eastern spur', outline: patch(41, 11, 13, 13) },
        { kind: 'road', name: 'The royal road', outline: ribbon(2.4, [23, 36], [25, 24], [24, 12], [24, 0]) },
        { kind: 'wood', outline: patch(4.5, 21, 7, 6) },
        { kind: 'rough', outline: patch(38, 20.5, 7, 4.5) },
        { kind: 'wall', name: 'The old wall', outline: plot(17.5, 8.6, 9, 0.5) },
        { kind: 'wall', name: 'The old wall', outline: plot(30.5, 8.6, 9, 0.5) },
        { kind: 'building', name: 'The watchtower', outline: plot(42, 10, 2.5, 2.5) },
        { kind: 'ruin', name: 'The toll house', outline: plot(12, 19, 3.5, 3, -10) },
      ],
    },
    armies: [
      atBottom(armyList('macedonians')),
      withLate(atTop(garrison), ['Bactrian Horse', 'Saka Horse Archers'], {
        turn: 5,
        edge: 'west',
        along: 32,
      }),
    ],
    turnLimit: 12,
    victory: [
      { kind: 'break' },
      { kind: 'leave', side: 'macedonians', edge: 'north', share: 0.25 },
      { kind: 'kill', side: 'persians' },
      { kind: 'survive', side: 'persians', points: 1 },
    ],
  },
};

export const SCENARIOS: readonly Scenario<Setup>[] = [
  seaPeoplesVTrojans,
  mirror,
  crossings,
  persianGates,
  FIRST_BATTLE,
];
