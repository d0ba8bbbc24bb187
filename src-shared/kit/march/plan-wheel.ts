import { refuse } from '../../core/rules/rules';
import { distance, roundInches } from '../../space/pose';
import { findUnit, isFighting } from '../forces';
import { legsOf, lineOf, wheeled, wingOf, type Line } from '../line';
import { tryMove } from './best-move';
import { ghostOf, outOfTurn, type Ghost } from './plan-move';
import type { MovementRules, MarchState, MoveAction, Refusing, Step, UnitIn } from './steps';

/** `short` is why the line cannot wheel as far as it was asked. */
export type WheelPlan =
  { action: MoveAction; ghosts: Ghost[]; degrees: number; short: string | null } | Refusing;

const MOST_WHEEL = 90;

function advance(inches: number): Step[] {
  return inches < 0.05 ? [] : [{ kind: 'advance', inches: roundInches(inches) }];
}

/** The outermost goes first, to make room for the rest. */
function wheelBy<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  line: Line<UnitIn<S>>,
  degrees: number,
): WheelPlan {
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
    const move = tryMove(way, state, unit, [
      ...advance(before),
      { kind: 'pivot', degrees },
      ...advance(after),
    ]);
    if ('refusal' in move)
      return { refusal: { ...move.refusal, message: `${unit.name}: ${move.refusal.message}` } };
    action.orders.push({ unit: unit.id, steps: move.steps });
    ghosts.push(ghostOf(way, state, unit, move));
    state = way.evolve(state, move.moved);
  }
  return { action, ghosts, degrees, short: null };
}

/**
 * Wheels a line about its inner unit, as far as all of it can. The rules know only pivots and straight moves, so
 * each unit advances, pivots once and advances again, and pays as usual.
 */
export function planWheel<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  unitIds: readonly string[],
  degrees: number,
): WheelPlan {
  const line = lineOf(unitIds.flatMap((id) => findUnit(view, id) ?? []).filter(isFighting));
  if (!line) return refuse('not-your-unit', 'That unit is not on the table.', 'movement');
  const refused = outOfTurn(way, view, line[0].side);
  if (refused) return refused;
  let hindrance: Refusing | null = null;
  for (let turn = Math.min(MOST_WHEEL, Math.abs(Math.round(degrees))); turn > 0; turn--) {
    const plan = wheelBy(way, view, line, turn * Math.sign(degrees));
    if (!('refusal' in plan)) return { ...plan, short: hindrance && hindrance.refusal.message };
    hindrance = plan;
  }
  return hindrance ?? refuse('no-move', 'A wheel must change its facing.', 'movement');
}
