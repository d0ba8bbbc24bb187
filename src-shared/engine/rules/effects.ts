// Carrying out an action or a test on the table.
import type { Dice } from '../../core/dice/dice';
import { best } from '../../core/totals';
import { weaken } from '../../kit/bodies/body';
import { standingsOf } from '../../kit/bodies/outcome';
import { campOf, enemiesOf, isFighting, unitOf } from '../../kit/forces';
import { verdictOf } from '../../kit/victory';
import { distance, towards, type Point } from '../../space/pose';
import { facingFrom } from '../../space/terrain';
import { isTrue } from '../file/formula';
import type { AttackRule, SelfRule, TestRule } from '../file/game';
import type { Recorder } from './evolve';
import { situation, type Referee } from './referee';
import { resolve, type Parties, type Party, type Resolution } from './resolve';
import type { Stance } from './stance';
import type { Effect, State, Task, Told, Unit } from './state';

export function partyOf({ id, side }: Unit, { tags }: Stance): Party {
  return { id, side, tags };
}

/** The rolls and results of an action or a test, as the battle stands. */
export function resolveIn(
  referee: Referee,
  state: State,
  procedure: AttackRule | SelfRule | TestRule,
  unit: Unit,
  target: Unit | null,
): (dice: Dice) => Resolution {
  const ground = referee.groundOf(state.table);
  const [own, other] = [referee.stanceOf(state, unit), target && referee.stanceOf(state, target)];
  const now = target
    ? situation(own, other, ground.distance(unit, target), referee.arcOf(target, unit), state.turn)
    : referee.situationOf(state, unit, own);
  const parties: Parties =
    target && other
      ? { unit: partyOf(unit, own), target: partyOf(target, other) }
      : { unit: partyOf(unit, own) };
  return (dice) => resolve(procedure, now, dice, parties, state.table.grid !== undefined);
}

/** With no enemy in the matter, it retreats from the nearest, or else towards its own edge. */
function dangerTo(state: State, unit: Unit): Point {
  const nearest = best(enemiesOf(state, unit.side), (enemy) => -distance(unit, enemy));
  return nearest ?? towards(unit, facingFrom(campOf(state, unit.side).edge), 3);
}

function retreat(referee: Referee, recorder: Recorder, id: string, wanted: number, enemy: Unit | null): void {
  const { state } = recorder;
  const unit = unitOf(state, id);
  const { to, short } = referee
    .groundOf(state.table)
    .retreat(referee.moverOf(state, unit), enemy ?? dangerTo(state, unit), wanted);
  recorder.record({ type: 'unitRetreated', unit: id, to, wanted, short });
  const { blockedRetreat } = referee.game;
  if (short > 0 && blockedRetreat !== 'stops')
    weaken(recorder, id, blockedRetreat === 'loses' ? Math.ceil(short) : unit.strength, enemy?.id ?? null);
}

function mark({ game }: Referee, recorder: Recorder, unit: Unit, { gets, clears }: Effect): void {
  if (gets.length + clears.length === 0) return;
  const markers = game.markers
    .map(({ name }) => name)
    .filter((name) => gets.includes(name) || (unit.markers.includes(name) && !clears.includes(name)));
  if (markers.join() !== unit.markers.join())
    recorder.record({ type: 'markersChanged', unit: unit.id, markers });
}

/** Losses come first, then markers and retreats. The target goes before the unit, and tests wait for both. */
function apply(referee: Referee, recorder: Recorder, told: Told, unit: Unit, target: Unit | null): Task[] {
  const struck = [
    ...(told.target && target ? [{ effect: told.target, who: target, by: unit as Unit | null }] : []),
    ...(told.unit ? [{ effect: told.unit, who: unit, by: target }] : []),
  ];
  for (const { effect, who, by } of struck) weaken(recorder, who.id, effect.loses, by?.id ?? null);
  for (const { effect, who, by } of struck) {
    mark(referee, recorder, who, effect);
    if (effect.retreats > 0) retreat(referee, recorder, who.id, effect.retreats, by);
  }
  return struck.flatMap(({ effect, who }) => effect.takes.map((test) => ({ test, unit: who.id })));
}

export function isDue(referee: Referee, state: State, task: Task): boolean {
  const unit = unitOf(state, task.unit);
  return (
    isFighting(unit) && isTrue(referee.testNamed(task.test).when.value(referee.situationOf(state, unit)))
  );
}

/** Sets the tests that wait, leaving out any at the front that no longer apply. */
export function queueTests(referee: Referee, recorder: Recorder, tasks: readonly Task[]): void {
  const first = tasks.findIndex((task) => isDue(referee, recorder.state, task));
  if (first >= 0 || recorder.state.tasks.length > 0)
    recorder.record({ type: 'testsDue', tasks: first < 0 ? [] : tasks.slice(first) });
}

/** Ends the battle if it is decided. Gives whether it was. */
export function judge(recorder: Recorder, atTurnLimit: boolean = false): boolean {
  const verdict = verdictOf(recorder.state.victory, standingsOf(recorder.state), atTurnLimit);
  if (verdict) recorder.record({ type: 'battleEnded', verdict });
  return verdict !== null;
}

function conclude(
  referee: Referee,
  recorder: Recorder,
  told: Told,
  unit: Unit,
  target: Unit | null,
  later: readonly Task[],
): void {
  const from = recorder.events.length;
  const tasks = apply(referee, recorder, told, unit, target);
  const anyLost = recorder.events.some((event, at) => at >= from && event.type === 'strengthLost');
  if (!(anyLost && judge(recorder))) queueTests(referee, recorder, [...tasks, ...later]);
}

export function useAction(
  referee: Referee,
  recorder: Recorder,
  action: AttackRule | SelfRule,
  unit: Unit,
  target: Unit | null,
  dice: Dice,
): void {
  const { rolls, values, line, told } = resolveIn(referee, recorder.state, action, unit, target)(dice);
  recorder.record({
    type: 'actionTaken',
    unit: unit.id,
    action: action.name,
    target: target?.id ?? null,
    rolls,
    values,
    line,
    told,
  });
  conclude(referee, recorder, told, unit, target, []);
}

export function takeNextTest(referee: Referee, recorder: Recorder, dice: Dice): void {
  const { state } = recorder;
  const [task, ...later] = state.tasks;
  // The umpire may have changed the unit since its test fell due.
  if (!task || !isDue(referee, state, task)) return queueTests(referee, recorder, later);
  const unit = unitOf(state, task.unit);
  const { rolls, values, line, told } = resolveIn(
    referee,
    state,
    referee.testNamed(task.test),
    unit,
    null,
  )(dice);
  recorder.record({ type: 'testTaken', ...task, rolls, values, line, told });
  conclude(referee, recorder, told, unit, null, later);
}
