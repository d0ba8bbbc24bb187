import type { Habit } from '../../core/rules/computer-play';
import { countedChoices, type ReadyExperiment, type PlaytestSupport } from '../../kit/playtest';
import { PACK_PLAYTEST } from '../../racing/workshop';
import { choicesOf } from './decide';
import { drilled } from './drilled';
import type { Chariots, Race, RaceAction } from './race';
import { turnOf } from './sequence';

function choiceCountedOf(race: Race, action: RaceAction): string {
  const task = turnOf(race)?.task.kind;
  if (action.type === 'hold') return `no-${task}`;
  return action.type === 'attack' && task === 'attack' ? action.attack : `${task}`;
}

export const PLAYTEST_SUPPORT: PlaytestSupport<Chariots> = {
  ...PACK_PLAYTEST,
  measure: 'attacks landed',
  repertoire: ({ options }) => [
    ...(options.steering
      ? countedChoices('Steering', { steer: 'Shift a lane', 'no-steer': 'Hold the line' })
      : []),
    ...(options.bonusDice
      ? countedChoices('Bonus dice', { bonus: 'Spend a die', 'no-bonus': 'Keep it' })
      : []),
    ...(options.combat
      ? countedChoices('Side by side', { bash: 'Bash', whip: 'Whip', 'no-attack': 'Hold off' })
      : []),
    ...(options.combat
      ? countedChoices('Blocked', { blocked: 'Bash through', 'no-blocked': 'Stay behind' })
      : []),
    ...(options.rerolls
      ? countedChoices('A failed test', { reroll: 'Reroll', 'no-reroll': 'Let it stand' })
      : []),
  ],
  choice: (race, action) => ({
    taken: [choiceCountedOf(race, action)],
    offered: [...new Set(choicesOf(race, action.side).map((other) => choiceCountedOf(race, other)))],
  }),
  harm: (event) =>
    event.type === 'attackLanded' ? [{ by: event.chariot, to: event.target, amount: 1 }] : [],
};

export const HABITS: Record<string, Habit<Chariots>> = {
  peaceful: {
    name: 'Never attacks',
    choose(race, side, dice) {
      const usual = drilled(race, side, dice);
      return usual.type === 'attack' ? { type: 'hold', side } : usual;
    },
  },
  spendthrift: {
    name: 'Spends every bonus die at once',
    choose: (race, side, dice) =>
      turnOf(race)?.task.kind === 'bonus' ? { type: 'spendBonusDie', side } : drilled(race, side, dice),
  },
};

export const EXPERIMENTS: readonly ReadyExperiment[] = [
  {
    id: 'fighting',
    name: 'Is it worth fighting in the circus?',
    question: 'Red drives by the book in A, and never bashes or whips in B.',
    games: 5000,
    a: { scenario: 'circus' },
    b: { scenario: 'circus', players: { red: 'peaceful' } },
  },
  {
    id: 'catching-up',
    name: 'Do catch-up dice make comebacks?',
    question: 'From none to three extra bonus dice for each row that a chariot starts behind.',
    games: 2000,
    a: { scenario: 'circus' },
    sweep: { dial: 'catchUpDice', values: [0, 1, 2, 3], measure: 'comebacks' },
  },
];
