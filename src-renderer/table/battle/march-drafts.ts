import { remembered } from '@shared/core/remembered';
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
import type { Mark, Tone } from '../../stage/battlefield/types';
import {
  refusedDraft,
  turnInWords,
  type Draft as TableDraft,
  type Forecast,
  type MoveRequest,
} from './draft';
import { ring } from './marks';

type Draft = TableDraft<MoveAction>;

/** What a rule set has to say of a move that is being shaped. */
export interface Sense<S extends MarchState> {
  way: MovementRules<S>;
  /** The odds of a unit's charge, once the moves are made. */
  chargeOdds(state: S, unit: string, action: MoveAction): Omit<Forecast, 'title'> | null;
  notesOn(state: S, action: MoveAction): string[];
}

/** A drag asks for the same charge many times over, and the state does not change under it. */
const forecastsIn = remembered((_state: MarchState) => new Map<string, Omit<Forecast, 'title'> | null>());

function chargesOf<S extends MarchState>(
  sense: Sense<S>,
  state: S,
  ghosts: readonly Ghost[],
  action: MoveAction,
): Forecast[] {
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
  sense: Sense<S>,
  state: S,
  ghosts: readonly Ghost[],
  action: MoveAction,
): Omit<Draft, 'at' | 'title'> {
  const marks = ghosts.flatMap(({ unit, end, charge, stoppedBy }): Mark[] => {
    const tone: Tone = charge ? 'chosen' : stoppedBy ? 'fire' : 'plain';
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
  sense: Sense<S>,
  state: S,
  id: string,
  wish: Exclude<MoveRequest, { kind: 'wheel' }>,
): Draft {
  const unit = unitOf(state, id);
  const plan: MovePlan =
    wish.kind === 'carry'
      ? planMove(sense.way, state, id, wish.to)
      : wish.kind === 'turn'
        ? planPivot(sense.way, state, id, towards(unit, wish.facing, 100))
        : planMarch(sense.way, state, id, unit.facing + wish.degrees, wish.inches);
  if ('refusal' in plan) return refusedDraft(unit, plan.refusal, [ring(id, 'bad')]);

  const draft = { ...drawn(sense, state, [plan], plan.action), at: plan.end, title: titleOf(state, plan) };
  if (!plan.charge) {
    const spent = plan.cost === 0 ? 'Free' : `Uses ${inches(plan.cost)}`;
    // Rounded each by itself, the two could come to more than the move.
    const left = plan.cost + plan.left - Math.round(plan.cost * 10) / 10;
    draft.notes.unshift(
      plan.left < 0.1 ? `${spent}: all that is left of its move.` : `${spent}, with ${inches(left)} left.`,
    );
    if (wish.kind === 'carry' && wish.enemy && plan.action.orders[0]?.steps[0]?.kind !== 'face') {
      draft.problem ??= `${unitOf(state, wish.enemy).name} are out of reach.`;
    }
  }
  return draft;
}

function groupMove<S extends MarchState>(
  sense: Sense<S>,
  state: S,
  ids: readonly string[],
  lead: string,
  wish: Exclude<MoveRequest, { kind: 'wheel' }>,
): Draft | null {
  if (wish.kind === 'turn') return null;
  const leader = unitOf(state, lead);
  const to = wish.kind === 'carry' ? wish.to : towards(leader, leader.facing + wish.degrees, wish.inches);
  const plan = planGroupMove(sense.way, state, ids, to, wish.kind === 'march');
  if ('refusal' in plan) return refusedDraft(leader, plan.refusal);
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
  sense: Sense<S>,
  state: S,
  ids: readonly string[],
  lead: string,
  degrees: number,
): Draft {
  const at = unitOf(state, lead);
  const plan = planWheel(sense.way, state, ids, degrees);
  if ('refusal' in plan) return refusedDraft(at, plan.refusal);
  const title = `${counted(ids.length, 'unit')}: wheel ${turnInWords(plan.degrees)}`;
  const problem = plan.short && `They can wheel no further. ${plan.short}`;
  return { ...drawn(sense, state, plan.ghosts, plan.action), at, title, problem };
}

export function marchDraft<S extends MarchState>(
  sense: Sense<S>,
  state: S,
  ids: readonly string[],
  wish: MoveRequest,
): Draft | null {
  const [lead] = ids;
  if (lead === undefined) return null;
  if (wish.kind === 'wheel') return wheel(sense, state, ids, lead, wish.degrees);
  return ids.length === 1 ? singleMove(sense, state, lead, wish) : groupMove(sense, state, ids, lead, wish);
}
