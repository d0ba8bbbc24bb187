// Putting passengers down.
import { loseUnit } from '../../kit/bodies/body';
import { putDown } from '../../kit/deployment';
import { isFighting, unitOf } from '../../kit/forces';
import { towards, type Pose } from '../../space/pose';
import type { UnloadRule } from '../file/game';
import { passengersOf } from './circumstances';
import type { Recorder } from './evolve';
import { deploymentRules } from './muster';
import type { Referee } from './referee';
import type { State, Task, Unit } from './state';

/** From the carrier's rear round to its front. Between them these meet every cell beside a square or a hex. */
const BEARINGS = [180, 150, 210, 135, 225, 90, 270, 45, 315, 30, 330, 0];

/** Where the carrier stood, if it is gone, and otherwise beside it. */
export function placeFor(referee: Referee, state: State, passenger: Unit, carrier: Unit): Pose | null {
  const ground = referee.groundOf(state.table);
  const step = state.table.grid ? ground.scale : carrier.width + ground.beside / 2;
  const { x, y, facing } = carrier;
  for (const at of [{ x, y }, ...BEARINGS.map((turn) => towards(carrier, facing + turn, step))]) {
    const put = putDown(deploymentRules(referee), state, passenger, { x: at.x, y: at.y, facing });
    if ('to' in put && ground.isWithin({ ...passenger, ...put.to }, carrier, ground.beside)) return put.to;
  }
  return null;
}

/** Any for whom there is no room stay aboard. */
export function unload(referee: Referee, recorder: Recorder, carrier: Unit, { name }: UnloadRule): void {
  recorder.record({ type: 'carrierUnloaded', unit: carrier.id, action: name });
  for (const passenger of passengersOf(recorder.state, carrier)) {
    const to = placeFor(referee, recorder.state, passenger, carrier);
    if (to) recorder.record({ type: 'unitPutDown', unit: passenger.id, to, leftTable: false });
  }
}

/** Passengers whose carrier is no longer on the table. */
export function strandedIn({ hasTransports }: Referee, state: State): Unit[] {
  return hasTransports
    ? state.units.filter(
        ({ status, aboard }) => status === 'attached' && !isFighting(unitOf(state, aboard ?? '')),
      )
    : [];
}

/** They leave the table with their carrier, or else get out of its wreck. */
export function bailOut(referee: Referee, recorder: Recorder): Task[] {
  const tests = new Set(
    referee.game.actions.flatMap((action) => (action.kind === 'unload' ? (action.wrecked ?? []) : [])),
  );
  return strandedIn(referee, recorder.state).flatMap(({ id, aboard }): Task[] => {
    const { state } = recorder;
    const carrier = unitOf(state, aboard ?? '');
    const leftTable = carrier.status === 'left';
    const to = leftTable
      ? { x: carrier.x, y: carrier.y, facing: carrier.facing }
      : placeFor(referee, state, unitOf(state, id), carrier);
    if (to) recorder.record({ type: 'unitPutDown', unit: id, to, leftTable });
    else loseUnit(recorder, id, 'destroyed', []);
    return [...tests].map((test) => ({ kind: 'test', test, unit: id }));
  });
}
