import type { Dice } from '../../../core/dice/dice';
import { present } from '../../../core/refusal';
import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { canStillMove } from '../../../kit/march/march';
import type { Refusing } from '../../../kit/march/steps';
import { isInMelee, meleeAround } from '../../../kit/melee';
import { rollOff } from '../../../kit/roll-off';
import { verdictOf } from '../../../kit/victory';
import type { Action } from './actions';
import { bringReinforcements, deploy } from './deployment';
import type { Event } from './events';
import { Recorder } from './evolve';
import { MOVEMENT_RULES } from './march';
import { fightMelee } from './melee';
import { testMorale } from './morale';
import { meetCharge, moveUnits } from './movement';
import { standingsOf } from './outcome';
import { retreat } from './retreat';
import { chooseTargets, shootingLosses, takeAim, volleyAt } from './shooting';
import { opponentOf, unitOf, type State } from './state';

export type Question = 'deployment' | 'order' | 'targets' | 'movement' | 'evade' | 'reroll';

/** What is being asked, and of whom; null when the game goes on by itself. */
export function questionOf(state: State): { about: Question; sides: SideId[] } | null {
  const { phase, waiting, wavering } = state;
  const [threat] = state.threats;
  if (threat) return { about: 'evade', sides: [unitOf(state, threat.unit).side] };
  if (wavering?.mayReroll) return { about: 'reroll', sides: [unitOf(state, wavering.unit).side] };
  const [next] = waiting;
  if (next === undefined) return null;
  if (phase === 'deployment') return { about: 'deployment', sides: waiting };
  if (phase === 'initiative') return { about: 'order', sides: waiting };
  if (phase === 'shooting') return { about: 'targets', sides: waiting };
  const mayMove = state.units.some((unit) => unit.side === next && canStillMove(MOVEMENT_RULES, state, unit));
  return mayMove ? { about: 'movement', sides: [next] } : null;
}

const ANSWERS: Record<Action['type'], Question> = {
  deploy: 'deployment',
  beginBattle: 'deployment',
  chooseOrder: 'order',
  aim: 'targets',
  shoot: 'targets',
  move: 'movement',
  endMovement: 'movement',
  meetCharge: 'evade',
  rally: 'reroll',
};

const OUT_OF_TURN: Record<Question, string> = {
  deployment: 'A side deploys only before it has declared itself ready.',
  order: 'Only the winner of the initiative chooses who moves first.',
  targets: 'Targets are chosen in the shooting phase, before anyone shoots.',
  movement: 'A side moves only in its own part of the movement phase.',
  evade: 'Only skirmishers who have just been charged may evade.',
  reroll: 'A hero rerolls only a morale test that his unit has just failed.',
};

function outOfTurn(state: State, side: SideId, about: Question): Refusing | null {
  const question = questionOf(state);
  const asked = question?.about === about && question.sides.includes(side);
  return asked ? null : refuse('out-of-turn', OUT_OF_TURN[about], 'turn');
}

export function decide(state: State, action: Action, dice: Dice): Decision<Event> {
  const { side } = action;
  const refused = outOfTurn(state, side, ANSWERS[action.type]);
  if (refused) return refused;
  switch (action.type) {
    case 'deploy':
      return deploy(state, side, action.placements);
    case 'chooseOrder':
      return { events: chooseOrder(state, side, action.moveFirst) };
    case 'aim':
      return takeAim(state, side, action);
    case 'move':
      return moveUnits(state, side, action.orders);
    case 'meetCharge':
      return { events: meetCharge(state, present(state.threats[0], 'charge'), action.evade) };
    case 'rally': {
      const unit = unitOf(state, present(state.wavering, 'morale test').unit);
      return {
        events: [
          action.reroll ? testMorale(state, unit, true, dice) : { type: 'moraleAccepted', unit: unit.id },
        ],
      };
    }
    case 'beginBattle':
    case 'shoot':
    case 'endMovement':
      return { events: [{ type: 'sideFinished', side }] };
  }
}

function chooseOrder(state: State, side: SideId, moveFirst: boolean): Event[] {
  const { aims, choosing } = chooseTargets(state);
  const events: Event[] = [
    { type: 'orderChosen', side, first: moveFirst ? side : opponentOf(state, side) },
    { type: 'phaseBegan', phase: 'shooting', waiting: choosing },
  ];
  return aims.length > 0 ? [...events, { type: 'targetsChosen', aims }] : events;
}

export function step(state: State, dice: Dice): Event[] {
  switch (state.phase) {
    case 'deployment':
      return beginTurn(state);
    case 'initiative':
      return [{ type: 'initiativeRolled', ...rollOff(state, 'ancients.initiative', dice) }];
    case 'shooting': {
      const [aim] = state.aims;
      if (aim) return [volleyAt(state, unitOf(state, aim.target), dice)];
      const first = present(state.first, 'first side');
      const waiting = [first, opponentOf(state, first)];
      return [...shootingLosses(state), { type: 'phaseBegan', phase: 'movement', waiting }];
    }
    case 'movement': {
      const [side] = state.waiting;
      return [
        side === undefined
          ? { type: 'phaseBegan', phase: 'melee', waiting: [] }
          : { type: 'sideFinished', side },
      ];
    }
    case 'melee':
      return nextMelee(state, dice);
    case 'morale': {
      if (state.wavering) return retreat(state, state.wavering, dice);
      const [beaten] = state.beaten;
      return beaten === undefined ? endTurn(state) : [testMorale(state, unitOf(state, beaten), false, dice)];
    }
    case 'over':
      throw new Error('The battle is over');
  }
}

function beginTurn(state: State): Event[] {
  const recorder = new Recorder(state);
  recorder.record({ type: 'turnBegan', turn: state.turn + 1 });
  bringReinforcements(recorder);
  return recorder.events;
}

/** Every melee is fought before anyone tests morale, so a follow-up never brings a second round in one turn. */
function nextMelee(state: State, dice: Dice): Event[] {
  const unit = state.units.find((it) => it.side === state.first && !it.turn.fought && isInMelee(state, it));
  if (!unit) return [{ type: 'phaseBegan', phase: 'morale', waiting: [] }];
  const ids = meleeAround(state, unit).map(({ id }) => id);
  return fightMelee(state, ids, dice).events;
}

function endTurn(state: State): Event[] {
  const verdict = verdictOf(state.victory, standingsOf(state), state.turn >= state.turnLimit);
  return verdict ? [{ type: 'battleEnded', verdict }] : beginTurn(state);
}
