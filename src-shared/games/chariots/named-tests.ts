import type { Dice } from '../../core/dice/dice';
import { toggle, wholeNumber } from '../../core/option-kinds';
import { resolveOptions, type OptionValues } from '../../core/options';
import { namedTest, type NamedTest } from '../../core/rules/named-test';
import { TEAM_COLOURS } from '../../kit/liveries';
import { fateOf, playThrough, type Fate } from './forecast';
import { raceOptions, type RaceOptions } from './options';
import type { Chariot, Race } from './race';
import { startRace } from './start';

const DEFAULTS = resolveOptions(raceOptions);

const modifier = wholeNumber({
  label: 'Modifier',
  description: 'Added to the roll.',
  default: 0,
  min: -6,
  max: 6,
});

/** Takes one chariot, alone on the track and with no rerolls, through one phase. */
function alone(
  phase: 'control' | 'jockey',
  add: number,
  swerved: boolean,
  dice: Dice,
  options: OptionValues = DEFAULTS,
): Fate {
  const empty = startRace({ entrants: TEAM_COLOURS.slice(0, 1) }, options as RaceOptions);
  const chariots = empty.chariots.map((chariot): Chariot => ({
    ...chariot,
    swerved,
    ratings: { horses: add, driver: add, car: 0 },
  }));
  const race: Race = { ...empty, chariots, leg: 1, phase, queue: chariots.map(({ id }) => id) };
  return fateOf(
    race.queue[0] ?? '',
    playThrough(race, [], dice, (now) => now.queue.length > 0),
  );
}

const CONTROL_RESULTS: Partial<Record<Fate, string>> = {
  swerved: 'swerve',
  'fell-back': 'fall-back',
  wrecked: 'wreck',
};

export const raceTests: Record<string, NamedTest> = {
  'chariots.control': namedTest({
    description: 'One control test in a turn, with any mishap. The modifier counts for the wreck save too.',
    parameters: { modifier },
    run: (given, dice, options) => ({
      result: CONTROL_RESULTS[alone('control', given.modifier, false, dice, options)] ?? 'steady',
    }),
  }),
  'chariots.jockey': namedTest({
    description: 'One jockey test with clear track ahead.',
    parameters: {
      modifier,
      disadvantage: toggle({
        label: 'Disadvantage',
        description: 'The chariot has swerved.',
        default: false,
      }),
    },
    run: (given, dice) => ({
      passed: alone('jockey', given.modifier, given.disadvantage, dice) === 'moved-up',
    }),
  }),
};
