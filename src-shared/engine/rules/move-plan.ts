// Turns a player's rough wish for some units into moves that the rules will accept.
import { refuse } from '../../core/rules/rules';
import { best } from '../../core/totals';
import { enemiesOf, unitOf } from '../../kit/forces';
import { settled } from '../../space/grid';
import { bearing, distance, seenFrom, type Point, type Pose } from '../../space/pose';
import type { MoveRule } from '../file/game';
import { Recorder } from './evolve';
import { actionRefusal, actsAlone, endRefusal, offersTo, type Refusing } from './offers';
import { moveUnit, readyUnit } from './orders';
import type { Referee } from './referee';
import type { State, Unit } from './state';

export type MoveWish =
  /** The first unit goes towards a point, or at an enemy, and the rest keep their places by it. `degrees` turn it as it ends. */
  | { kind: 'towards'; to: Point; enemy: Unit | null; degrees: number }
  | { kind: 'poses'; poses: readonly Pose[] };

export interface MovePlan {
  action: MoveRule;
  moves: { unit: string; to: Pose; path: Pose[] }[];
  after: State;
  /** Why the first unit does not get all that was wished for it. */
  shortfall: string | null;
}

/** On open ground, a unit that is put down this near an enemy's edge is squared up to it. */
const SNAP = 1;

function allowanceFor(referee: Referee, state: State, unit: Unit, action: MoveRule): number {
  const offer = offersTo(referee, state, unit).find((it) => it.action === action);
  return offer && 'allowance' in offer ? offer.allowance : 0;
}

/** Alone, it turns to the nearest enemy as it ends, unless it stays where it is. */
function poseWanted(referee: Referee, state: State, unit: Unit, to: Point, degrees: number): Pose {
  const { x, y } = settled(state.table, { x: to.x, y: to.y, facing: 0 });
  if (!referee.game.facing) return { x, y, facing: unit.facing };
  const enemy =
    distance(unit, { x, y }) > 0.3 ? best(enemiesOf(state, unit.side), (it) => -distance(to, it)) : undefined;
  return {
    x,
    y,
    facing: (enemy && distance(enemy, { x, y }) > 0.1 ? bearing({ x, y }, enemy) : unit.facing) + degrees,
  };
}

function planAlone(
  referee: Referee,
  state: State,
  unit: Unit,
  action: MoveRule,
  wish: MoveWish,
): { to: Pose; shortfall: string | null } {
  const [ground, mover, allowance] = [
    referee.groundOf(state.table),
    referee.moverOf(state, unit),
    allowanceFor(referee, state, unit, action),
  ];
  const isLegal = (to: Pose): boolean =>
    'to' in ground.route(mover, to, allowance) && !endRefusal(referee, state, unit, action, to);
  const wanted =
    wish.kind === 'poses' ? (wish.poses[0] ?? unit) : poseWanted(referee, state, unit, wish.to, wish.degrees);
  if (wish.kind === 'towards') {
    const near = state.table.grid || wish.degrees !== 0 ? [] : enemiesOf(state, unit.side);
    const closing = (wish.enemy ? [wish.enemy] : near).flatMap((enemy) =>
      ground.contacts(mover, enemy, allowance),
    );
    const contact = best(
      closing.filter((to) => (wish.enemy || distance(to, wanted) < SNAP) && isLegal(to)),
      (to) =>
        -distance(to, wish.enemy && wish.to === wish.enemy ? unit : wanted) -
        (wish.enemy ? 0.6 * distance(to, unit) : 0),
    );
    if (contact) return { to: contact, shortfall: null };
  }
  const route = ground.route(mover, wanted, allowance);
  if ('to' in route)
    return {
      to: route.to,
      shortfall: endRefusal(referee, state, unit, action, route.to)?.refusal.message ?? null,
    };
  const stops =
    action.ends === 'clear' ? ground.stops(mover, allowance, wanted, unit.width + ground.beside) : [];
  const clear = best(
    stops.filter(({ x, y }) => isLegal({ x, y, facing: wanted.facing })),
    (at) => -distance(at, wanted),
  );
  const reached = ground.nearest(mover, { ...wanted, ...clear }, allowance);
  const to =
    wish.kind === 'towards'
      ? ground.nearest(mover, poseWanted(referee, state, unit, reached, wish.degrees), allowance)
      : reached;
  const enemy = wish.kind === 'towards' && wish.enemy;
  return {
    to: distance(to, reached) < 0.3 ? to : reached,
    shortfall: enemy
      ? `That is as near as it can get to ${enemy.name}.`
      : distance(reached, wanted) > 0.3
        ? route.refusal.message
        : null,
  };
}

