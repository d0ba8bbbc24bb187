import { refuse } from '../../../core/rule-set';
import { legsOf, lineOf, wheeled, wingOf, type Line } from '../../../field/line';
import { distance, roundInches } from '../../../field/pose';
import type { Step } from '../actions';
import { evolve } from '../evolve';
import type { Refusing } from '../march';
import { findUnit, isFighting, type State, type Unit } from '../state';
import { outOfTurn } from '../turn';
import { tryMove } from './best-move';
import { ghostOf, type Ghost, type MoveAction } from './plan-move';

/** `short` is why the line cannot wheel as far as it was asked. */
export type WheelPlan =
  { action: MoveAction; ghosts: Ghost[]; degrees: number; short: string | null } | Refusing;

const MOST_WHEEL = 90;

function advance(inches: number): Step[] {
  return inches < 0.05 ? [] : [{ kind: 'advance', inches: roundInches(inches) }];
}

/** The outermost goes first, to make room for the rest. */
function wheelBy(view: State, line: Line<Unit>, degrees: number): WheelPlan {
  const hinge = wingOf(line, degrees);
  const ends = wheeled(line, degrees, hinge);
  const legs = line
    .map((unit, index) => ({ unit, legs: legsOf(unit, ends[index] ?? unit) }))
    .sort((a, b) => distance(b.unit, hinge) - distance(a.unit, hinge));
  const action: MoveAction = { type: 'move', side: hinge.side, orders: [] };
  const ghosts: Ghost[] = [];
  let state = view;
  for (const {
    unit,
    legs: [before, after],
  } of legs) {
    const move = tryMove(state, unit, [...advance(before), { kind: 'pivot', degrees }, ...advance(after)]);
    if ('refusal' in move)
      return { refusal: { ...move.refusal, message: `${unit.name}: ${move.refusal.message}` } };
    action.orders.push({ unit: unit.id, steps: move.steps });
    ghosts.push(ghostOf(state, unit, move));
    state = evolve(state, move.moved);
  }
  return { action, ghosts, degrees, short: null };
}

/**
 * Wheels a line about its inner unit, as far as all of it can. The rules know only pivots and straight moves, so
 * each unit advances, pivots once and advances again, and pays as usual.
 */
export function planWheel(view: State, unitIds: readonly string[], degrees: number): WheelPlan {
  const line = lineOf(unitIds.flatMap((id) => findUnit(view, id) ?? []).filter(isFighting));
  if (!line) return refuse('not-your-unit', 'That unit is not on the table.', 'movement');
  const refused = outOfTurn(view, line[0].side, 'movement');
  if (refused) return refused;
  let hindrance: Refusing | null = null;
  for (let turn = Math.min(MOST_WHEEL, Math.abs(Math.round(degrees))); turn > 0; turn--) {
    const plan = wheelBy(view, line, turn * Math.sign(degrees));
    if (!('refusal' in plan)) return { ...plan, short: hindrance && hindrance.refusal.message };
    hindrance = plan;
  }
  return hindrance ?? refuse('no-move', 'A wheel must change its facing.', 'movement');
}
