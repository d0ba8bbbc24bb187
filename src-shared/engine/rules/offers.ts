// What a unit may do now. The rules, the screen and the computer all ask here.
import type { Refusal } from '../../core/refusal';
import { refuse } from '../../core/rules/rules';
import { best } from '../../core/totals';
import { counted, listed } from '../../core/words';
import { enemiesOf, isFighting } from '../../kit/forces';
import { canStillMove } from '../../kit/march/march';
import { bearing, distance, turnBetween, type Pose } from '../../space/pose';
import { isTrue, type Situation } from '../file/formula';
import {
  followUpOf,
  type ActionRule,
  type AttackRule,
  type BoardRule,
  type MarchRule,
  type MoveRule,
  type SelfRule,
  type TestRule,
  type UnloadRule,
} from '../file/game';
import { enemiesTouching, passengersOf } from './circumstances';
import { marchingIn } from './marching';
import type { Referee } from './referee';
import { roomRefusal } from './room';
import type { Stance } from './stance';
import type { Cause, State, Unit } from './state';
import { obstructionTo, targetsOf, type Obstruction } from './targets';
import { placeFor } from './transports';

export type Refusing = { refusal: Refusal };

/** The rulebook's paragraph on an action or a test. */
export function paragraphOn({ kind, key }: Pick<ActionRule | TestRule, 'kind' | 'key'>): string {
  return `${kind === 'test' ? 'test' : 'action'}:${key}`;
}

/** Whether the sides' turns are made of single units, and not of the whole side. */
export function takesTurnsByUnit({ game: { order } }: Referee): boolean {
  return order.kind === 'units' || order.kind === 'draw';
}

/** Whether a unit has to finish before the next begins. Otherwise a side may mix its units' actions, and move them together. */
export function actsAlone(referee: Referee): boolean {
  return takesTurnsByUnit(referee) || referee.game.order.kind === 'test';
}

/** Whether every unit of a side acts in its turn, with no roll or point to pay for that. */
export function actsAsWhole({ game: { order } }: Referee): boolean {
  return order.kind === 'sides' || order.kind === 'initiative';
}

/** Whether it is a unit that its side could choose now, if it had anything to do. */
export function isInHand(referee: Referee, state: State, unit: Unit): boolean {
  if (unit.side !== state.playing || unit.status !== 'fighting' || unit.turn.finished) return false;
  if (state.active !== null && state.active !== unit.id && takesTurnsByUnit(referee)) return false;
  if (!referee.isOrderedByCard(state, unit)) return false;
  return referee.game.order.kind !== 'points' || unit.turn.activated || (state.points ?? 0) > 0;
}

/** Whether there is a roll or a test to make before it acts. */
export function needsActivating(referee: Referee, state: State, unit: Unit): boolean {
  const { kind } = referee.game.order;
  if (unit.turn.activated || actsAsWhole(referee)) return false;
  return kind === 'test' || hasActivationTest(referee, state, unit);
}

function hasActivationTest(referee: Referee, state: State, unit: Unit): boolean {
  return referee.activationTests.some(({ when }) => isTrue(when.value(referee.situationOf(state, unit))));
}

/** The actions of this phase that it has not used up, and that no marker forbids. A march has its own limits. */
export function actionsLeft(referee: Referee, state: State, unit: Unit): readonly ActionRule[] {
  const { kind: phase, actions, most } = referee.phaseOf(state);
  const { taken } = unit.turn;
  if (phase !== 'orders' || (taken.length >= most && !referee.game.blocks)) return [];
  if (taken.length + unit.markers.length === 0) return actions;
  const { forbidden } = referee.conditionOf(unit);
  return actions.filter(
    ({ name, kind }) =>
      kind === 'march' || (taken.length < most && !taken.includes(name) && !forbidden.includes(name)),
  );
}

/** How far a move action takes it, or null if it cannot take that action. With facing, one that has no move can still turn. */
export function allowanceOf(referee: Referee, state: State, move: MoveRule, now: Situation): number | null {
  const usable = referee.groundOf(state.table).usable(move.distance.value(now));
  return isTrue(move.when.value(now)) && (usable > 0 || referee.game.facing) ? usable : null;
}

/** The enemies that it would touch in another place, and does not touch now. */
export function enemiesMet(referee: Referee, state: State, unit: Unit, to: Pose): Unit[] {
  const ground = referee.groundOf(state.table);
  return enemiesTouching(state, { ...unit, ...to }, ground).filter(
    (enemy) => !ground.isWithin(unit, enemy, ground.contact),
  );
}

