// Carrying out what an action or a test comes to.
import type { Dice } from '../../core/dice/dice';
import { wasRerolled, type Roll } from '../../core/dice/roll';
import { standingsOf } from '../../kit/bodies/outcome';
import { findUnit, isFighting, unitOf } from '../../kit/forces';
import { foesOf } from '../../kit/melee';
import { verdictOf } from '../../kit/victory';
import { isTrue } from '../file/formula';
import { resolveIn } from './attacks';
import type { Recorder } from './evolve';
import { retreat, withdraw } from './giving-ground';
import { takeLosses } from './losses';
import type { Referee } from './referee';
import { reformed } from './room';
import type { Counts, Effect, State, Taken, Task, Unit } from './state';

export function mark(
  { game }: Referee,
  recorder: Recorder,
  unit: Unit,
  { gets, clears }: Pick<Effect, 'gets' | 'clears'>,
): void {
  if (gets.length + clears.length === 0) return;
  const markers = game.markers
    .map(({ name }) => name)
    .filter((name) => gets.includes(name) || (unit.markers.includes(name) && !clears.includes(name)));
  if (markers.join() !== unit.markers.join())
    recorder.record({ type: 'markersChanged', unit: unit.id, markers });
}

export function countersPlus(counters: Counts, adds: Counts): Counts {
  const sums = new Map(Object.entries(counters));
  for (const [name, more] of Object.entries(adds)) sums.set(name, (sums.get(name) ?? 0) + more);
  return Object.fromEntries([...sums].filter(([, sum]) => sum !== 0));
}

/** An effect, whom it falls on, and the other unit in the matter as it then stood. */
interface Blow {
  effect: Effect;
  on: string;
  by: Unit | null;
  /** The test that it comes of. */
  test?: string;
}

/** The target's comes before the unit's. */
export function blowsIn(state: State, taken: readonly Pick<Taken, 'unit' | 'target' | 'told'>[]): Blow[] {
  return taken.flatMap(({ unit, target, told }) => [
    ...(told.target && target !== null ? [{ effect: told.target, on: target, by: unitOf(state, unit) }] : []),
    ...(told.unit ? [{ effect: told.unit, on: unit, by: findUnit(state, target ?? '') ?? null }] : []),
  ]);
}

/** All of an effect but its losses, its choice and its tests. */
function change(referee: Referee, recorder: Recorder, { effect, on, by }: Blow): Task[] {
  const unit = unitOf(recorder.state, on);
  if (!isFighting(unit)) return [];
  if (effect.adds)
    recorder.record({
      type: 'countersChanged',
      unit: on,
      counters: countersPlus(unit.counters, effect.adds),
    });
  mark(referee, recorder, unit, effect);
  const formed =
    effect.forms !== undefined && reformed(referee, recorder.state, unitOf(recorder.state, on), effect.forms);
  if (formed && !('refusal' in formed)) recorder.record(formed);
  if (effect.balks && unit.turn.charged) recorder.record({ type: 'chargeBalked', unit: on });
  if (effect.withdraws) withdraw(referee, recorder, on, effect.withdraws);
  return effect.retreats > 0 ? retreat(referee, recorder, on, effect, by) : [];
}

/** Losses come first, and then the rest. Gives the collisions, choices and tests that wait for those. */
export function land(referee: Referee, recorder: Recorder, blows: readonly Blow[]): Task[] {
  for (const { effect, on, by, test } of blows) {
    const foes = effect.routs ? foesOf(recorder.state, unitOf(recorder.state, on)) : [];
    takeLosses(
      recorder,
      on,
      effect.loses,
      [...(by ? [by] : []), ...foes].map(({ id }) => id),
      { routs: effect.routs, ...(test !== undefined && { test }) },
    );
  }
  return [
    ...blows.flatMap((blow) => change(referee, recorder, blow)),
    ...blows.flatMap(({ effect: { chooses, takes }, on: unit, by }): Task[] => [
      ...(chooses ? [{ kind: 'choice', unit, by: by?.id ?? null, options: chooses } as const] : []),
      ...takes.map((test) => ({ kind: 'test', test, unit }) as const),
    ]),
  ];
}

function isAtItsBest({ faces, sides, under }: Roll): boolean {
  return faces.every((face) => face === (under ? 1 : sides));
}

/** No test has a second try after another, or after dice that could not have been better. */
export function takeTest(
  referee: Referee,
  recorder: Recorder,
  name: string,
  unit: Unit,
  dice: Dice,
  again: boolean = false,
): Task[] {
  const { state } = recorder;
  const test = referee.testNamed(name);
  const resolution = resolveIn(referee, state, test, unit, null)(dice);
  const { rolls, values, told } = resolution;
  recorder.record({ type: 'testTaken', test: name, unit: unit.id, ...resolution, ...(again && { again }) });
  const mayRetry =
    test.retry &&
    !again &&
    unit.hero?.rank &&
    !rolls.some(wasRerolled) &&
    !rolls.every(isAtItsBest) &&
    isTrue(test.retry.when.value({ ...referee.situationOf(state, unit), rolls: values }));
  if (mayRetry && told.unit) return [{ kind: 'result', unit: unit.id, effect: told.unit, retry: name }];
  return land(referee, recorder, told.unit ? [{ effect: told.unit, on: unit.id, by: null, test: name }] : []);
}

/** Ends the battle if it is decided. Gives whether it was. */
export function judge(recorder: Recorder, atTurnLimit: boolean = false): boolean {
  const verdict = verdictOf(recorder.state.victory, standingsOf(recorder.state), atTurnLimit);
  if (verdict) recorder.record({ type: 'battleEnded', verdict });
  return verdict !== null;
}
