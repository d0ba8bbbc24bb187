import { memoized } from '@shared/core/memoized';
import { counted, inches } from '@shared/core/words';
import { unitOf } from '@shared/kit/forces';
import {
  planGroupMove,
  planMarch,
  planMove,
  planPivot,
  type Ghost,
  type MovePlan,
} from '@shared/kit/march/plan-move';
import { planWheel } from '@shared/kit/march/plan-wheel';
import type { MovementRules, MarchState, MoveAction } from '@shared/kit/march/steps';
import { ARC_WORDS } from '@shared/kit/march/words';
import { distance, towards, turnBetween } from '@shared/space/pose';
import type { TableMark, MarkTone } from '../../stage/battlefield';
import { ring } from './marks';
import {
  refusedPreview,
  turnInWords,
  type OrderPreview,
  type OddsSummary,
  type MoveRequest,
} from './order-preview';

type Preview = OrderPreview<MoveAction>;

/** What a rule set has to say of a move that is being shaped. */
export interface MoveAdvice<S extends MarchState> {
  way: MovementRules<S>;
  /** The odds of a unit's charge, once the moves are made. */
  chargeOdds(state: S, unit: string, action: MoveAction): Omit<OddsSummary, 'title'> | null;
  notesOn(state: S, action: MoveAction): string[];
}

/** A drag asks for the same charge many times over, and the state does not change under it. */
const forecastsIn = memoized((_state: MarchState) => new Map<string, Omit<OddsSummary, 'title'> | null>());

function chargesOf<S extends MarchState>(
  sense: MoveAdvice<S>,
  state: S,
  ghosts: readonly Ghost[],
  action: MoveAction,
): OddsSummary[] {
  const known = forecastsIn(state);
  const contacts = JSON.stringify(ghosts.flatMap(({ unit, end, charge }) => (charge ? [unit, end] : [])));
  return ghosts.flatMap(({ unit, charge }) => {
    if (!charge) return [];
    const key = unit + contacts;
    if (!known.has(key)) known.set(key, sense.chargeOdds(state, unit, action));
    const forecast = known.get(key);
    return forecast
      ? [{ ...forecast, title: `${unitOf(state, charge.enemy).name} ${ARC_WORDS[charge.arc]}` }]
      : [];
  });
}

function titleOf(state: MarchState, ghost: Ghost): string {
  const unit = unitOf(state, ghost.unit);
  const [gone, turn] = [distance(unit, ghost.end), turnBetween(unit.facing, ghost.end.facing)];
  const pivot = `Pivot ${turnInWords(turn)}`;
  if (ghost.charge) return `Charge ${inches(gone)}`;
  if (ghost.leavesTable) return 'March off the table';
  if (turn === 0) return `Advance ${inches(gone)}`;
  return gone < 0.05 ? pivot : `${pivot}, and advance ${inches(gone)}`;
}

function drawn<S extends MarchState>(
  sense: MoveAdvice<S>,
  state: S,
  ghosts: readonly Ghost[],
  action: MoveAction,
): Omit<Preview, 'at' | 'title'> {
  const marks = ghosts.flatMap(({ unit, end, charge, stoppedBy }): TableMark[] => {
    const tone: MarkTone = charge ? 'chosen' : stoppedBy ? 'fire' : 'plain';
    return [
      { kind: 'ghost', piece: unit, pose: end, tone },
      { kind: 'arrow', points: [unitOf(state, unit), end], tone },
      ...(charge ? [ring(charge.enemy, 'bad')] : []),
    ];
  });
  const notes = sense.notesOn(state, action);
  const problem = ghosts.find(({ stoppedBy }) => stoppedBy)?.stoppedBy?.message ?? null;
  return { action, marks, notes, problem, forecasts: chargesOf(sense, state, ghosts, action) };
}

