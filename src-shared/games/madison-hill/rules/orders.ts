import type { Dice } from '../../../core/dice/dice';
import type { Roll } from '../../../core/dice/roll';
import type { Refusal } from '../../../core/refusal';
import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { inches, listed } from '../../../core/words';
import { noRoom } from '../../../kit/deployment';
import { findUnit, isFighting, unitOf } from '../../../kit/forces';
import { areInContact } from '../../../kit/melee';
import { blockAt, distanceTo, nearestPoint, type Block } from '../../../space/block';
import { arcOf } from '../../../space/contact';
import { pointFrom, poseOf, seenFrom, type Pose } from '../../../space/pose';
import { obstacleAt } from '../../../space/sweep';
import type { Direction, Order } from './actions';
import { hasFlanks, rivalsOf } from './attacks';
import { rollWillpower } from './courage';
import type { Event } from './events';
import type { Recorder } from './evolve';
import { formationsFor, trayOf, type Formation } from './formations';
import { shotBarred } from './missiles';
import { isRegiment } from './profiles';
import type { Command, State, Unit } from './state';
import {
  bodyOf,
  has,
  heroWith,
  isDisrupted,
  isEngaged,
  isHero,
  rangeBetween,
  sees,
  surroundingsOf,
} from './units';

type Barred = { refusal: Refusal } | null;

const OWN_ACCOUNT: readonly Order['kind'][] = ['join', 'leave', 'challenge'];
const STANDING: readonly Order['kind'][] = ['hold', 'shoot', 'form'];

function barred(code: string, message: string, rule: string = 'orders'): Barred {
  return refuse(code, message, rule);
}

/** Why a body on the table can take no order at all this turn. A hero on his own needs no one to order him. */
export function deafness(state: State, unit: Unit): Barred {
  if (unit.broken) return barred('broken', 'The Broken take no orders.', 'morale');
  if (isDisrupted(state, unit))
    return barred('disrupted', 'The Disrupted take no orders this turn.', 'morale');
  if (isEngaged(state, unit)) return barred('in-melee', 'A unit in melee takes no orders.');
  if (isHero(unit)) return null;
  const hero = heroWith(state, unit);
  if (!hero) return barred('no-hero', 'Only a regiment that has a hero with it takes orders.');
  if (!has(hero, 'commands')) return barred('no-command', `${hero.name} gives no orders.`);
  if (has(hero, 'spirit') !== has(unit, 'spirit'))
    return barred('not-kin', 'Forest spirits command, and obey, only their own kind.', 'traits');
  return null;
}

function isClear(state: State, unit: Unit, block: Block): boolean {
  const around = surroundingsOf(state, unit);
  return (
    !obstacleAt(around, block) &&
    !around.pieces.some((it) => it.side !== unit.side && areInContact(block, it))
  );
}

/** A regiment forms anew on the middle of its front, or where there is no room for that, about its centre or its rear. */
function reformed(state: State, unit: Unit, formation: Formation): Pose | undefined {
  const tray = trayOf(unit.profile, unit.fielded, formation);
  return [1, 0, -1]
    .map((end) =>
      poseOf({ ...pointFrom(unit, (end * (unit.depth - tray.depth)) / 2, 0), facing: unit.facing }),
    )
    .find((pose) => isClear(state, unit, blockAt(tray, pose)));
}

function ownAccountBarred(state: State, hero: Unit, order: Order): Barred {
  if (!isHero(hero)) return barred('not-a-hero', 'Only a hero can do that.', 'heroes');
  const body = bodyOf(state, hero) ?? hero;
  if (order.kind === 'challenge') {
    const within = rivalsOf(state, hero).some(({ id }) => id === order.target);
    return within
      ? null
      : barred('no-rival', 'A hero challenges only a hero in the melee before him.', 'heroes');
  }
  if (isEngaged(state, hero)) return barred('in-melee', 'A hero cannot leave a melee.', 'heroes');
  if (hero.broken) return barred('broken', 'The Broken take no orders.', 'morale');
  const tooFar = barred('too-far', `That is beyond his move of ${inches(hero.profile.move)}.`, 'heroes');
  if (order.kind === 'leave') {
    if (body === hero) return barred('alone', `${hero.name} is with no regiment.`, 'heroes');
    if (distanceTo(body, order.to) > hero.profile.move + 0.01) return tooFar;
    const block = blockAt(hero, poseOf({ ...order.to, facing: body.facing }));
    const obstacle = obstacleAt(surroundingsOf(state, hero), block);
    if (obstacle) return noRoom(obstacle);
    return isClear(state, hero, block)
      ? null
      : barred('into-melee', 'He cannot step out into a melee.', 'heroes');
  }
  const regiment = order.kind === 'join' ? findUnit(state, order.target) : undefined;
  if (regiment?.side !== hero.side || !isFighting(regiment) || !isRegiment(regiment.profile))
    return barred('not-a-regiment', 'A hero joins only foot or horse of his own side.', 'heroes');
  if (heroWith(state, regiment)) return barred('has-hero', 'A regiment has room for one hero.', 'heroes');
  return rangeBetween(state, hero, regiment) > hero.profile.move ? tooFar : null;
}

