import { oneOf, toggle, wholeNumber } from '../../core/option-kinds';
import { resolveOptions, type OptionsOf, type OptionValues } from '../../core/options';
import { namedTest, type NamedTest } from '../../core/rules/named-test';
import { TEAM_COLOURS } from '../../kit/liveries';
import { chariotOf } from '../../racing/pack';
import { bashFates, controlFate, groundMade } from './forecast';
import { raceOptions, trackOf, type RaceOptions } from './options';
import { MOST_DAMAGE, PACES, type Chariot, type Race } from './race';
import type { Drive } from './running';
import { startRace } from './start';
import { BENDS } from './tracks';

const DEFAULTS = resolveOptions(raceOptions);

const pace = oneOf(PACES, { label: 'Pace', description: 'The pace in this leg.', default: 'hold' });
const lane = wholeNumber({ label: 'Lane', description: 'Lane 1 is the inside.', default: 1, min: 1, max: 8 });
const damage = wholeNumber({
  label: 'Damage',
  description: 'What the car has taken.',
  default: 0,
  min: 0,
  max: MOST_DAMAGE,
});
const rating = (label: string): typeof lane =>
  wholeNumber({ label, description: 'The rating.', default: 0, min: -1, max: 1 });

/** Red and White abreast in the first leg, with Red as given. */
function pair(options: OptionValues, red: Partial<Chariot>, white: Partial<Chariot> = {}): Race {
  const race = startRace({ entrants: TEAM_COLOURS.slice(0, 2) }, options as RaceOptions);
  const chariots = race.chariots.map((chariot, at) => ({ ...chariot, wind: 4, ...(at === 0 ? red : white) }));
  return { ...race, chariots, phase: 'orders' };
}

const DRIVING = { pace, lane, damage };

/** Red with the track to himself, on a straight or in a turn of this kind. */
function alone(
  options: OptionValues,
  given: OptionsOf<typeof DRIVING>,
  farTurn: Race['track']['farTurn'] | null,
  more: Partial<Chariot> = {},
): [Race, Drive] {
  const start = pair(options, { damage: given.damage, ...more }, { row: -9 });
  const track = { ...trackOf(start.options), legs: 4, farTurn: farTurn ?? 'moderate' };
  const race = { ...start, track, leg: farTurn ? 1 : 0 };
  return [race, { chariot: chariotOf(race, 'red'), pace: given.pace, lane: given.lane }];
}

export const raceTests: Record<string, NamedTest> = {
  'hippodrome.control': namedTest({
    description: 'One control test in a turn, with any mishap.',
    parameters: {
      ...DRIVING,
      turn: oneOf(BENDS, { label: 'Turn', description: 'How tight it is.', default: 'moderate' }),
      before: oneOf(PACES, {
        label: 'Pace before',
        description: 'The pace in the leg before.',
        default: 'hold',
      }),
      driver: rating('Driver'),
    },
    run(given, dice, options = DEFAULTS) {
      const ratings = { horses: 0, driver: given.driver, car: 0 };
      return {
        result: controlFate(...alone(options, given, given.turn, { ratings, lastPace: given.before }), dice),
      };
    },
  }),
  'hippodrome.run': namedTest({
    description: 'The lengths that a chariot makes in one leg, with clear track ahead.',
    parameters: {
      ...DRIVING,
      turn: toggle({ label: 'In a turn', description: 'The lane then counts.', default: false }),
    },
    run: (given, dice, options = DEFAULTS) => ({
      lengths: groundMade(...alone(options, given, given.turn ? 'moderate' : null), dice).lengths,
    }),
  }),
  'hippodrome.bash': namedTest({
    description: 'One bash, and what comes of it for the target and for the basher.',
    parameters: {
      car: rating('Car'),
      damage: wholeNumber({
        label: 'Target’s damage',
        description: 'What its car has taken.',
        default: 0,
        min: 0,
        max: MOST_DAMAGE,
      }),
    },
    run(given, dice, options = DEFAULTS) {
      const race = pair(
        options,
        { ratings: { horses: 0, driver: 0, car: given.car } },
        { damage: given.damage },
      );
      const { own, rival } = bashFates(race, chariotOf(race, 'red'), chariotOf(race, 'white'), dice);
      return { target: rival, basher: own };
    },
  }),
};