function singleMove<S extends MarchState>(
  sense: MoveAdvice<S>,
  state: S,
  id: string,
  moveRequest: Exclude<MoveRequest, { kind: 'wheel' }>,
): Preview {
  const unit = unitOf(state, id);
  const plan: MovePlan =
    moveRequest.kind === 'carry'
      ? planMove(sense.way, state, id, moveRequest.to)
      : moveRequest.kind === 'turn'
        ? planPivot(sense.way, state, id, towards(unit, moveRequest.facing, 100))
        : planMarch(sense.way, state, id, unit.facing + moveRequest.degrees, moveRequest.inches);
  if ('refusal' in plan) return refusedPreview(unit, plan.refusal, [ring(id, 'bad')]);

  const draft = { ...drawn(sense, state, [plan], plan.action), at: plan.end, title: titleOf(state, plan) };
  if (!plan.charge) {
    const spent = plan.cost === 0 ? 'Free' : `Uses ${inches(plan.cost)}`;
    // Rounded each by itself, the two could come to more than the move.
    const left = plan.cost + plan.left - Math.round(plan.cost * 10) / 10;
    draft.notes.unshift(
      plan.left < 0.1 ? `${spent}: all that is left of its move.` : `${spent}, with ${inches(left)} left.`,
    );
    if (
      moveRequest.kind === 'carry' &&
      moveRequest.enemy &&
      plan.action.orders[0]?.steps[0]?.kind !== 'face'
    ) {
      draft.problem ??= `${unitOf(state, moveRequest.enemy).name} are out of reach.`;
    }
  }
  return draft;
}

function groupMove<S extends MarchState>(
  sense: MoveAdvice<S>,
  state: S,
  ids: readonly string[],
  lead: string,
  moveRequest: Exclude<MoveRequest, { kind: 'wheel' }>,
): Preview | null {
  if (moveRequest.kind === 'turn') return null;
  const leader = unitOf(state, lead);
  const to =
    moveRequest.kind === 'carry'
      ? moveRequest.to
      : towards(leader, leader.facing + moveRequest.degrees, moveRequest.inches);
  const plan = planGroupMove(sense.way, state, ids, to, moveRequest.kind === 'march');
  if ('refusal' in plan) return refusedPreview(leader, plan.refusal);
  const { ghosts, staying, action } = plan;
  const furthest = Math.max(...ghosts.map(({ unit, end }) => distance(unitOf(state, unit), end)));
  const turning = ghosts.some(
    ({ unit, end, charge }) => !charge && end.facing !== unitOf(state, unit).facing,
  );
  const draft = drawn(sense, state, ghosts, action);
  if (furthest < distance(leader, to) - 0.5) draft.notes.push('They keep to the pace of the slowest.');
  if (staying.length > 0) draft.notes.push(`${counted(staying.length, 'unit')} cannot follow.`);
  const title = `${counted(ghosts.length, 'unit')}: ${turning ? 'pivot and ' : ''}advance ${inches(furthest)}`;
  return { ...draft, at: ghosts.find(({ unit }) => unit === lead)?.end ?? leader, title };
}

function wheel<S extends MarchState>(
  sense: MoveAdvice<S>,
  state: S,
  ids: readonly string[],
  lead: string,
  degrees: number,
): Preview {
  const at = unitOf(state, lead);
  const plan = planWheel(sense.way, state, ids, degrees);
  if ('refusal' in plan) return refusedPreview(at, plan.refusal);
  const title = `${counted(ids.length, 'unit')}: wheel ${turnInWords(plan.degrees)}`;
  const problem = plan.short && `They can wheel no further. ${plan.short}`;
  return { ...drawn(sense, state, plan.ghosts, plan.action), at, title, problem };
}

export function marchPreview<S extends MarchState>(
  sense: MoveAdvice<S>,
  state: S,
  ids: readonly string[],
  moveRequest: MoveRequest,
): Preview | null {
  const [lead] = ids;
  if (lead === undefined) return null;
  if (moveRequest.kind === 'wheel') return wheel(sense, state, ids, lead, moveRequest.degrees);
  return ids.length === 1
    ? singleMove(sense, state, lead, moveRequest)
    : groupMove(sense, state, ids, lead, moveRequest);
}
