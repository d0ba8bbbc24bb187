import type { Dice } from '../../../core/dice/dice';
import type { SideId } from '../../../core/side';
import { isFighting, unitOf, unitsOf } from '../../../kit/forces';
import { meleesIn } from '../../../kit/melee';
import { rollOff } from '../../../kit/roll-off';
import { afterHalf, arrivalsOf } from '../../../kit/whole-turns';
import { isShaken, settle, suppressionTest } from './casualties';
import { Recorder } from './evolve';
import { chooseTargets, fireAsAimed, isOpen } from './fire';
import { fightMelee } from './melee';
import { DRILL } from './movement';
import { leadershipTest } from './rolls';
import { standingsOf } from './setup';
import type { Event, Phase, State, Unit } from './state';

function begin(recorder: Recorder, phase: Phase, waiting: SideId[] = [], units: readonly Unit[] = []): void {
  recorder.record({ type: 'phaseBegan', phase, waiting, tasks: units.map(({ id }) => id) });
}

function beginTurn(recorder: Recorder, turn: number, side: SideId): void {
  const { units, options } = recorder.state;
  // A doctrine lasts until its side's next turn.
  const lapsed = units.filter((unit) => unit.side === side && unit.doctrine).map(({ id }) => id);
  recorder.record({ type: 'turnBegan', turn, side, points: options.doctrinePoints, lapsed });
  recorder.record(...arrivalsOf<State>(DRILL, recorder.state, side));
  const suppressed = unitsOf(recorder.state, side).filter((unit) => unit.suppressed);
  begin(recorder, 'doctrines', [side], suppressed);
}

function endTurn(recorder: Recorder, side: SideId): void {
  const { state } = recorder;
  const next = afterHalf(state, side, standingsOf(state));
  if ('verdict' in next) return recorder.record({ type: 'battleEnded', ...next });
  for (const { id, stunned } of unitsOf(state, side))
    if (stunned > 0) recorder.record({ type: 'stunWorn', unit: id, turns: stunned - 1 });
  beginTurn(recorder, next.turn, next.side);
}

function nextPhase(recorder: Recorder, dice: Dice): void {
  const { state } = recorder;
  const side = state.playing ?? '';
  switch (state.phase) {
    case 'deployment':
      return begin(recorder, 'roll-off');
    case 'roll-off':
      return state.first === null
        ? recorder.record({ type: 'rolledOff', ...rollOff(state, 'raygun.roll-off', dice) })
        : beginTurn(recorder, 1, state.first);
    case 'doctrines':
      return begin(recorder, 'movement', [side]);
    case 'movement':
    case 'shooting': {
      const phase = state.phase === 'movement' ? 'shooting' : 'assault';
      const { aims, choice } = chooseTargets(state, phase);
      recorder.record({ type: 'targetsChosen', aims });
      return begin(recorder, phase, choice && phase === 'shooting' ? [side] : []);
    }
    case 'assault':
      return begin(recorder, 'charges', [side]);
    case 'charges':
      return begin(recorder, 'melee', [], meleesIn(state));
    default:
      return endTurn(recorder, side);
  }
}

function carryOut(recorder: Recorder, id: string, dice: Dice): void {
  const unit = unitOf(recorder.state, id);
  if (recorder.state.phase === 'melee') fightMelee(recorder, id, dice);
  else if (isFighting(unit) && unit.suppressed)
    recorder.record({ type: 'rallyTested', unit: id, roll: dice.roll(leadershipTest(unit, 'rally')) });
  recorder.record({ type: 'taskDone' });
}

/** Each step checks that it still applies, since the umpire may have stepped in. */
export function step(state: State, dice: Dice): Event[] {
  const recorder = new Recorder(state);
  const [[task], [side], [aim]] = [state.tasks, state.waiting, state.aims];
  const distance = state.phase === 'assault' ? 'assault' : 'shooting';
  const owing = state.units.filter((unit) => unit.turn.owed.length > 0 && isFighting(unit));
  const shaken = state.units.find((unit) => isShaken(state, unit));
  if (task !== undefined) carryOut(recorder, task, dice);
  else if (side !== undefined) recorder.record({ type: 'sideFinished', side });
  else if (aim && isOpen(state, aim, distance)) fireAsAimed(recorder, aim, distance, dice);
  else if (aim) recorder.record({ type: 'targetsChosen', aims: state.aims.slice(1) });
  else if (owing.length > 0) for (const { id } of owing) settle(recorder, id);
  else if (shaken) recorder.record(suppressionTest(shaken, dice));
  else nextPhase(recorder, dice);
  return recorder.events;
}