/** Why the unit cannot be given this order, if it cannot. */
export function orderBarred(state: State, unit: Unit, order: Order): Barred {
  if (!bodyOf(state, unit)) return barred('not-on-table', 'Only a unit on the table takes orders.');
  if (OWN_ACCOUNT.includes(order.kind)) return ownAccountBarred(state, unit, order);
  if (!isFighting(unit)) return barred('attached', `${unit.name} goes where his regiment goes.`, 'heroes');
  const deaf = deafness(state, unit);
  if (deaf) return deaf;
  if (unit.formation === 'ring' && !STANDING.includes(order.kind))
    return barred('ring', 'A ring cannot move.', 'formations');
  if (order.kind === 'march' && hasFlanks(unit) && seenFrom(unit, order.to).ahead < 0)
    return barred('not-forward', 'A March goes forward.');
  if (order.kind === 'form') {
    const known = formationsFor(unit.profile);
    if (!known.includes(order.formation))
      return barred('no-such-formation', `${unit.name} can form ${listed(known, 'or')}.`, 'formations');
    if (order.formation === unit.formation)
      return barred('same-formation', `That is the formation that it is in.`, 'formations');
    const room = reformed(state, unit, order.formation);
    return room ? null : barred('no-room', `There is no room to form ${order.formation}.`, 'formations');
  }
  if (order.kind !== 'charge' && order.kind !== 'shoot') return null;
  const target = findUnit(state, order.target);
  if (!target || target.side === unit.side || !isFighting(target))
    return barred('no-target', 'The target must be an enemy on the table.');
  if (order.kind === 'shoot') return shotBarred(state, unit, target);
  if (
    hasFlanks(unit) &&
    ![target, nearestPoint(target, unit)].some((point) => arcOf(unit, point) === 'front')
  )
    return barred('out-of-arc', 'A regiment charges only an enemy in its front arc.');
  return sees(state, unit, target) ? null : barred('out-of-sight', 'The target is out of sight.');
}

/** Whether the side has anything to decide in the orders phase. */
export function hasOrdersToGive(state: State, side: SideId): boolean {
  return state.units.some(
    (unit) =>
      unit.side === side &&
      isHero(unit) &&
      bodyOf(state, unit) &&
      (!isEngaged(state, unit) || rivalsOf(state, unit).length > 0),
  );
}

export function commandsOf(state: State, side: SideId): Command[] {
  return state.commands.filter((command) => command.side === side);
}

/** A hero does one thing in a turn, so his own order and his regiment's take each other's place. */
export function giveOrders(state: State, side: SideId, directions: readonly Direction[]): Decision<Event> {
  let commands = commandsOf(state, side);
  for (const { unit: id, order } of directions) {
    const unit = findUnit(state, id);
    if (unit?.side !== side)
      return refuse('not-your-unit', 'Only your own units take your orders.', 'orders');
    const refused = order && orderBarred(state, unit, order);
    if (refused) return refused;
    const replaced = [id, unit.regiment, heroWith(state, unit)?.id];
    commands = commands.filter((command) => !replaced.includes(command.unit));
    if (order) commands.push({ unit: id, side, order, stage: 'plotted' });
  }
  return { events: [{ type: 'ordersPlotted', side, commands }] };
}

export function declaration(state: State, side: SideId): Event {
  const commands = commandsOf(state, side).map((command): Command => ({ ...command, stage: 'declared' }));
  return { type: 'ordersDeclared', side, commands, revealed: state.options.secretOrders };
}

/** An order that was heeded. Joining, leaving and changing formation happen at once; the rest wait for their phase. */
export function obey(recorder: Recorder, unit: Unit, order: Order, roll: Roll | null): void {
  const { state } = recorder;
  recorder.record({ type: 'orderTested', unit: unit.id, order, roll, obeyed: true });
  if (order.kind === 'join') recorder.record({ type: 'heroJoined', unit: unit.id, regiment: order.target });
  if (order.kind === 'leave') {
    const to = poseOf({ ...order.to, facing: (bodyOf(state, unit) ?? unit).facing });
    recorder.record({ type: 'heroDetached', unit: unit.id, to, stranded: false });
  }
  const to = order.kind === 'form' && reformed(state, unit, order.formation);
  if (!to) return;
  const tray = trayOf(unit.profile, unit.fielded, order.formation);
  recorder.record({ type: 'formationChanged', unit: unit.id, formation: order.formation, tray, to });
}

/** The hero's Willpower roll. An order that others have since made impossible lapses without one. */
export function testOrder(recorder: Recorder, id: string, dice: Dice): void {
  const { state } = recorder;
  const unit = unitOf(state, id);
  const order = state.commands.find((command) => command.unit === id)?.order;
  if (!order) return;
  const refused = orderBarred(state, unit, order);
  if (refused) return recorder.record({ type: 'orderLapsed', unit: id, why: refused.refusal.code });
  const hero = isHero(unit) ? undefined : heroWith(state, unit);
  const roll = hero ? rollWillpower(state, hero, 'order', dice) : null;
  if (roll && !roll.passed) recorder.record({ type: 'orderTested', unit: id, order, roll, obeyed: false });
  else obey(recorder, unit, order, roll);
}
