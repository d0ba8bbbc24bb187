import { fieldOf } from '../../core/fields';
import { wholeNumber } from '../../core/option-kinds';
import type { Habit } from '../../core/rules/computer-play';
import { sentenceCase } from '../../core/words';
import {
  countedChoices,
  type Adjustable,
  type ReadyExperiment,
  type PlaytestSupport,
} from '../../kit/playtest';
import { RATINGS, type RaceSetup } from '../../kit/racing';
import { choicesOf } from './decide';
import { drilled } from './drilled';
import { running } from './positions';
import type { Chariots, Race, RaceAction } from './race';
import { teamTags } from './rolls';
import { turnOf } from './sequence';

function choiceCountedOf(race: Race, action: RaceAction): string {
  const task = turnOf(race)?.task.kind;
  if (action.type === 'hold') return `no-${task}`;
  return action.type === 'attack' && task === 'attack' ? action.attack : `${task}`;
}

function dials({ entrants }: RaceSetup): Adjustable<RaceSetup>[] {
  return entrants.flatMap((entrant) =>
    RATINGS.map((rating) => {
      const ratings = { horses: 0, driver: 0, car: 0, ...entrant.ratings };
      return {
        id: `${entrant.id}.${rating}`,
        group: entrant.name,
        option: fieldOf(
          wholeNumber({
            label: sentenceCase(rating),
            description: 'Poor, usual or good.',
            min: -1,
            max: 1,
          }),
        ),
        value: ratings[rating],
        turned: (value) => ({
          entrants: entrants.map((other) =>
            other === entrant ? { ...entrant, ratings: { ...ratings, [rating]: value } } : other,
          ),
        }),
      };
    }),
  );
}

export const PLAYTEST_SUPPORT: PlaytestSupport<Chariots> = {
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
  pieces: (race) =>
    race.chariots.map((chariot) => ({
      id: chariot.id,
      name: chariot.name,
      side: chariot.id,
      strength: Number(!chariot.wrecked),
      tags: teamTags(chariot),
    })),
  harm: (event) =>
    event.type === 'attackLanded' ? [{ by: event.chariot, to: event.target, amount: 1 }] : [],
  turn: (race) => race.leg + 1,
  leaders(race) {
    const front = Math.max(...running(race).map(({ row }) => row));
    return running(race).flatMap(({ id, row }) => (row === front ? [id] : []));
  },
  dials,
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