/** Each keeps its place by the first, at the pace of the slowest. */
function posesInGroup(
  referee: Referee,
  state: State,
  units: readonly Unit[],
  action: MoveRule,
  to: Point,
): Pose[] {
  const [lead] = units as [Unit];
  const ground = referee.groundOf(state.table);
  const pace = Math.min(...units.map((unit) => allowanceFor(referee, state, unit, action) || Infinity));
  const alone = { ...referee.moverOf(state, lead), units: [] };
  const end = ground.nearest(alone, { x: to.x, y: to.y, facing: lead.facing }, pace);
  return units.map(({ x, y, facing }) => ({ x: x + end.x - lead.x, y: y + end.y - lead.y, facing }));
}

/** The picked move, or else the first that gets there, or else the longest. */
function actionFor(
  referee: Referee,
  state: State,
  unit: Unit,
  wish: MoveWish,
  picked: string | null,
): MoveRule | Refusing {
  const offers = offersTo(referee, state, unit).filter((offer) => 'allowance' in offer);
  const chosen =
    offers.find(({ action }) => action.name === picked) ??
    (offers.length > 1
      ? offers.find(({ action }) => planAlone(referee, state, unit, action, wish).shortfall === null)
      : undefined) ??
    best(offers, ({ action, allowance }) => (action.ends === 'in contact' ? -1 : allowance));
  if (chosen) return chosen.action;
  const move = referee.phaseOf(state).actions.find(({ kind }) => kind === 'move');
  return (
    (move && actionRefusal(referee, state, unit, move)) ??
    refuse('no-move', move ? 'No enemy is within its reach.' : 'Units do not move in this phase.', 'turn')
  );
}

export function planMoves(
  referee: Referee,
  state: State,
  chosen: readonly Unit[],
  wish: MoveWish,
  picked: string | null,
): MovePlan | Refusing {
  const units = actsAlone(referee) ? chosen.slice(0, 1) : chosen;
  const lead = readyUnit(referee, state, units[0]?.id ?? '');
  if ('refusal' in lead) return lead;
  const action = actionFor(referee, state, lead, wish, picked);
  if ('refusal' in action) return action;
  const alone = units.length === 1 ? planAlone(referee, state, lead, action, wish) : null;
  const poses = alone
    ? [alone.to]
    : wish.kind === 'poses'
      ? wish.poses
      : posesInGroup(referee, state, units, action, wish.to);
  // The foremost go first, to make room for those behind.
  const way = { x: 0, y: 0, facing: bearing(lead, poses[0] ?? lead) };
  const queue = units
    .map((unit, at) => ({ unit, pose: poses[at] ?? unit }))
    .sort((a, b) => seenFrom(way, b.unit).ahead - seenFrom(way, a.unit).ahead);
  const recorder = new Recorder(state);
  for (const { unit, pose } of queue) {
    const now = recorder.state;
    const to = alone
      ? pose
      : referee
          .groundOf(state.table)
          .nearest(
            referee.moverOf(now, unitOf(now, unit.id)),
            pose,
            allowanceFor(referee, now, unit, action),
          );
    if (distance(unit, to) > 0.01 || to.facing !== unit.facing)
      moveUnit(referee, recorder, action, unit.id, to);
  }
  const moves = recorder.events.flatMap((event) =>
    event.type === 'unitRepositioned' ? [{ unit: event.unit, to: event.to, path: event.path }] : [],
  );
  if (moves.length === 0) return refuse('no-move', alone?.shortfall ?? 'That is where it stands.', 'ground');
  return { action, moves, after: recorder.state, shortfall: alone?.shortfall ?? null };
}
