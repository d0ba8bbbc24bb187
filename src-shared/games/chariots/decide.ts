import type { Dice } from '../../core/dice/dice';
import { refuse, type Decision } from '../../core/rules/rules';
import { alongside, chariotOf, freeLanesBeside } from '../../racing/pack';
import { crossTheLine } from './finish';
import { ATTACKS, type Race, type RaceAction, type RaceEvent, type Task } from './race';
import { beginLeg, carryOn, chooserOf, moveOn, standingAnswer, turnOf, type Turn } from './sequence';
import { dealRerolls, lineUp } from './start';
import { rerollTest, resultOf, rollMishap, takeTest, type Sequel } from './trials';

export function step(race: Race, dice: Dice): RaceEvent[] {
  if (race.phase === 'start')
    return [lineUp(race, dice), { type: 'phaseBegan', phase: 'rerolls', queue: [] }];
  if (race.phase === 'rerolls') return [dealRerolls(race, dice), ...beginLeg(race, 0)];
  if (race.phase === 'finish') return [crossTheLine(race, dice)];
  const turn = turnOf(race);
  return turn ? carryOn(race, turn, work(race, turn.task, dice)) : moveOn(race);
}

function work(race: Race, task: Task, dice: Dice): Sequel {
  switch (task.kind) {
    case 'test':
      return takeTest(race, task.trial, dice);
    case 'mishap':
      return rollMishap(race, task.chariot, dice);
    case 'reroll':
      return standingAnswer(race, task)
        ? rerollTest(race, task.trial, dice)
        : resultOf(race, task.trial, task.failed);
    default:
      throw new Error(`The ${task.kind} choice is no automatic step`);
  }
}

function accept(race: Race, turn: Turn, sequel: Sequel, declined?: boolean): Decision<RaceEvent> {
  return { events: carryOn(race, turn, sequel, declined) };
}

export function decide(race: Race, action: RaceAction, dice: Dice): Decision<RaceEvent> {
  const turn = turnOf(race);
  const id = action.side;
  if (!turn || chooserOf(race, turn.task) !== id) {
    return refuse('not-your-choice', 'That driver has nothing to choose now.', 'legs');
  }
  const { task } = turn;
  switch (action.type) {
    case 'setStandingAnswer':
      return { events: [{ type: 'standingAnswerSet', chariot: id, answer: action.answer }] };
    case 'hold':
      if (task.kind === 'reroll') return accept(race, turn, resultOf(race, task.trial, task.failed));
      return accept(race, turn, { events: [], next: null }, task.kind === 'bonus');
    case 'reroll':
      if (task.kind !== 'reroll')
        return refuse('nothing-failed', 'Only a test just failed can be rerolled.', 'rerolls');
      return accept(race, turn, rerollTest(race, task.trial, dice));
    case 'steer': {
      const chariot = chariotOf(race, id);
      if (task.kind !== 'steer')
        return refuse('not-steering', 'Lanes change only in the steering phase.', 'steer');
      if (!freeLanesBeside(race, chariot).includes(action.lane)) {
        return refuse('lane-not-free', 'A chariot may shift only one lane, into a free square.', 'steer');
      }
      return accept(race, turn, {
        events: [{ type: 'steered', chariot: id, to: { row: chariot.row, lane: action.lane } }],
        next: null,
      });
    }
    case 'spendBonusDie':
      if (task.kind !== 'bonus')
        return refuse('not-bonus', 'Bonus dice are spent after the jockey tests.', 'bonus');
      return accept(race, turn, {
        events: [{ type: 'bonusDieSpent', chariot: id }],
        next: { kind: 'test', trial: { test: 'bonus', chariot: id } },
      });
    case 'attack': {
      const { target } = action;
      if (
        !attacksOffered(race, task).some((offer) => offer.target === target && offer.attack === action.attack)
      ) {
        return task.kind === 'blocked'
          ? refuse(
              'bash-the-blocker',
              'A blocked driver can only bash the chariot that blocks him.',
              'jockey',
            )
          : refuse(
              'not-alongside',
              'A driver attacks in the combat phase, and only a chariot beside him.',
              'combat',
            );
      }
      const attack = task.kind === 'blocked' ? 'barge' : action.attack;
      return accept(race, turn, {
        events: [{ type: 'attacked', chariot: id, attack, target }],
        next: { kind: 'test', trial: { test: attack, chariot: id, target } },
      });
    }
  }
}

function attacksOffered(race: Race, task: Task): (RaceAction & { type: 'attack' })[] {
  if (task.kind === 'blocked')
    return [{ type: 'attack', side: task.chariot, attack: 'bash', target: task.by }];
  if (task.kind !== 'attack') return [];
  return alongside(race, chariotOf(race, task.chariot)).flatMap((target) =>
    ATTACKS.map((attack) => ({ type: 'attack' as const, side: task.chariot, attack, target: target.id })),
  );
}

/** Every answer to the choice in hand, with `hold` last. */
export function choicesOf(race: Race, side: string): RaceAction[] {
  const task = turnOf(race)?.task;
  const hold: RaceAction = { type: 'hold', side };
  switch (task?.kind) {
    case 'steer':
      return [
        ...freeLanesBeside(race, chariotOf(race, side)).map((lane): RaceAction => ({
          type: 'steer',
          side,
          lane,
        })),
        hold,
      ];
    case 'bonus':
      return [{ type: 'spendBonusDie', side }, hold];
    case 'reroll':
      return [{ type: 'reroll', side }, hold];
    case 'blocked':
    case 'attack':
      return [...attacksOffered(race, task), hold];
    default:
      return [hold];
  }
}