/** The one that is most nearly ahead, or without facing the nearest, and of those the weakest. */
export function foremostOf({ game }: Referee, from: Pose, enemies: readonly Unit[]): Unit | undefined {
  return best(
    enemies,
    (enemy) =>
      -(game.facing ? Math.abs(turnBetween(from.facing, bearing(from, enemy))) : distance(from, enemy)) -
      1e-4 * enemy.strength,
  );
}

/** Why a move may not end in a place, if it has to end in contact or clear of it. */
export function endRefusal(
  referee: Referee,
  state: State,
  unit: Unit,
  move: MoveRule,
  to: Pose,
): Refusing | null {
  if (move.ends === 'in contact' && enemiesMet(referee, state, unit, to).length === 0)
    return refuse(
      'no-contact',
      `"${move.name}" has to end in contact with a fresh enemy.`,
      paragraphOn(move),
    );
  if (
    move.ends === 'clear' &&
    enemiesTouching(state, { ...unit, ...to }, referee.groundOf(state.table)).length > 0
  )
    return refuse('contact', `"${move.name}" cannot end in contact with an enemy.`, paragraphOn(move));
  return null;
}

/** The legal ends of a move against an enemy that the unit does not touch now. */
export function chargesAt(
  referee: Referee,
  state: State,
  unit: Unit,
  enemy: Unit,
  allowance: number,
): Pose[] {
  const [ground, mover] = [referee.groundOf(state.table), referee.moverOf(state, unit)];
  return ground.isWithin(unit, enemy, allowance + ground.contact + ground.slack) &&
    !ground.isWithin(unit, enemy, ground.contact)
    ? ground.contacts(mover, enemy, allowance).filter((to) => 'to' in ground.route(mover, to, allowance))
    : [];
}

function mayBoard(referee: Referee, state: State, { when }: BoardRule, unit: Unit, carrier: Unit): boolean {
  const ground = referee.groundOf(state.table);
  return (
    carrier.side === unit.side &&
    carrier.id !== unit.id &&
    isFighting(carrier) &&
    ground.isWithin(unit, carrier, ground.beside) &&
    passengersOf(state, unit).length === 0 &&
    isTrue(when.value(referee.attackSituation(state, unit, carrier)))
  );
}

/** One thing that a unit can do. */
export type Offer =
  | { action: MoveRule; allowance: number }
  | { action: AttackRule; targets: Unit[] }
  | { action: BoardRule; carriers: Unit[] }
  | { action: MarchRule | SelfRule | UnloadRule };

function offerOf(
  referee: Referee,
  state: State,
  action: ActionRule,
  unit: Unit,
  stance: Stance,
): Offer | null {
  if (action.kind === 'attack') {
    const targets = targetsOf(referee, state, action, unit, stance);
    return targets.length > 0 ? { action, targets } : null;
  }
  if (action.kind === 'board') {
    const carriers = state.units.filter((carrier) => mayBoard(referee, state, action, unit, carrier));
    return carriers.length > 0 ? { action, carriers } : null;
  }
  if (action.kind === 'march') {
    const marching = marchingIn(referee);
    return marching && canStillMove(marching.way, state, unit) ? { action } : null;
  }
  const now = referee.situationOf(state, unit, stance);
  if (action.kind === 'self')
    return isTrue(action.when.value(now)) && !roomRefusal(referee, state, action, unit, now)
      ? { action }
      : null;
  if (action.kind === 'unload') {
    const isPossible = passengersOf(state, unit).some((passenger) =>
      placeFor(referee, state, passenger, unit),
    );
    return isPossible && isTrue(action.when.value(now)) ? { action } : null;
  }
  const allowance = allowanceOf(referee, state, action, now);
  if (allowance === null) return null;
  return action.ends !== 'in contact' ||
    enemiesOf(state, unit.side).some((enemy) => chargesAt(referee, state, unit, enemy, allowance).length > 0)
    ? { action, allowance }
    : null;
}

/** Whether its markers and the action's own rule allow it, whoever has the play and whatever the unit has done. */
export function isOpenTo(
  referee: Referee,
  state: State,
  action: ActionRule,
  unit: Unit,
  other: Unit | null,
  cause?: Cause,
): boolean {
  const [stance] = referee.stancesFor(state, unit, null, cause);
  if (stance.forbidden.includes(action.name)) return false;
  if (action.kind === 'board') return other !== null && mayBoard(referee, state, action, unit, other);
  if (action.kind === 'attack')
    return other !== null && isFighting(other) && !obstructionTo(referee, state, action, unit, stance, other);
  const now = referee.situationOf(state, unit, stance);
  return (
    isTrue(action.when.value(now)) &&
    !(action.kind === 'self' && roomRefusal(referee, state, action, unit, now))
  );
}

