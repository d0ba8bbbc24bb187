import type { Side } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { blankDraft } from '../../sandbox/draft';
import { blankChart } from '../chart';
import { REAL_TABLE } from '../real-table';
import { campaignSupportOf } from '../rule-sets';
import { STANDARD_TABLES } from '../tables';
import { chainSchema, type Chain } from '../template/chain';
import { mapSchema, type WarMap } from '../template/map';
import { periodOf } from '../template/periods';

const PAPER_SIDES: readonly Side[] = [
  { id: 'south', name: 'South', colour: '#2c63b8', emblem: 'eagle' },
  { id: 'north', name: 'North', colour: '#c2352b', emblem: 'lion' },
];

function common(catalog: Catalog, rules: string, name: string): object {
  const { money, events } = periodOf(campaignSupportOf(catalog, { rules }));
  return {
    events,
    ...(money && { money }),
    id: 'own',
    name,
    description: '',
    rules,
    tables: STANDARD_TABLES,
    chart: blankChart('The Borderlands'),
  };
}

/** Two capitals and the road between them. */
export function blankMap(catalog: Catalog, rules: string): WarMap {
  const sides =
    rules === REAL_TABLE ? PAPER_SIDES : blankDraft(catalog, rules).setup.armies.map(({ side }) => side);
  const seats = sides.map((side, index) => ({
    side,
    capital: {
      id: `place-${index + 1}`,
      name: index === 0 ? 'Southkeep' : 'Northkeep',
      holder: side.id,
      at: index === 0 ? [240, 500] : [760, 200],
      kind: 'castle',
      ground: 'farmland',
      income: 4,
      recruits: true,
      walls: 2,
      worth: 2,
    },
  }));
  return mapSchema.parse({
    ...common(catalog, rules, 'New map'),
    shape: 'map',
    places: seats.map(({ capital }) => capital),
    roads: [seats.map(({ capital }) => capital.id)],
    powers: seats.map(({ side, capital }) => ({
      side,
      capital: capital.id,
      treasury: 10,
      forces: [],
      levies: [],
    })),
    mostUnits: 12,
    victory: { worth: null, capital: true, leader: false, turns: 12 },
  });
}

/** No battles yet, and an ending for each way that the last could go. */
export function blankChain(catalog: Catalog, rules: string): Chain {
  const [side, enemy] = blankDraft(catalog, rules).setup.armies.map((army) => army.side);
  return chainSchema.parse({
    ...common(catalog, rules, 'New chain'),
    shape: 'chain',
    side,
    enemy,
    roster: [],
    mostUnits: 12,
    stages: [],
    endings: [
      { id: 'ending-1', name: 'Triumph', won: true, text: 'The war was won.' },
      { id: 'ending-2', name: 'The long road home', won: false, text: 'The war was lost.' },
    ],
    annihilation: { id: 'annihilation', name: 'Nobody came back', won: false, text: 'The army was no more.' },
  });
}
