import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { memoized } from '@shared/core/memoized';
import { present } from '@shared/core/refusal';
import { viewOf } from '@shared/core/rules/play';
import type { Scenario } from '@shared/core/scenario';
import { best } from '@shared/core/totals';
import { isFighting, type TableState, type TableUnit } from '@shared/kit/forces';
import { foesOf } from '@shared/kit/melee';
import { tableRulesOf, type TableRules } from '@shared/kit/rule-sets/table-rule-set';
import { box, type Picture } from '@shared/scene/shapes';
import { battlePicture } from '@shared/scene/table/battle';
import { paradePicture } from '@shared/scene/table/parade';
import { clamp, distance, type Point } from '@shared/space/pose';
import { isOnePageGame, useCatalog } from '../../client/catalog';

/** The share of the table's width that a picture takes in, and its proportions. */
const CROP = { share: 0.4, least: 16, aspect: 19 / 12 };
/** The lines have met when this many units are in melee, or at the latest on this turn. */
const MET = { units: 4, turn: 5 };

function engaged(state: TableState): TableUnit[] {
  return state.units.filter((unit) => foesOf(state, unit).length > 0);
}

function firstClash(rules: TableRules, scenario: Scenario): TableState {
  const dice = seededDice('picture');
  let state = startingState(rules, scenario);
  for (let pending = rules.pending(state); pending.kind !== 'over'; pending = rules.pending(state)) {
    const side = pending.kind === 'choice' ? pending.sides[0] : undefined;
    const inMelee = engaged(state).length;
    if (state.turn > MET.turn || inMelee >= (state.turn < MET.turn ? MET.units : 1)) break;
    const decision = side
      ? rules.decide(state, rules.drilled(viewOf(rules, state, side), side, dice), dice)
      : { events: rules.step(state, dice) };
    if ('refusal' in decision) break;
    state = decision.events.reduce(rules.evolve, state);
  }
  return state;
}

/** Where the enemy starts hidden, a clash would show where he lies, so it is the ground alone: either side may be his. */
function unspoiled(rules: TableRules, scenario: Scenario): TableState {
  const start = startingState(rules, scenario);
  const seen = viewOf(rules, start, null);
  return seen.units.some(({ status }) => status === 'hidden') ? seen : firstClash(rules, scenario);
}

function paradeOf(rules: TableRules, scenario: Scenario): Picture {
  const state = startingState(rules, scenario);
  const armies = Map.groupBy(rules.tabletop.pieces(state), ({ livery }) => livery.colour);
  return paradePicture(state.table.cloth, [...armies.values()]);
}

/**
 * The thick of a scenario's first clash, played by the rules and always with the same dice. The shelf's games are
 * shown many at once and the computer would have to learn each, so they have a parade of their figures instead.
 */
export const scenarioPicture = memoized((scenario: Scenario): Picture => {
  const rules = present(tableRulesOf(useCatalog().ruleSet(scenario.rules)), 'tabletop');
  if (isOnePageGame(scenario.rules)) return paradeOf(rules, scenario);
  const state = unspoiled(rules, scenario);
  const { table } = state;
  const width = Math.min(
    Math.max(CROP.least, table.width * CROP.share),
    table.width,
    table.depth * CROP.aspect,
  );
  const depth = width / CROP.aspect;
  const fighting = engaged(state);
  const units = fighting.length > 0 ? fighting : state.units.filter(isFighting);
  const middle = { x: table.width / 2, y: table.depth / 2 };
  const crowds = units.map((unit) => units.filter((other) => distance(unit, other) < width / 2));
  const crowd: readonly Point[] = best(crowds, ({ length }) => length) ?? [middle];
  const start = (axis: 'x' | 'y', length: number, limit: number): number =>
    clamp(crowd.reduce((sum, unit) => sum + unit[axis] / crowd.length, 0) - length / 2, 0, limit - length);
  const crop = box(start('x', width, table.width), start('y', depth, table.depth), width, depth);
  return battlePicture(table, rules.tabletop.pieces(state), crop);
});
