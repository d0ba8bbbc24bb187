import { startingState } from '@shared/core/match/loop';
import { present } from '@shared/core/refusal';
import type { Scenario } from '@shared/core/rule-set';
import { tableRulesOf, type TableRules } from '@shared/field/tabletop';
import type { Table } from '@shared/field/terrain';
import { ruleSetOf } from '@shared/rules/registry';
import { baseOf, FIGURES } from '@shared/scene/table/figures';
import type { Piece } from '@shared/scene/table/piece';

export interface Field {
  table: Table;
  pieces: Piece[];
}

export const RULES: TableRules = present(tableRulesOf(ruleSetOf('madison-hill')), 'tabletop');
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
    ...{ id: `${index}`, name: `Regiment ${index + 1}`, markers: [{ kind: 'ordered' }], attached: [] },
    ...{
      x: 4 + (index % 10) * 7.1,
      y: 3 + Math.floor(index / 10) * 4.66,
      facing: (index < 50 ? 183 : 3) + (index % 4),
    },
    ...{ width: 5, depth: 4, files: 5, ranks: 4, models: 20, shape: 'ranks', heroes: [] },
    figure: present(foot[index % foot.length], 'figure'),
    livery: index < 50 ? { colour: '#5a2d82', emblem: 'lion' } : { colour: '#1f5fd0', emblem: 'dolphin' },
  }));
  return { table: madisonHill().table, pieces };
}