/** What it could do in this phase, whether or not it is its turn. */
export function offersTo(referee: Referee, state: State, unit: Unit): Offer[] {
  const stance = referee.stanceOf(state, unit);
  return actionsLeft(referee, state, unit).flatMap(
    (action) => offerOf(referee, state, action, unit, stance) ?? [],
  );
}

/** The attacks that a unit could make later in this turn, or failing those in the next. */
export function attacksAfterMoving(referee: Referee, state: State, unit: Unit): AttackRule[] {
  const { phases, actions, melee } = referee.game;
  const last = unit.turn.taken.at(-1);
  const later = [
    melee?.attack,
    last !== undefined && followUpOf(referee.game, referee.actionNamed(last)),
    ...actionsLeft(referee, state, unit),
    ...phases.slice(state.stage + 1).flatMap((phase) => phase.actions),
  ];
  const { forbidden } = referee.conditionOf(unit);
  const open = actions
    .filter((action) => action.kind === 'attack')
    .filter(({ name }) => !forbidden.includes(name));
  return open.some((attack) => later.includes(attack))
    ? open.filter((attack) => later.includes(attack))
    : open.filter(({ automatic }) => !automatic);
}

/** Whether its side can choose it now, and it has something to do. */
export function canAct(referee: Referee, state: State, unit: Unit): boolean {
  return isInHand(referee, state, unit) && hasSomethingToDo(referee, state, unit);
}

export function hasSomethingToDo(referee: Referee, state: State, unit: Unit): boolean {
  if (!referee.isOrderedByCard(state, unit)) return false;
  const actions = actionsLeft(referee, state, unit);
  const stance = actions.length > 0 && referee.stanceOf(state, unit);
  if (stance && actions.some((action) => offerOf(referee, state, action, unit, stance))) return true;
  return !unit.turn.activated && !actsAsWhole(referee) && hasActivationTest(referee, state, unit);
}

/** Why a unit cannot take an action now, with no regard to its target or to where it would go. */
export function actionRefusal(
  referee: Referee,
  state: State,
  unit: Unit,
  action: ActionRule,
): Refusing | null {
  const [phase, rule] = [referee.phaseOf(state), paragraphOn(action)];
  const { name, turn } = unit;
  if (action.automatic) return refuse('automatic', `"${action.name}" is never picked on its own.`, rule);
  if (phase.kind !== 'orders' || !phase.actions.includes(action))
    return refuse('wrong-phase', `"${action.name}" belongs to another phase.`, 'turn');
  if (turn.taken.includes(action.name))
    return refuse('taken', `${name} cannot take "${action.name}" twice.`, 'turn');
  if (turn.taken.length >= phase.most)
    return refuse(
      'no-actions',
      `A unit has ${counted(phase.most, 'action')}, and ${name} has no more.`,
      'turn',
    );
  const forbidding = referee.game.markers.filter(
    (marker) => unit.markers.includes(marker.name) && marker.forbids.includes(action.name),
  );
  if (forbidding.length > 0)
    return refuse(
      'forbidden',
      `A unit that is ${listed(forbidding.map((it) => it.name))} cannot take "${action.name}".`,
      'markers',
    );
  const isOpen =
    action.kind === 'move'
      ? allowanceOf(referee, state, action, referee.situationOf(state, unit)) !== null
      : action.kind === 'attack' || offerOf(referee, state, action, unit, referee.stanceOf(state, unit));
  if (isOpen) return null;
  const now = referee.situationOf(state, unit);
  const cramped =
    action.kind === 'self' &&
    isTrue(action.when.value(now)) &&
    roomRefusal(referee, state, action, unit, now);
  if (cramped) return cramped;
  return refuse('not-allowed', `The rule for "${action.name}" does not let ${name} take it now.`, rule);
}

export function attackRefusal(
  referee: Referee,
  state: State,
  attack: AttackRule,
  unit: Unit,
  target: Unit,
): Refusing | null {
  const obstruction = obstructionTo(referee, state, attack, unit, referee.stanceOf(state, unit), target);
  if (!obstruction) return null;
  const causes: Record<Obstruction, string> = {
    range:
      attack.range === 'contact'
        ? `"${attack.name}" needs contact with ${target.name}.`
        : referee.game.wording.plural
          ? `${target.name} are out of range.`
          : `"${attack.name}" does not reach as far as ${target.name}.`,
    when: `The rule for "${attack.name}" does not let ${unit.name} use it on ${target.name} now.`,
    arc: `A shot needs its target in the front arc, which leaves out ${target.name}.`,
    sight: `${target.name} cannot be seen by ${unit.name}.`,
  };
  return refuse(
    `no-${obstruction}`,
    causes[obstruction],
    obstruction === 'sight' ? 'terrain' : paragraphOn(attack),
  );
}
