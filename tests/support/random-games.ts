// Makes valid games by lot, from the mechanisms that hobbyists' games are made of.
import { stringify } from 'yaml';
import { scatter, type Scatter } from '@shared/space/scatter';

type Part = Record<string, unknown>;

const whole = (lot: Scatter, low: number, high: number): number => Math.floor(lot.between(low, high + 1));

/** Each gives the rolls, modifiers and results of one way to settle an attack. */
const MECHANISMS: ((lot: Scatter) => Part)[] = [
  (lot) => ({
    rolls: {
      hits: {
        dice: lot.pick(['unit.power', 'unit.strength', 'up(unit.power * unit.strength / 4)']),
        need: whole(lot, 4, 5),
      },
    },
    modifiers: [{ name: 'cover', when: 'target.cover', roll: 'hits', need: 1 }],
    results: [
      { when: 'hits >= 2', target: { loses: 'hits', takes: 'nerve' } },
      { target: { loses: 'hits' } },
    ],
  }),
  () => ({
    rolls: { hits: { dice: 'unit.power + 1', need: 4 }, saves: { dice: 'hits', need: '8 - target.guard' } },
    modifiers: [{ name: 'on the move', when: 'unit.moved', roll: 'hits', dice: -1 }],
    results: [
      { when: 'hits >= 3', target: { loses: 'hits - saves', gets: 'shaken' } },
      { target: { loses: 'hits - saves' } },
    ],
  }),
  (lot) => {
    const sides = lot.pick([6, 6, 8, 10]);
    return {
      rolls: {
        ours: { dice: 1, sides, plus: 'unit.power' },
        theirs: { dice: 1, sides, plus: 'target.guard' },
      },
      modifiers: [
        { name: 'support', when: 'unit.support > target.support', roll: 'ours', plus: 1 },
        { name: 'flank', when: 'flank or rear', roll: 'ours', plus: 2 },
      ],
      results: [
        { when: 'ours >= theirs + 3', target: { loses: 2, retreats: 1 } },
        { when: 'ours > theirs', target: { loses: 1 } },
        { when: 'theirs >= ours + 2', unit: { loses: 1, retreats: 1 } },
      ],
    };
  },
  () => ({
    rolls: { damage: { dice: 1, plus: 'unit.power - 3' } },
    modifiers: [
      { name: 'cover', when: 'target.cover', roll: 'damage', times: 0.5 },
      { name: 'always', roll: 'damage', times: 0.5 },
    ],
    results: [{ target: { loses: 'up(damage)' } }],
  }),
  () => ({
    rolls: { score: { dice: 3, keep: 2, plus: 'unit.power - target.guard' } },
    modifiers: [{ name: 'far off', when: 'distance > unit.range / 2', roll: 'score', plus: -1 }],
    results: [
      { when: 'score >= 10 and target.shaken', target: { destroyed: true } },
      { when: 'score >= 9', target: { loses: 1, gets: 'shaken' } },
      { when: 'score >= 7', target: { retreats: 1, takes: 'nerve' } },
      { when: 'score <= 4', unit: { loses: 1 } },
    ],
  }),
];

function orderOf(lot: Scatter, kind: string): Part {
  if (kind === 'draw') return { kind, stops: whole(lot, 0, 1) };
  if (kind === 'points') return { kind, roll: { dice: 1, plus: whole(lot, 1, 3) } };
  return kind === 'test'
    ? { kind, roll: { dice: 2 }, passes: `roll >= ${whole(lot, 4, 5)} + unit.shaken` }
    : { kind };
}

