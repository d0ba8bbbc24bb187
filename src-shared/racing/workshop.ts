// What house rules and playtests can ask about the teams of any race.
import { fieldOf } from '../core/fields';
import { wholeNumber } from '../core/option-kinds';
import type { Game } from '../core/rules/rules';
import { idFrom, sentenceCase } from '../core/words';
import { TEAM_COLOURS } from '../kit/liveries';
import type { Adjustable, PlaytestSupport } from '../kit/playtest';
import { RATINGS, type Entrant, type RaceSetup } from '../kit/racing';
import { frontRow, leadersOf, running, type Pack, type Runner } from './pack';

export const TEAM_TAGS = {
  'good-horses': 'teams with good horses',
  'poor-horses': 'teams with poor horses',
  'good-driver': 'teams with a good driver',
  'poor-driver': 'teams with a poor driver',
  'good-car': 'teams with a good car',
  'poor-car': 'teams with a poor car',
  ...Object.fromEntries(TEAM_COLOURS.map(({ id, name }) => [`team-${id}`, `the team called ${name}`])),
};

export const PLACE_TAGS = {
  leading: 'in the leading row',
  trailing: 'in the last row',
  'inside-lane': 'in the inside lane',
};

export const LEG_TAGS = { straight: 'on a straight', turn: 'in a turn', home: 'in the home stretch' };

function teamTags({ name, ratings }: Entrant): string[] {
  const rated = RATINGS.filter((rating) => ratings?.[rating]);
  return [
    `team-${idFrom(name)}`,
    ...rated.map((rating) => `${(ratings?.[rating] ?? 0) > 0 ? 'good' : 'poor'}-${rating}`),
  ];
}

/** Who a chariot is and where it stands, with those of `more` that hold. */
export function runnerTags(
  race: Pack,
  chariot: Runner,
  ...more: (string | false | null | undefined)[]
): string[] {
  return [
    ...teamTags(chariot),
    chariot.row === frontRow(race) && 'leading',
    chariot.row === Math.min(...running(race).map(({ row }) => row)) && 'trailing',
    chariot.lane === 1 && 'inside-lane',
    ...more,
  ].filter((tag) => typeof tag === 'string');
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

type RaceGame = Game & { setup: RaceSetup; state: Pack & { leg: number } };

export const PACK_PLAYTEST: Pick<PlaytestSupport<RaceGame>, 'pieces' | 'turn' | 'leaders' | 'dials'> = {
  pieces: (race) =>
    race.chariots.map((chariot) => ({
      id: chariot.id,
      name: chariot.name,
      side: chariot.id,
      strength: Number(!chariot.wrecked),
      tags: teamTags(chariot),
    })),
  turn: (race) => race.leg + 1,
  leaders: leadersOf,
  dials,
};
