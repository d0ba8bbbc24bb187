import type { HouseRule } from '@shared/core/dice/roll';
import { memoized } from '@shared/core/memoized';
import { best, total } from '@shared/core/totals';
import { counted, inches } from '@shared/core/words';
import { meleeForecast } from '@shared/games/raygun/forecasts';
import { coverOf } from '@shared/games/raygun/rules/attacks';
import { evolve } from '@shared/games/raygun/rules/evolve';
import { targetsOf } from '@shared/games/raygun/rules/fire';
import { charge } from '@shared/games/raygun/rules/melee';
import { afterOrder, LEAST_MOVE, moveLeft, orderTowards, stride } from '@shared/games/raygun/rules/movement';
import type { Action, Order, State, Unit } from '@shared/games/raygun/rules/state';
import { TABLETOP } from '@shared/games/raygun/tabletop';
import { enemiesOf, unitOf } from '@shared/kit/forces';
import { pieceAmong } from '@shared/scene/table/piece';
import { gapBetween } from '@shared/space/block';
import { bearing, distance, seenFrom, towards, turnBetween, type Point } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';
import { fightOdds } from '../../table/battle/fight-odds';
import { ring } from '../../table/battle/marks';
import {
  refusedPreview,
  turnInWords,
  type OrderPreview,
  type OddsSummary,
  type MoveRequest,
} from '../../table/battle/order-preview';

type Preview = OrderPreview<Action>;

/** What awaits a unit where its move would end. */
function notesOn(after: State, unit: Unit): string[] {
  const nearest = best(enemiesOf(after, unit.side), (enemy) => -gapBetween(unit, enemy));
  const [cover, left] = [coverOf(after, unit, nearest), moveLeft(after, unit)];
  const { assaultRange, chargeReach } = after.options;
  const gap = nearest ? gapBetween(unit, nearest) : Infinity;
  const targets = targetsOf(after, unit, 'shooting').length;
  const close = [gap <= assaultRange && 'Assault Fire', gap <= chargeReach && 'it may charge'].filter(
    Boolean,
  );
  return [
    left < LEAST_MOVE ? 'All that is left of its move.' : `${inches(left)} left.`,
    ...(cover ? [`In ${cover} cover.`] : []),
    close.length > 0
      ? `${inches(gap)} from ${nearest?.name}: ${close.join(', then ')}.`
      : `${targets === 0 ? 'No target' : counted(targets, 'target')} from there.`,
  ];
}

/** Why a unit cannot even set off as it is asked. */
function hindered(state: State, unit: Unit, order: Order): Preview | null {
  const tried = stride(state, unit, order);
  return 'refusal' in tried ? refusedPreview(unit, tried.refusal, [ring(unit.id, 'bad')]) : null;
}

/** All go the same way as the first, each as far as it can. */
export function movePreview(
  state: State,
  units: readonly [Unit, ...Unit[]],
  moveRequest: MoveRequest,
): Preview | null {
  const [lead] = units;
  const goal: Point =
    moveRequest.kind === 'carry'
      ? moveRequest.to
      : moveRequest.kind === 'march'
        ? towards(lead, lead.facing + moveRequest.degrees, moveRequest.inches)
        : lead;
  const [heading, wanted] = [bearing(lead, goal), distance(lead, goal)];
  const turn =
    moveRequest.kind === 'turn' ? turnBetween(lead.facing, moveRequest.facing) : moveRequest.degrees;
  const asked = ({ id, facing }: Unit, length: number): Order => ({
    unit: id,
    heading,
    inches: length,
    facing: length > 0 ? facing : facing + turn,
  });
  const ahead = (unit: Unit): number => seenFrom({ ...lead, facing: heading }, unit).ahead;

  let after = state;
  const orders = units
    .toSorted((a, b) => ahead(b) - ahead(a))
    .flatMap((unit) => {
      const order = wanted > 0 ? orderTowards(after, unit, towards(unit, heading, wanted)) : asked(unit, 0);
      const moved = order && afterOrder(after, order);
      after = moved ?? after;
      return order && moved ? [order] : [];
    });
  if (orders.length === 0) return hindered(state, lead, asked(lead, Math.min(wanted, 2 * LEAST_MOVE)));

  const pieces = TABLETOP.pieces(after);
  const marks = orders.flatMap(({ unit: id, inches: length }): TableMark[] => {
    const end = unitOf(after, id);
    const ghost: TableMark = { kind: 'ghost', piece: pieceAmong(pieces, id) ?? id, pose: end, tone: 'plain' };
    return length > 0 ? [ghost, { kind: 'arrow', points: [unitOf(state, id), end], tone: 'plain' }] : [ghost];
  });
  const [end, furthest] = [unitOf(after, lead.id), Math.max(...orders.map((order) => order.inches))];
  const doing =
    end.status === 'left'
      ? 'Leave the table'
      : furthest > 0
        ? `Move ${inches(furthest)}`
        : `Turn ${turnInWords(turn)}`;
  const staying = total(units, ({ id }) => Number(!orders.some(({ unit }) => unit === id)));
  const alone = units.length === 1 && end.status === 'fighting';
  return {
    action: { type: 'move', side: lead.side, orders },
    marks,
    at: end,
    problem: null,
    forecasts: [],
    title: units.length > 1 ? `${counted(orders.length, 'unit')}: ${doing.toLowerCase()}` : doing,
    notes: alone ? notesOn(after, end) : staying > 0 ? [`${counted(staying, 'unit')} cannot follow.`] : [],
  };
}

/** A drag asks for the same charge many times over, and the state does not change under it. */
const forecastsIn = memoized((_state: State) => new Map<string, OddsSummary | null>());

export function chargePreview(
  state: State,
  unit: Unit,
  moveRequest: MoveRequest,
  houseRules: readonly HouseRule[],
): Preview {
  if (moveRequest.kind !== 'carry' || moveRequest.enemy === null)
    return refusedPreview(unit, {
      code: 'no-enemy',
      message: 'Movement is over. Drop it on an enemy to charge.',
    });
  const enemy = unitOf(state, moveRequest.enemy);
  const moved = charge(state, unit, enemy);
  if ('refusal' in moved) return refusedPreview(enemy, moved.refusal, [ring(enemy.id, 'bad')]);
  const [known, key] = [forecastsIn(state), `${unit.id} ${enemy.id}`];
  if (!known.has(key)) known.set(key, fightOdds(meleeForecast, evolve(state, moved), unit.id, houseRules));
  const forecast = known.get(key);
  return {
    action: { type: 'charge', side: unit.side, unit: unit.id, target: enemy.id },
    marks: [
      { kind: 'ghost', piece: unit.id, pose: moved.to, tone: 'chosen' },
      { kind: 'arrow', points: [unit, moved.to], tone: 'chosen' },
      ring(enemy.id, 'bad'),
    ],
    at: moved.to,
    title: `Charge ${inches(gapBetween(unit, enemy))}`,
    notes: [],
    problem: null,
    forecasts: forecast ? [{ ...forecast, title: enemy.name }] : [],
  };
}