/** A sensible game, as the parts of its file. Its number gives the ground and the turn order, so that 15 cover every pair. */
export function randomGame(series: string, number: number): Part {
  const lot = scatter(`${series} ${number}`);
  const kind = ['open', 'squares', 'hexes'][number % 3];
  const order = ['sides', 'units', 'draw', 'points', 'test'][number % 5] ?? 'sides';
  const unit = kind === 'open' ? 3 : 1;
  const size =
    kind === 'open' ? [whole(lot, 30, 48), whole(lot, 22, 30)] : [whole(lot, 9, 15), whole(lot, 7, 11)];
  const names = ['Foot', 'Bows', 'Horse', 'Guard'].slice(0, whole(lot, 2, 4));
  const troops = names.map((name) => ({
    figure: lot.pick(['spearman', 'archer', 'horseman', 'regular', 'tank', 'dragon']),
    points: whole(lot, 5, 20),
    strength: whole(lot, 2, 5),
    move: unit * (name === 'Horse' ? 3 : whole(lot, 1, 2)),
    range: name === 'Bows' || lot.chance(0.3) ? unit * whole(lot, 2, 4) : 0,
    power: whole(lot, 2, 4),
    guard: whole(lot, 2, 4),
    tags: [name === 'Horse' ? 'mounted' : 'foot'],
  }));
  // The names say nothing, since no player may go by them.
  const [go, shoot, fight, rally] = ['alpha', 'bravo', 'charlie', 'delta'].toSorted(() =>
    lot.between(-1, 1),
  ) as [string, string, string, string];
  const turn = lot.chance(0.3)
    ? {
        phases: [
          [go, rally],
          [shoot, fight],
        ],
      }
    : { actions: whole(lot, 1, 2) };
  return {
    format: 1,
    id: `${series}-${number}`,
    name: `${series} ${number}`,
    ground: { kind, size, diagonals: lot.chance(0.7) },
    facing: lot.chance(0.4),
    troops: Object.fromEntries(names.map((name, at) => [name, troops[at]])),
    terrain: {
      wood: {
        move: lot.pick(['double', 'stop']),
        blocksSight: true,
        tags: ['cover'],
        ...(names.includes('Horse') && lot.chance(0.5) && { closedTo: ['mounted'] }),
      },
      ...(lot.chance(0.6) && { hill: { blocksSight: lot.chance(0.5) } }),
      ...(lot.chance(0.4) && { marsh: { move: 'closed' } }),
      ...(lot.chance(0.3) && { river: { move: 'closed' }, bridge: {} }),
    },
    markers: { shaken: { forbids: [lot.pick([go, shoot, fight])] } },
    turn: { order: orderOf(lot, order), ...turn },
    actions: {
      [go]: { kind: 'move', distance: 'unit.move', ...(lot.chance(0.3) && { when: 'not unit.engaged' }) },
      [shoot]: {
        kind: 'attack',
        range: 'unit.range',
        ...(lot.chance(0.4) && { when: 'not unit.moved and not unit.engaged' }),
        ...lot.pick(MECHANISMS)(lot),
      },
      [fight]: { kind: 'attack', range: 'contact', ...lot.pick(MECHANISMS)(lot) },
      [rally]: {
        kind: 'self',
        when: 'unit.shaken',
        rolls: { heart: {} },
        results: [{ when: 'heart >= 3', unit: { clears: 'shaken' } }],
      },
    },
    tests: {
      nerve: {
        rolls: { fear: { dice: 2, plus: 'unit.lost' } },
        results: [
          { when: 'fear >= 11', unit: { loses: 1, retreats: unit } },
          { when: 'fear >= 9', unit: { gets: 'shaken' } },
        ],
      },
      ...(lot.chance(0.5) && {
        recover: {
          at: lot.pick(['activation', 'turn-end']),
          when: 'unit.shaken',
          rolls: { heart: {} },
          results: [{ when: 'heart >= 5', unit: { clears: 'shaken' } }],
        },
      }),
    },
    retreat: { blocked: lot.pick(['stops', 'stops', 'loses', 'destroyed']) },
    victory: { breakAt: lot.pick([0.4, 0.5, 0.6]), turns: whole(lot, 14, 24) },
    armies: {
      Host: Object.fromEntries(
        names.map((name, at) => [name, at === 0 ? whole(lot, 3, 4) : whole(lot, 1, 3)]),
      ),
    },
  };
}

export function randomGameText(series: string, number: number): string {
  return stringify(randomGame(series, number));
}
