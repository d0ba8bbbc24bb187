import type { HouseRule } from '@shared/core/dice/roll';
import { memoized } from '@shared/core/memoized';
import { inches, percent } from '@shared/core/words';
import {
  bodyOf,
  chanceOfOrder,
  foresee,
  giveOrders,
  heroWith,
  isEngine,
  isHero,
  madisonHill,
  meleeForecast,
  missileColumn,
  nameOf,
  orderAgainst,
  orderBarred,
  orderInWords,
  orderTowards,
  pieceOf,
  volleyForecast,
  type Action,
  type TurnForecast,
  type Order,
  type State,
  type Unit,
  type Volley,
} from '@shared/games/madison-hill';
import { findUnit, unitOf, unitsOf } from '@shared/kit/forces';
import { carried, lineOf, wheeled, type Line } from '@shared/kit/line';
import { foesOf } from '@shared/kit/melee';
import { distanceTo } from '@shared/space/block';
import { distance, towards, turnBetween, type Point } from '@shared/space/pose';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { TableMark } from '../../stage/battlefield';
import { ring } from '../../table/battle/marks';
import {
  refusedPreview,
  turnInWords,
  type OrderPreview,
  type OddsSummary,
  type MoveRequest,
} from '../../table/battle/order-preview';
import { fateOdds, meleeOdds } from './odds';

export type HillOrderPreview = OrderPreview<Action>;
export interface UnitOrder {
  unit: string;
  order: Order;
}

const ARCS = { front: 'head on', left: 'in the flank', right: 'in the flank', rear: 'in the rear' };

function volleyOdds(state: State, volley: Volley, houseRules: readonly HouseRule[]): OddsSummary {
  const odds = `${volley.firepower} against ${volley.vigor}${volley.cover ? ' in cover' : ''}`;
  const title = `At ${nameOf(state, volley.target)}: ${odds}, ${missileColumn(volley, state.options)}`;
  return fateOdds(
    title,
    namingRules(houseRules, (rules) => volleyForecast(state, volley, rules)),
  );
}

/** The fight or the volley that a unit's turn leads to. */
export function forecastsFor(
  seen: TurnForecast,
  id: string,
  houseRules: readonly HouseRule[],
): OddsSummary[] {
  const volley = seen.volleys.find(({ unit }) => unit === id);
  const body = bodyOf(seen.after, unitOf(seen.after, id));
  const foes = body ? foesOf(seen.after, body) : [];
  const melee = body && namingRules(houseRules, (rules) => meleeForecast(seen.after, body.id, rules));
  const arc = seen.meetings.find(({ unit }) => unit === id)?.arc;
  const title = `Against ${foes.map(({ name }) => name).join(' and ')}${arc ? `, ${ARCS[arc]}` : ''}`;
  return [
    ...(volley ? [volleyOdds(seen.ordered, volley, houseRules)] : []),
    ...(melee ? [meleeOdds(title, melee)] : []),
  ];
}

function notesOn(
  state: State,
  seen: TurnForecast,
  { unit: id, order }: UnitOrder,
  houseRules: readonly HouseRule[],
): string[] {
  const unit = unitOf(state, id);
  const hero = isHero(unit) ? undefined : heroWith(state, unit);
  const foes = foesOf(seen.after, unitOf(seen.after, id));
  const short = order.kind === 'charge' && !foes.some((foe) => foe.id === order.target);
  return [
    ...(short
      ? [foes.length > 0 ? 'Another enemy gets in the way.' : 'It falls short, and makes one move.']
      : []),
    ...foes.filter(isEngine).map(({ name }) => `${name} will be smashed.`),
    ...(hero ? [`Obeyed ${percent(chanceOfOrder(state, unit, houseRules))} of the time.`] : []),
  ];
}

function titleOf(state: State, seen: TurnForecast, { unit: id, order }: UnitOrder): string {
  const [from, to] = [unitOf(state, id), unitOf(seen.after, id)];
  const [gone, turn] = [distance(from, to), turnBetween(from.facing, to.facing)];
  if (order.kind === 'move' && gone < 0.1 && turn !== 0) return `Wheel ${turnInWords(turn)}`;
  const moves = ['move', 'march', 'double', 'back'].includes(order.kind);
  return `${orderInWords(state, order)}${moves ? ` ${inches(gone)}` : ''}`;
}

