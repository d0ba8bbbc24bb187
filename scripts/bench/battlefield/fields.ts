import type { TableMark } from '@renderer/stage/battlefield/types';
import { startingState } from '@shared/core/match/loop';
import { present } from '@shared/core/refusal';
import type { Scenario } from '@shared/core/scenario';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { firefight } from '@shared/games/firefight';
import { groundSeen } from '@shared/kit/measure';
import { tableRulesOf, type TableRules } from '@shared/kit/rule-sets/table-rule-set';
import { baseOf, FIGURES } from '@shared/scene/table/models/figures';
import type { Piece } from '@shared/scene/table/piece';
import type { Table } from '@shared/space/terrain';

export interface Field {
  table: Table;
  pieces: Piece[];
  marks?: TableMark[];
}

export const RULES: TableRules = present(tableRulesOf(BUILT_IN_GAMES.ruleSet('madison-hill')), 'tabletop');
export const SCENARIO: Scenario = present(
  RULES.scenarios.find(({ id }) => id === 'madison-hill'),
  'scenario',
);

export function madisonHill(): Field {
  const state = startingState(RULES, SCENARIO);
  return { table: state.table, pieces: RULES.tabletop.pieces(state) };
}

/** A hundred regiments of twenty on the same ground, none square to the table, each with its name and a marker. */
export function horde(): Field {
  const foot = FIGURES.filter((figure) => baseOf(figure).depth === 1);
  const pieces = Array.from({ length: 100 }, (_, index): Piece => ({
    id: `${index}`,
    name: `Regiment ${index + 1}`,
    markers: [{ kind: 'ordered' }],
    attached: [],
    x: 4 + (index % 10) * 7.1,
    y: 3 + Math.floor(index / 10) * 4.66,
    facing: (index < 50 ? 183 : 3) + (index % 4),
    width: 5,
    depth: 4,
    files: 5,
    ranks: 4,
    models: 20,
    shape: 'ranks',
    heroes: [],
    figure: present(foot[index % foot.length], 'figure'),
    livery: index < 50 ? { colour: '#5a2d82', emblem: 'lion' } : { colour: '#1f5fd0', emblem: 'dolphin' },
  }));
  return { table: madisonHill().table, pieces };
}

/** 150 single men about the farm, with what one of them can see, and a sight line from him to each enemy. */
export function skirmish(): Field {
  const { tabletop } = present(tableRulesOf(BUILT_IN_GAMES.ruleSet(firefight.id)), 'tabletop');
  const farm = startingState(firefight, present(firefight.scenarios[0], 'scenario'));
  const state = { ...farm, table: { ...farm.table, width: 72, depth: 48 } };
  const squads = tabletop.pieces(state);
  const [looker, enemy] = [present(squads[0], 'man'), present(squads.at(-1), 'man')];
  const pieces = Array.from({ length: 150 }, (_, index): Piece => ({
    ...(index < 75 ? enemy : looker),
    id: `${index}`,
    name: `Man ${index + 1}`,
    markers: [{ kind: 'die', count: 1 + (index % 6) }],
    x: 4 + (index % 15) * 4.6,
    y: 3 + Math.floor(index / 15) * 4.66,
    facing: (index * 37) % 360,
  }));
  const marks: TableMark[] = [
    { kind: 'dead-ground', seen: groundSeen(state.table, tabletop.outlook(state, looker.id)) },
    ...pieces.slice(0, 75).map((seen): TableMark => ({ kind: 'line', points: [looker, seen], tone: 'fire' })),
  ];
  return { table: state.table, pieces, marks };
}
