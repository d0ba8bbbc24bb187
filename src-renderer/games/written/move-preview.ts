import type { HouseRule } from '@shared/core/dice/roll';
import { best } from '@shared/core/totals';
import { counted, sentenceCase } from '@shared/core/words';
import type { MoveRule } from '@shared/engine/file/game';
import { lengthOf } from '@shared/engine/rules/deeds';
import { planMoves, type MoveWish } from '@shared/engine/rules/move-plan';
import { attacksAfterMoving } from '@shared/engine/rules/offers';
import { targetsOf } from '@shared/engine/rules/targets';
import type { Referee } from '@shared/engine/rules/referee';
import type { Action, State, Unit } from '@shared/engine/rules/state';
import { chanceOfAttempt } from '@shared/engine/shown/forecast';
import { findUnit, unitOf } from '@shared/kit/forces';
import { lineOf, wheeled } from '@shared/kit/line';
import { distance, turnBetween } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';
import { ring } from '../../table/battle/marks';
import {
  refusedPreview,
  turnInWords,
  type MoveRequest,
  type OddsSummary,
  type OrderPreview,
} from '../../table/battle/order-preview';
import { attemptInWords, oddsOfAction } from './odds';

export interface MoveContext {
  referee: Referee;
  state: State;
  houseRules: readonly HouseRule[];
  picked: string | null;
  turned: number;
}

function wishOf(
  { state, turned }: MoveContext,
  units: readonly Unit[],
  request: MoveRequest,
): MoveWish | null {
  const line = lineOf(units);
  if (!line || request.kind === 'march') return null;
  if (request.kind === 'wheel') return { kind: 'poses', poses: wheeled(line, request.degrees) };
  if (request.kind === 'turn')
    return { kind: 'poses', poses: [{ x: line[0].x, y: line[0].y, facing: request.facing }] };
  return {
    kind: 'towards',
    to: request.to,
    enemy: findUnit(state, request.enemy ?? '') ?? null,
    degrees: request.degrees + turned,
  };
}

/** What the unit could attack from where it ends, and the odds of the best of that. */
function prospectsAt(
  { referee, state, houseRules }: MoveContext,
  moved: Unit,
  wanted: string | null,
): { targets: string[]; odds: OddsSummary[] } {
  const there = { ...state, units: state.units.map((unit) => (unit.id === moved.id ? moved : unit)) };
  const shots = attacksAfterMoving(referee, there, moved).flatMap((attack) =>
    targetsOf(referee, there, attack, moved).map((target) => ({ attack, target })),
  );
  const nearest = best(
    shots,
    ({ target }) => Number(target.id === wanted) * 1000 - distance(moved, target),
  )?.target;
  const odds = shots
    .filter(({ target }) => target === nearest)
    .map(({ attack, target }) => oddsOfAction(referee, state, attack, moved, target, houseRules));
  const chief = best(odds, ({ dealt, taken }) => dealt - taken);
  return {
    targets: [...new Set(shots.map(({ target }) => target.id))],
    odds: chief
      ? [{ ...chief, title: `From there: ${chief.title.charAt(0).toLowerCase()}${chief.title.slice(1)}` }]
      : [],
  };
}

function titleOf({ referee, state }: MoveContext, action: MoveRule, unit: Unit, end: Unit): string {
  const ground = referee.groundOf(state.table);
  if (distance(unit, end) < 0.05) return `Turn ${turnInWords(turnBetween(unit.facing, end.facing))}`;
  return `${sentenceCase(action.name)} ${ground.lengthInWords(state.table.grid ? ground.distance(unit, end) : distance(unit, end))}`;
}

/** What would come of dragging some units, or of pointing at a place for them. */
export function movePreview(
  context: MoveContext,
  ids: readonly string[],
  request: MoveRequest,
): OrderPreview<Action> | null {
  const { referee, state, picked } = context;
  const units = ids.map((id) => unitOf(state, id));
  const [[lead], wish] = [units, wishOf(context, units, request)];
  if (!lead || !wish) return null;
  const plan = planMoves(referee, state, units, wish, picked);
  if ('refusal' in plan) return refusedPreview(lead, plan.refusal, [ring(lead.id, 'bad')]);
  const { action, moves, after, shortfall } = plan;
  const ends = moves.map(({ unit }) => unitOf(after, unit));
  const end = ends.find(({ id }) => id === lead.id) ?? ends[0] ?? lead;
  const { targets, odds } = prospectsAt(
    context,
    end,
    wish.kind === 'towards' ? (wish.enemy?.id ?? null) : null,
  );
  const marks = moves.flatMap(({ unit, to, path }): TableMark[] => [
    { kind: 'ghost', piece: unit, pose: to, tone: 'plain' },
    { kind: 'arrow', points: [unitOf(state, unit), ...path], tone: 'plain' },
  ]);
  const terrain = referee
    .groundOf(state.table)
    .siteAt(end)
    .rules.map(({ name, tags }) => [name, ...tags].join(': '));
  const attempt = chanceOfAttempt(
    referee,
    state,
    action,
    lead,
    null,
    context.houseRules,
    lengthOf(referee, state, lead, end),
  );
  const notes = [
    ...(attempt === null ? [] : [attemptInWords(attempt)]),
    ...(terrain.length > 0 && moves.length === 1 ? [`${sentenceCase(terrain.join('; '))}.`] : []),
    ...(end.status === 'left' ? ['It leaves the table.'] : []),
    ...(moves.length < units.length
      ? [`${counted(units.length - moves.length, 'unit')} cannot follow.`]
      : []),
  ];
  const title = titleOf(context, action, unitOf(state, end.id), end);
  return {
    action: {
      type: 'reposition',
      side: lead.side,
      action: action.name,
      moves: moves.map(({ unit, to }) => ({
        unit,
        to,
        ...(action.followUp !== null && wish.kind === 'towards' && wish.enemy && { target: wish.enemy.id }),
      })),
    },
    marks: [...marks, ...(moves.length === 1 ? targets : []).map((id) => ring(id, 'fire'))],
    at: end,
    title: moves.length > 1 ? `${counted(moves.length, 'unit')}: ${title.toLowerCase()}` : title,
    notes,
    // One that has come within range of the enemy that it was sent at has not fallen short.
    problem: wish.kind === 'towards' && targets.includes(wish.enemy?.id ?? '') ? null : shortfall,
    forecasts: moves.length === 1 ? odds : [],
  };
}
