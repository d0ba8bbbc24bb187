// A whole game from the answers to a few questions.
import { fileText } from '../document/layout';
import { asValue, type Plain } from '../document/values';
import { FIGHTS, type Fight } from './fights';
import { PERIODS, ROLES, type Period, type Role } from './periods';

export const GROUNDS = {
  hexes: { words: 'Hexes', ground: { kind: 'hexes', size: [13, 11] }, step: 1 },
  squares: { words: 'Squares', ground: { kind: 'squares', size: [14, 10] }, step: 1 },
  open: { words: 'Open ground', ground: { kind: 'open', size: [42, 30] }, step: 3 },
} as const;

export const ORDERS = {
  sides: {
    words: 'I go, you go',
    hint: 'One side acts with all its units, and then the other.',
    order: { kind: 'sides' },
  },
  units: { words: 'A unit each', hint: 'The sides take turns, a unit at a time.', order: { kind: 'units' } },
  draw: {
    words: 'Chits from a cup',
    hint: 'Nobody knows who is next, or when the turn will end.',
    order: { kind: 'draw', stops: 1 },
  },
  points: {
    words: 'Command points',
    hint: 'A side rolls for how many of its units act.',
    order: { kind: 'points', roll: { dice: 1, plus: 2 } },
  },
  test: {
    words: 'Roll to act',
    hint: 'Each unit rolls to act, and a failure ends its side’s turn.',
    order: { kind: 'test', roll: { dice: 2 }, passes: 'roll >= 5' },
  },
} as const;

export const MORALES = {
  tested: { words: 'They test their nerve', hint: 'A unit that fails is shaken until it rallies.' },
  none: { words: 'They fight on', hint: 'Only the army as a whole can break.' },
} as const;

export interface Answers {
  period: keyof typeof PERIODS;
  ground: keyof typeof GROUNDS;
  order: keyof typeof ORDERS;
  fight: keyof typeof FIGHTS;
  morale: keyof typeof MORALES;
}

export const FIRST_ANSWERS: Answers = {
  period: 'ancient',
  ground: 'hexes',
  order: 'sides',
  fight: 'buckets',
  morale: 'tested',
};

const UNITS: Record<Role, number> = { line: 3, elite: 1, fast: 2, shooters: 2 };
/** The share of its price that a unit pays for each cell of range, where shooting is not its trade. */
const PRICE_OF_RANGE = 0.1;

const MORALE = {
  markers: { shaken: { forbids: ['shoot'] } },
  tests: {
    morale: {
      rolls: { heart: { dice: 2 } },
      results: [{ when: 'heart < unit.nerve', unit: { gets: 'shaken' } }],
    },
    rally: {
      at: 'turn-end',
      when: 'unit.shaken',
      rolls: { heart: { dice: 2 } },
      results: [{ when: 'heart >= unit.nerve', unit: { clears: 'shaken' } }],
    },
  },
};

function troopsOf(period: Period, fight: Fight, step: number, isTested: boolean): Plain {
  return Object.fromEntries(
    ROLES.map((role) => {
      const [name, figure, range = 0] = period.troops[role];
      const { points, ...numbers } = fight.troops[role];
      return [
        name,
        {
          figure,
          points: Math.round(points * (1 + PRICE_OF_RANGE * (role === 'shooters' ? range - 4 : range))),
          ...numbers,
          move: (role === 'fast' ? 3 : 2) * step,
          ...(range > 0 && { range: range * step }),
          ...(isTested && { nerve: role === 'elite' ? 5 : 7 }),
        },
      ];
    }),
  );
}

/** The library gives it its name and its id. */
export function starterText(answers: Answers): string {
  const [period, fight]: [Period, Fight] = [PERIODS[answers.period], FIGHTS[answers.fight]];
  const { ground, step } = GROUNDS[answers.ground];
  const isTested = answers.morale === 'tested';
  const consequences = { step, shock: isTested ? { takes: 'morale' } : {} };
  const [melee, shot] = [fight.melee(consequences), fight.shot(consequences)];
  const cover = { name: 'in cover', when: 'target.cover', ...fight.worse };
  const inMelee = [
    cover,
    { name: 'uphill', when: 'unit.high and not target.high', ...fight.better },
    ...(period.facing ? [{ name: 'in the flank', when: 'flank or rear', ...fight.better }] : []),
    ...(isTested ? [{ name: 'shaken', when: 'unit.shaken', ...fight.worse }] : []),
  ];
  return fileText(
    asValue({
      format: 1,
      id: 'my-game',
      name: 'My game',
      ground,
      ...(period.facing && { facing: true }),
      troops: troopsOf(period, fight, step, isTested),
      terrain: {
        wood: { move: 'double', blocksSight: true, tags: ['cover'] },
        hill: { blocksSight: true, tags: ['high'] },
        rough: { move: 'double' },
      },
      ...(isTested && { markers: MORALE.markers }),
      turn: { order: ORDERS[answers.order].order, actions: 2 },
      actions: {
        move: { kind: 'move', distance: 'unit.move' },
        fight: {
          kind: 'attack',
          range: 'contact',
          rolls: melee.rolls,
          modifiers: inMelee,
          results: melee.results,
        },
        shoot: {
          kind: 'attack',
          range: 'unit.range',
          when: 'not unit.engaged',
          rolls: shot.rolls,
          modifiers: [cover, { name: 'on the move', when: 'unit.moved', ...fight.worse }],
          results: shot.results,
        },
      },
      ...(isTested && { tests: MORALE.tests }),
      victory: { breakAt: 0.5, turns: 20 },
      armies: { Vanguard: Object.fromEntries(ROLES.map((role) => [period.troops[role][0], UNITS[role]])) },
    }),
  );
}
