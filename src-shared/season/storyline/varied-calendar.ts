import type { OptionValues } from '../../core/options';
import type { Catalog, RacingGame } from '../../kit/rule-sets/catalog';
import { addRaces } from '../calendar';
import { tidy } from '../scoring';
import { hasBegun, MOST_DENARII, type CalendarRace, type Season } from '../season';
import { optionsOfRace } from '../season-rules';

const GRAND_FINAL = 'The Grand Final';

/** From the third race on, every other one is a classic. Each kind is so many laps longer than usual, and pays so many purses. */
export const RACE_KINDS = {
  ordinary: { moreLaps: 0, purses: 1 },
  classic: { moreLaps: 1, purses: 1.5 },
  final: { moreLaps: 2, purses: 2 },
};

function longer(game: RacingGame, options: OptionValues, moreLaps: number): OptionValues {
  const { laps } = optionsOfRace(game, { options });
  if (moreLaps === 0 || typeof laps !== 'number') return options;
  return game.options.laps?.safeParse(laps + moreLaps).success
    ? { ...options, laps: laps + moreLaps }
    : longer(game, options, moreLaps - 1);
}

/** The races tour the game's tracks, unless one was chosen. The first track is kept for the opening and the final. */
function onTour(game: RacingGame, options: OptionValues, at: number, isFinal: boolean): OptionValues {
  const [home, ...away] = game.racing.venues?.(optionsOfRace(game, { options })) ?? [];
  return { ...(at === 0 || isFinal ? home : away[(at - 1) % away.length]), ...options };
}

/** Makes a calendar of like races into one that builds to a grand final. */
export function varied(game: RacingGame, races: readonly CalendarRace[]): CalendarRace[] {
  return races.map((race, at) => {
    const isFinal = at > 0 && at === races.length - 1;
    const isClassic = at % 2 === 0 && at > 0;
    const { moreLaps, purses } = RACE_KINDS[isFinal ? 'final' : isClassic ? 'classic' : 'ordinary'];
    const scaled = (prize: number): number => (Number.isInteger(prize) ? Math.round : tidy)(prize * purses);
    return {
      ...race,
      name: isFinal ? GRAND_FINAL : race.name,
      purse: race.purse.map((prize) => Math.min(MOST_DENARII, scaled(prize))),
      options: longer(game, onTour(game, race.options, at, isFinal), moreLaps),
    };
  });
}

/** A further race is like the first, and goes before the Grand Final if that has yet to begin. */
export function addRaceToStory(catalog: Catalog, season: Season): Season {
  const { races } = addRaces(catalog, season, 1, season.races[0]);
  const [final, added] = races.slice(-2);
  if (!added || final?.name !== GRAND_FINAL || hasBegun(final)) return { ...season, races };
  return { ...season, races: [...races.slice(0, -2), added, final] };
}
