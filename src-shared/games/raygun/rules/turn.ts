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

function begin(account: Recorder, phase: Phase, waiting: SideId[] = [], units: readonly Unit[] = []): void {
  account.record({ type: 'phaseBegan', phase, waiting, tasks: units.map(({ id }) => id) });
}

function beginTurn(account: Recorder, turn: number, side: SideId): void {
  account.record({ type: 'turnBegan', turn, side, points: account.state.options.doctrinePoints });
  account.record(...arrivalsOf<State>(DRILL, account.state, side));
  const suppressed = unitsOf(account.state, side).filter((unit) => unit.suppressed);
  begin(account, 'doctrines', [side], suppressed);
}

function endTurn(account: Recorder, side: SideId): void {
  const { state } = account;
  const next = afterHalf(state, side, standingsOf(state));
  if ('verdict' in next) return account.record({ type: 'battleEnded', ...next });
  for (const { id, stunned } of unitsOf(state, side))
    if (stunned > 0) account.record({ type: 'stunWorn', unit: id, turns: stunned - 1 });
  beginTurn(account, next.turn, next.side);
}

function nextPhase(account: Recorder, dice: Dice): void {
  const { state } = account;
  const side = state.playing ?? '';
  switch (state.phase) {
    case 'deployment':
      return begin(account, 'roll-off');
    case 'roll-off':
      return state.first === null
        ? account.record({ type: 'rolledOff', ...rollOff(state, 'raygun.roll-off', dice) })
        : beginTurn(account, 1, state.first);
    case 'doctrines':
      return begin(account, 'movement', [side]);
    case 'movement':
    case 'shooting': {
      const phase = state.phase === 'movement' ? 'shooting' : 'assault';
      const { aims, choice } = chooseTargets(state, phase);
      account.record({ type: 'targetsChosen', aims });
      return begin(account, phase, choice && phase === 'shooting' ? [side] : []);
    }
    case 'assault':
      return begin(account, 'charges', [side]);
    case 'charges':
      return begin(account, 'melee', [], meleesIn(state));
    default:
      return endTurn(account, side);
  }
}

function carryOut(account: Recorder, id: string, dice: Dice): void {
  const unit = unitOf(account.state, id);
  if (account.state.phase === 'melee') fightMelee(account, id, dice);
  else if (isFighting(unit) && unit.suppressed)
    account.record({ type: 'rallyTested', unit: id, roll: dice.roll(leadershipTest(unit, 'rally')) });
  account.record({ type: 'taskDone' });
}

/** Each step checks that it still applies, since the umpire may have stepped in. */
export function step(state: State, dice: Dice): Event[] {
  const account = new Recorder(state);
  const [[task], [side], [aim]] = [state.tasks, state.waiting, state.aims];
  const distance = state.phase === 'assault' ? 'assault' : 'shooting';
  const owing = state.units.filter((unit) => unit.turn.owed.length > 0 && isFighting(unit));
  const shaken = state.units.find((unit) => isShaken(state, unit));
  if (task !== undefined) carryOut(account, task, dice);
  else if (side !== undefined) account.record({ type: 'sideFinished', side });
  else if (aim && isOpen(state, aim, distance)) fireAsAimed(account, aim, distance, dice);
  else if (aim) account.record({ type: 'targetsChosen', aims: state.aims.slice(1) });
  else if (owing.length > 0) for (const { id } of owing) settle(account, id);
  else if (shaken) account.record(suppressionTest(shaken, dice));
  else nextPhase(account, dice);
  return account.events;
}
