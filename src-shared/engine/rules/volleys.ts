// A phase in which every unit that can shoot is aimed, and then all shoot.
import type { Dice } from '../../core/dice/dice';
import { refuse, type Decision } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { findUnit, isFighting, unitOf, unitsOf } from '../../kit/forces';
import type { AttackRule } from '../file/game';
import { situationIn, takenBy, unitsInArea } from './attacks';
import { blowsIn, land } from './effects';
import { Recorder } from './evolve';
import { attackRefusal, isOpenTo } from './offers';
import { targetsOf } from './targets';
import type { Referee } from './referee';
import type { Action, Aim, Event, State, Taken, Task, Unit } from './state';

/** No aim that takes in a friend is picked while there is another. */
const FRIENDS = 1e6;

export function isAiming({ tasks, waiting }: State): boolean {
  return tasks[0]?.kind === 'volley' && waiting.length > 0;
}

function attackOf(referee: Referee, { action }: Aim): AttackRule {
  return referee.actionNamed(action) as AttackRule;
}

/** Every way in which a unit could shoot in this phase, target by target. */
export function aimsOf(referee: Referee, state: State, unit: Unit): Aim[] {
  const { forbidden } = referee.conditionOf(unit);
  return referee
    .phaseOf(state)
    .actions.flatMap((attack) =>
      attack.kind === 'attack' && !forbidden.includes(attack.name)
        ? targetsOf(referee, state, attack, unit).map((target) => ({ attack, target }))
        : [],
    )
    .sort((a, b) => state.units.indexOf(a.target) - state.units.indexOf(b.target))
    .map(({ attack, target }) => ({ unit: unit.id, action: attack.name, target: target.id }));
}

/** Unless the attack says what it prefers, that is the nearest, or one that friends are aiming at. */
function appealOf(referee: Referee, state: State, aim: Aim): number {
  const [attack, unit, target] = [attackOf(referee, aim), unitOf(state, aim.unit), unitOf(state, aim.target)];
  const { now } = situationIn(referee, state, attack, unit, target);
  const usual = Number(state.aims.some((it) => it.target === aim.target)) - now.distance / 4;
  const hitsFriends = unitsInArea(referee, state, attack, unit, target).some(
    ({ side }) => side === unit.side,
  );
  return (attack.prefers?.value(now) ?? usual) - (hitsFriends ? FRIENDS : 0);
}

/** A target for every unit that has one, and the sides that could choose otherwise. */
export function chooseTargets(referee: Referee, state: State, sides: readonly SideId[]): Event[] {
  const aims: Aim[] = [];
  const choosing = new Set<SideId>();
  for (const unit of sides.flatMap((side) => unitsOf(state, side))) {
    const open = aimsOf(referee, state, unit);
    if (open.length > 1) choosing.add(unit.side);
    const chosen =
      open.length > 1 ? best(open, (aim) => appealOf(referee, { ...state, aims }, aim)) : open[0];
    if (chosen) aims.push(chosen);
  }
  return aims.length > 0 ? [{ type: 'targetsChosen', aims, choosing: [...choosing] }] : [];
}

/** The volley's aims, with this in place of any that its unit had. */
export function aimsWith({ aims }: State, aim: Aim): Aim[] {
  return aims.some((it) => it.unit === aim.unit)
    ? aims.map((it) => (it.unit === aim.unit ? aim : it))
    : [...aims, aim];
}

export function takeAim(
  referee: Referee,
  state: State,
  order: Extract<Action, { type: 'aim' }>,
): Decision<Event> {
  const [unit, target] = [findUnit(state, order.unit), findUnit(state, order.target)];
  const attack = referee.phaseOf(state).actions.find(({ name }) => name === order.action);
  if (unit?.side !== order.side || !isFighting(unit))
    return refuse('not-your-unit', 'Only your own units on the table can be given a target.', 'turn');
  if (attack?.kind !== 'attack' || referee.conditionOf(unit).forbidden.includes(attack.name))
    return refuse('no-such-action', `${unit.name} cannot take "${order.action}" in this volley.`, 'turn');
  if (!target || target.side === unit.side || !isFighting(target))
    return refuse('no-target', 'An attack needs an enemy on the table as its target.', 'turn');
  const aim = { unit: unit.id, action: attack.name, target: target.id };
  const aims = aimsWith(state, aim);
  return attackRefusal(referee, state, attack, unit, target) ?? { events: [{ type: 'targetsChosen', aims }] };
}

/** All the shots at one target, each on the table as the last has left it. Gives the tests and choices that they lead to. */
export function fireAt(referee: Referee, recorder: Recorder, target: string, dice: Dice): Task[] {
  const trial = new Recorder(recorder.state);
  const blows: Taken[] = [];
  const tasks = recorder.state.aims.flatMap((aim) => {
    const { state } = trial;
    const [attack, unit, struck] = [
      attackOf(referee, aim),
      unitOf(state, aim.unit),
      unitOf(state, aim.target),
    ];
    if (aim.target !== target || !isFighting(unit) || !isOpenTo(referee, state, attack, unit, struck))
      return [];
    if (dice.leaves({ unit: unit.id, target, kind: attack.name })) return [];
    const taken = takenBy(referee, state, attack, unit, struck, dice);
    blows.push(...taken);
    return land(referee, trial, blowsIn(state, taken));
  });
  if (blows.length > 0) recorder.record({ type: 'blowsStruck', blows }, ...trial.events);
  return tasks;
}

/** Tests and choices wait until all have shot, and a unit takes each test once. */
export function fireNext(referee: Referee, recorder: Recorder, dice: Dice): Task[] {
  const { aims, tasks: waiting } = recorder.state;
  const target = aims[0]?.target ?? '';
  const tasks = fireAt(referee, recorder, target, dice);
  recorder.record({ type: 'targetsChosen', aims: aims.filter((aim) => aim.target !== target) });
  const isAgain = (task: Task, at: number): boolean =>
    task.kind === 'test' &&
    [...waiting, ...tasks.slice(0, at)].some(
      (it) => it.kind === 'test' && it.test === task.test && it.unit === task.unit,
    );
  return [{ kind: 'volley' }, ...tasks.filter((task, at) => !isAgain(task, at))];
}
