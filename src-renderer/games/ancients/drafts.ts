import type { HouseRule } from '@shared/core/dice/roll';
import { counted, inches } from '@shared/core/words';
import { distance, towards, turnBetween } from '@shared/field/pose';
import { remembered } from '@shared/field/terrain';
import {
  meleeForecast,
  moveUnits,
  planGroupMove,
  planMarch,
  planMove,
  planPivot,
  planWheel,
  unitOf,
  type Action,
  type Ghost,
  type MeleeForecast,
  type MoveAction,
  type MovePlan,
  type State,
} from '@shared/rules/ancients';
import { namingRules, type Named } from '@shared/workshop/odds/named-rules';
import type { Mark, Tone } from '../../stage/battlefield/types';
import {
  refusedDraft,
  turnInWords,
  type Draft as TableDraft,
  type Forecast,
  type Wish,
} from '../table/draft';

type Draft = TableDraft<Action>;

const ARCS = { front: 'head on', left: 'in the flank', right: 'in the flank', rear: 'in the rear' };

/** A drag asks for the same charge many times over, and the state does not change under it. */
const forecastsIn = remembered((_state: State) => new Map<string, Named<MeleeForecast> | null>());

export function meleeOdds(
  title: string,
  { win, draw, lose, exact, withRules }: Named<MeleeForecast>,
): Forecast {
  const shares: Forecast['shares'] = [
    { label: 'Win', chance: win, tone: 'good' },
    { label: 'Draw', chance: draw, tone: 'plain' },
    { label: 'Lose', chance: lose, tone: 'bad' },
  ];
  return { title, shares, exact, withRules };
}

function chargesOf(
  state: State,
  ghosts: readonly Ghost[],
  action: MoveAction,
  rules: readonly HouseRule[],
): Forecast[] {
  const known = forecastsIn(state);
  const contacts = JSON.stringify(ghosts.flatMap(({ unit, end, charge }) => (charge ? [unit, end] : [])));
  return ghosts.flatMap(({ unit, charge }) => {
    if (!charge) return [];
    const key = unit + contacts;
    if (!known.has(key))
      known.set(
        key,
        namingRules(rules, (watched) => meleeForecast(state, unit, action, watched)),
      );
    const forecast = known.get(key);
    const title = `${unitOf(state, charge.enemy).name} ${ARCS[charge.arc]}`;
    if (!forecast) return [];
    const note = `Average losses: ${forecast.enemyLosses.toFixed(1)} theirs, ${forecast.losses.toFixed(1)} yours.`;
    return [{ ...meleeOdds(title, forecast), note }];
  });
}

function titleOf(state: State, ghost: Ghost): string {
  const unit = unitOf(state, ghost.unit);
  const [gone, turn] = [distance(unit, ghost.end), turnBetween(unit.facing, ghost.end.facing)];
  const pivot = `Pivot ${turnInWords(turn)}`;
  if (ghost.charge) return `Charge ${inches(gone)}`;
  if (ghost.leavesTable) return 'March off the table';
  if (turn === 0) return `Advance ${inches(gone)}`;
  return gone < 0.05 ? pivot : `${pivot}, and advance ${inches(gone)}`;
}

function drawn(
  state: State,
  ghosts: readonly Ghost[],
  action: MoveAction,
  rules: readonly HouseRule[],
): Omit<Draft, 'at' | 'title'> {
  const marks = ghosts.flatMap(({ unit, end, charge, stoppedBy }): Mark[] => {
    const tone: Tone = charge ? 'chosen' : stoppedBy ? 'fire' : 'plain';
    return [
      { kind: 'ghost', piece: unit, pose: end, tone },
      { kind: 'arrow', points: [unitOf(state, unit), end], tone },
      ...(charge ? [{ kind: 'ring', piece: charge.enemy, tone: 'bad' } as const] : []),
    ];
  });
  const moved = moveUnits(state, action.side, action.orders);
  const notes = ('events' in moved ? moved.events : []).flatMap((event) =>
    event.type === 'skirmishersCharged' ? [`${unitOf(state, event.unit).name} may evade.`] : [],
  );
  const problem = ghosts.find(({ stoppedBy }) => stoppedBy)?.stoppedBy?.message ?? null;
  return { action, marks, notes, problem, forecasts: chargesOf(state, ghosts, action, rules) };
}

function singleMove(
  state: State,
  id: string,
  wish: Exclude<Wish, { kind: 'wheel' }>,
  rules: readonly HouseRule[],
): Draft {
  const unit = unitOf(state, id);
  const plan: MovePlan =
    wish.kind === 'carry'
      ? planMove(state, id, wish.to)
      : wish.kind === 'turn'
        ? planPivot(state, id, towards(unit, wish.facing, 100))
        : planMarch(state, id, unit.facing + wish.degrees, wish.inches);
  if ('refusal' in plan) return refusedDraft(unit, plan.refusal, [{ kind: 'ring', piece: id, tone: 'bad' }]);

  const draft = { ...drawn(state, [plan], plan.action, rules), at: plan.end, title: titleOf(state, plan) };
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

function groupMove(
  state: State,
  ids: readonly string[],
  lead: string,
  wish: Exclude<Wish, { kind: 'wheel' }>,
  rules: readonly HouseRule[],
): Draft | null {
  if (wish.kind === 'turn') return null;
  const leader = unitOf(state, lead);
  const to = wish.kind === 'carry' ? wish.to : towards(leader, leader.facing + wish.degrees, wish.inches);
  const plan = planGroupMove(state, ids, to, wish.kind === 'march');
  if ('refusal' in plan) return refusedDraft(leader, plan.refusal);
  const { ghosts, staying, action } = plan;
  const furthest = Math.max(...ghosts.map(({ unit, end }) => distance(unitOf(state, unit), end)));
  const turning = ghosts.some(
    ({ unit, end, charge }) => !charge && end.facing !== unitOf(state, unit).facing,
  );
  const draft = drawn(state, ghosts, action, rules);
  if (furthest < distance(leader, to) - 0.5) draft.notes.push('They keep to the pace of the slowest.');
  if (staying.length > 0) draft.notes.push(`${counted(staying.length, 'unit')} cannot follow.`);
  const title = `${counted(ghosts.length, 'unit')}: ${turning ? 'pivot and ' : ''}advance ${inches(furthest)}`;
  return { ...draft, at: ghosts.find(({ unit }) => unit === lead)?.end ?? leader, title };
}

function wheel(
  state: State,
  ids: readonly string[],
  lead: string,
  degrees: number,
  rules: readonly HouseRule[],
): Draft {
  const at = unitOf(state, lead);
  const plan = planWheel(state, ids, degrees);
  if ('refusal' in plan) return refusedDraft(at, plan.refusal);
  const title = `${counted(ids.length, 'unit')}: wheel ${turnInWords(plan.degrees)}`;
  const problem = plan.short && `They can wheel no further. ${plan.short}`;
  return { ...drawn(state, plan.ghosts, plan.action, rules), at, title, problem };
}

export function draftOf(
  state: State,
  ids: readonly string[],
  wish: Wish,
  rules: readonly HouseRule[],
): Draft | null {
  const [lead] = ids;
  if (lead === undefined) return null;
  if (wish.kind === 'wheel') return wheel(state, ids, lead, wish.degrees, rules);
  return ids.length === 1 ? singleMove(state, lead, wish, rules) : groupMove(state, ids, lead, wish, rules);
}