function drafted(
  state: State,
  given: readonly [UnitOrder, ...UnitOrder[]],
  houseRules: readonly HouseRule[],
): HillOrderPreview {
  const [lead] = given;
  const leader = unitOf(state, lead.unit);
  const action: Action = { type: 'giveOrders', side: leader.side, orders: [...given] };
  const decision = giveOrders(state, leader.side, given);
  const target = 'target' in lead.order ? findUnit(state, lead.order.target) : undefined;
  const start = bodyOf(state, leader) ?? leader;
  if ('refusal' in decision)
    return refusedPreview(target ?? ('to' in lead.order ? lead.order.to : start), decision.refusal);

  const seen = foresee(state, decision.events.reduce(madisonHill.evolve, state).commands);
  const marks = given.flatMap(({ unit: id, order }): TableMark[] => {
    const [from, end] = [bodyOf(state, unitOf(state, id)) ?? start, unitOf(seen.after, id)];
    const aimed = 'target' in order ? bodyOf(state, unitOf(state, order.target)) : undefined;
    const rings: TableMark[] = aimed ? [ring(aimed.id, aimed.side === end.side ? 'good' : 'bad')] : [];
    if (aimed && order.kind !== 'charge')
      return [
        ...rings,
        { kind: 'arrow', points: [from, aimed], tone: order.kind === 'shoot' ? 'fire' : 'plain' },
      ];
    const foes = foesOf(seen.after, end).filter((foe) => seen.paths.has(foe.id));
    const tone = order.kind === 'charge' ? 'chosen' : 'plain';
    return [
      ...rings,
      ...foes.map((foe): TableMark => ({ kind: 'ghost', piece: foe.id, pose: foe, tone: 'bad' })),
      { kind: 'ghost', piece: pieceOf(seen.after, end), pose: end, tone },
      { kind: 'arrow', points: [from, ...(seen.paths.get(id) ?? [])], tone },
    ];
  });
  const one = given.length === 1;
  return {
    action,
    marks,
    at:
      lead.order.kind === 'shoot' && target
        ? target
        : (bodyOf(seen.after, unitOf(seen.after, lead.unit)) ?? start),
    title: `${titleOf(state, seen, lead)}${one ? '' : `, ${given.length} units`}`,
    notes: one ? notesOn(state, seen, lead, houseRules) : ['Each hero rolls for his own regiment.'],
    problem: null,
    forecasts: given.flatMap(({ unit }) => forecastsFor(seen, unit, houseRules)),
  };
}

/** A drag asks for the same order many times over, and the state does not change under it. */
const draftsIn = memoized((_state: State) => new Map<string, HillOrderPreview>());

export function previewOfOrders(
  state: State,
  [first, ...rest]: readonly UnitOrder[],
  houseRules: readonly HouseRule[],
): HillOrderPreview | null {
  if (!first) return null;
  const [known, key] = [draftsIn(state), JSON.stringify([first, rest])];
  const draft = known.get(key) ?? drafted(state, [first, ...rest], houseRules);
  known.set(key, draft);
  return draft;
}

function toAQuarter({ x, y }: Point): Point {
  return { x: Math.round(x * 4) / 4, y: Math.round(y * 4) / 4 };
}

function wishedOfOne(state: State, unit: Unit, moveRequest: MoveRequest): Order {
  if (moveRequest.kind === 'carry') {
    if (moveRequest.enemy !== null) return orderAgainst(unit, moveRequest.enemy);
    const host =
      isHero(unit) &&
      unitsOf(state, unit.side).find((other) => other !== unit && distanceTo(other, moveRequest.to) === 0);
    return host ? { kind: 'join', target: host.id } : orderTowards(state, unit, toAQuarter(moveRequest.to));
  }
  const facing = moveRequest.kind === 'turn' ? moveRequest.facing : unit.facing + moveRequest.degrees;
  return orderTowards(
    state,
    unit,
    towards(unit, facing, moveRequest.kind === 'march' ? moveRequest.inches : 0),
    facing,
  );
}

/** Every unit of a line keeps its place in it. */
function wishedOfLine(state: State, line: Line<Unit>, moveRequest: MoveRequest): UnitOrder[] {
  const [leader] = line;
  const facing = leader.facing + (moveRequest.kind === 'march' ? moveRequest.degrees : 0);
  const to =
    moveRequest.kind === 'carry'
      ? toAQuarter(moveRequest.to)
      : towards(leader, facing, moveRequest.kind === 'march' ? moveRequest.inches : 0);
  const poses =
    moveRequest.kind === 'wheel'
      ? wheeled(line, moveRequest.degrees)
      : line.map((unit) => carried(unit, leader, { ...to, facing }));
  return line.map((unit, index) => {
    const pose = poses[index] ?? unit;
    return { unit: unit.id, order: orderTowards(state, unit, pose, pose.facing) };
  });
}

export function previewOfMove(
  state: State,
  ids: readonly string[],
  moveRequest: MoveRequest,
  houseRules: readonly HouseRule[],
): HillOrderPreview | null {
  const bodies = [...new Set(ids.flatMap((id) => bodyOf(state, unitOf(state, id)) ?? []))];
  const heeding =
    bodies.length > 1
      ? bodies.filter((unit) => !orderBarred(state, unit, { kind: 'move', to: unit }))
      : bodies;
  const line = lineOf(heeding);
  if (!line) return null;
  const given =
    line.length === 1
      ? [{ unit: line[0].id, order: wishedOfOne(state, line[0], moveRequest) }]
      : wishedOfLine(state, line, moveRequest);
  const draft = previewOfOrders(state, given, houseRules);
  return draft?.action && moveRequest.kind === 'wheel' && given.length > 1
    ? { ...draft, title: `Wheel ${turnInWords(moveRequest.degrees)}, ${given.length} units` }
    : draft;
}
