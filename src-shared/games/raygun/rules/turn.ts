import type { Dice } from '../../../core/dice/dice';
import type { SideId } from '../../../core/side';
import { isFighting, unitOf, unitsOf } from '../../../kit/forces';
import { meleesIn } from '../../../kit/melee';
import { rollOff } from '../../../kit/roll-off';
import { afterHalf, arrivalsOf } from '../../../kit/whole-turns';
import { beginNextPhase, beginPhase, goOnWithPhase, type Sequence } from '../../../kit/phases';
import { isShaken, settle, suppressionTest } from './casualties';
import { Recorder } from './evolve';
import { chooseTargets, fireAsAimed, isOpen } from './fire';
import { fightMelee } from './melee';
import { DRILL } from './movement';
import { leadershipTest } from './rolls';
import { standingsOf } from './setup';
import type { Distance, Event, State } from './state';

function playing(state: State): SideId[] {
  return [state.playing ?? ''];
}

/** Says whether any unit could take another target. */
function takeAim(recorder: Recorder, distance: Distance): boolean {
  const { aims, choice } = chooseTargets(recorder.state, distance);
  recorder.record({ type: 'targetsChosen', aims });
  return choice;
}

const TURN: Sequence<State, Recorder> = {
  doctrines: (state) => ({
    waiting: playing(state),
    tasks: unitsOf(state, state.playing ?? '').flatMap(({ id, suppressed }) => (suppressed ? [id] : [])),
  }),
  movement: (state) => ({ waiting: playing(state) }),
  shooting: (state, recorder) => ({ waiting: takeAim(recorder, 'shooting') ? playing(state) : [] }),
  assault(_, recorder) {
    takeAim(recorder, 'assault');
    return {};
  },
  charges: (state) => ({ waiting: playing(state) }),
  melee: (state) => ({ tasks: meleesIn(state).map(({ id }) => id) }),
};

function beginTurn(recorder: Recorder, turn: number, side: SideId): void {
  const { units, options } = recorder.state;
  // A doctrine lasts until its side's next turn.
  const lapsed = units.filter((unit) => unit.side === side && unit.doctrine).map(({ id }) => id);
  recorder.record({ type: 'turnBegan', turn, side, points: options.doctrinePoints, lapsed });
  recorder.record(...arrivalsOf<State>(DRILL, recorder.state, side));
  beginPhase(recorder, TURN, 'doctrines');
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
  if (state.phase === 'deployment') beginPhase(recorder, TURN, 'roll-off');
  else if (state.first === null)
    recorder.record({ type: 'rolledOff', ...rollOff(state, 'raygun.roll-off', dice) });
  else if (state.phase === 'roll-off') beginTurn(recorder, 1, state.first);
  else if (!beginNextPhase(recorder, TURN)) endTurn(recorder, state.playing ?? '');
}

function carryOut(recorder: Recorder, id: string, dice: Dice): void {
  const unit = unitOf(recorder.state, id);
  if (recorder.state.phase === 'melee') fightMelee(recorder, id, dice);
  else if (isFighting(unit) && unit.suppressed)
    recorder.record({ type: 'rallyTested', unit: id, roll: dice.roll(leadershipTest(unit, 'rally')) });
}

/** Each step checks that it still applies, since the umpire may have stepped in. */
export function step(state: State, dice: Dice): Event[] {
  const recorder = new Recorder(state);
  if (goOnWithPhase<State>(recorder, (task) => carryOut(recorder, task, dice))) return recorder.events;
  const aim = state.aims[0];
  if (aim) {
    const distance = state.phase === 'assault' ? 'assault' : 'shooting';
    if (isOpen(state, aim, distance)) fireAsAimed(recorder, aim, distance, dice);
    else recorder.record({ type: 'targetsChosen', aims: state.aims.slice(1) });
    return recorder.events;
  }
  const owing = state.units.filter((unit) => unit.turn.owed.length > 0 && isFighting(unit));
  const shaken = state.units.find((unit) => isShaken(state, unit));
  if (owing.length > 0) for (const { id } of owing) settle(recorder, id);
  else if (shaken) recorder.record(suppressionTest(shaken, dice));
  else nextPhase(recorder, dice);
  return recorder.events;
}
