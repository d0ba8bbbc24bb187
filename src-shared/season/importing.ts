import type { Dice } from '../core/dice/dice';
import { present, Refused } from '../core/refusal';
import { counted, nameKey } from '../core/words';
import { addRaces, requireIdle } from './calendar';
import { recordResult, type Finish } from './results';
import { isRun, isUnderWay, withRace, type CalendarRace, type Season } from './season';
import { addTeams, teamNamed } from './teams';

/** A race as a results file gives it. One with no finishes has yet to be run. */
export interface ListedRace {
  name: string;
  /** Teams are given by name. */
  finishes: Finish[];
  purse?: readonly number[] | undefined;
}

export interface ImportTerms {
  purse?: readonly number[] | undefined;
  /** The length of the whole season, where the file has only its first races. */
  races?: number | undefined;
}

function sameResult(race: CalendarRace, finishes: readonly Finish[]): boolean {
  const places = new Map(race.results.map(({ team, place }) => [team, place]));
  return places.size === finishes.length && finishes.every(({ team, place }) => places.get(team) === place);
}

/**
 * Adds a file's teams and results. Each race goes to the one of its name, else to the next not yet run, else to the
 * end of the calendar. A result that is already there is passed over, and one that differs is never overwritten.
 */
export function importResults(
  into: Season,
  listed: readonly ListedRace[],
  terms: ImportTerms,
  dice: Dice,
): Season {
  if (into.games)
    throw new Refused(
      'season-of-games',
      `${into.name} is a season of games. Type its results in, or import under another name.`,
    );
  const names = new Map(
    listed.flatMap(({ finishes }) => finishes.map(({ team }) => [nameKey(team), team] as const)),
  );
  const strangers = [...names.values()].filter((name) => !teamNamed(into, name));
  let season = addTeams(
    into,
    strangers.map((name) => ({ name })),
    dice,
  );
  const idOf = new Map(season.teams.map(({ id, name }) => [nameKey(name), id]));
  const byName = new Map(into.races.map((race) => [nameKey(race.name), race]));
  const inFile = new Set(listed.map(({ name }) => nameKey(name)));
  const spare = into.races.filter(
    (race) => !isRun(race) && !isUnderWay(race) && !inFile.has(nameKey(race.name)),
  );

  for (const { name, finishes: named, purse } of listed) {
    const finishes = named.map((finish) => ({
      ...finish,
      team: present(idOf.get(nameKey(finish.team)), 'team'),
    }));
    let race = byName.get(nameKey(name)) ?? spare.shift();
    if (race && isRun(race)) {
      season = withRace(season, race.id, { purse: terms.purse ?? race.purse });
      if (finishes.length === 0 || sameResult(race, finishes)) continue;
      throw new Refused(
        'result-differs',
        `${into.name} already has a different result for ${race.name}. Remove that result first, or import under another name.`,
      );
    }
    if (!race) {
      season = addRaces(season, 1);
      race = present(season.races.at(-1), 'race');
    }
    requireIdle(race, 'importing its result');
    season = withRace(season, race.id, { name, purse: terms.purse ?? purse ?? race.purse });
    if (finishes.length > 0) season = recordResult(season, race.id, finishes, 'imported', dice);
  }

  const missing = (terms.races ?? season.races.length) - season.races.length;
  if (missing >= 0) return addRaces(season, missing);
  throw new Refused(
    'too-few-races',
    `The season is to have ${counted(terms.races ?? 0, 'race')}, but with this file it has ${season.races.length}.`,
  );
}
