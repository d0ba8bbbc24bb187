import { givenOptions, type OptionValues } from '../core/options';
import { Refused } from '../core/refusal';
import { isSameJson } from '../core/same-json';
import { nameKey } from '../core/words';
import type { Catalog } from '../kit/rule-sets/catalog';
import {
  DEFAULT_PURSE,
  freeId,
  hasBegun,
  isRun,
  isUnderWay,
  MOST_RACES,
  raceOf,
  teamOf,
  withoutBlanks,
  withRace,
  type CalendarRace,
  type Season,
} from './season';
import { optionsOfRace, racingGameOf, rulesOf } from './season-rules';

export type RaceTerms = Pick<CalendarRace, 'purse' | 'options' | 'bonusOnOffer'>;

export function requireRoomFor(season: Season, races: number): void {
  if (season.races.length + races > MOST_RACES)
    throw new Refused('too-many-races', `A season can have at most ${MOST_RACES} races.`);
}

/** Adds races to the end of the calendar, on the terms of its last race unless others are given. */
export function addRaces(catalog: Catalog, season: Season, count: number, terms?: RaceTerms): Season {
  requireRoomFor(season, count);
  const { purse, options, bonusOnOffer }: RaceTerms = terms ??
    season.races.at(-1) ?? { purse: DEFAULT_PURSE, options: {} };
  const game = racingGameOf(catalog, season);
  const taken = new Set(season.races.map(({ name }) => nameKey(name)));
  const names = game.racing.raceNames(optionsOfRace(game, { options }));
  const firstId = freeId(season.races);
  const added = Array.from({ length: count }, (_, index): CalendarRace => {
    const position = season.races.length + index;
    let name = names[position] ?? `Race ${position + 1}`;
    for (let number = position + 1; taken.has(nameKey(name)); number++) name = `Race ${number}`;
    taken.add(nameKey(name));
    return {
      id: firstId + index,
      name,
      purse,
      options,
      absent: [],
      source: null,
      matchId: null,
      results: [],
      ...(bonusOnOffer && { bonusOnOffer }),
    };
  });
  return { ...season, races: [...season.races, ...added] };
}

export function requireIdle(race: CalendarRace, doing: string): void {
  if (isUnderWay(race))
    throw new Refused('under-way', `${race.name} is under way. Finish or abandon it before ${doing}.`);
}

export interface RaceChanges {
  name?: string | undefined;
  purse?: readonly number[] | undefined;
  options?: Readonly<Record<string, unknown>> | undefined;
  absent?: readonly string[] | undefined;
}

/** A storyline's races differ in track and length, so only the rules that were changed are carried to them. */
function withChanges(own: OptionValues, before: OptionValues, after: OptionValues): OptionValues {
  const isChanged = (name: string): boolean => !isSameJson(before[name], after[name]);
  return Object.fromEntries([
    ...Object.entries(own).filter(([name]) => !isChanged(name)),
    ...Object.entries(after).filter(([name]) => isChanged(name)),
  ]);
}

/** With `onward`, the purse and rules also go to every later race not yet begun. Races already run keep their rules. */
export function editRace(
  catalog: Catalog,
  season: Season,
  id: number,
  changes: RaceChanges,
  onward: boolean,
): Season {
  const race = raceOf(season, id);
  const { name = race.name, purse = race.purse, absent = race.absent } = changes;
  if (changes.options || changes.absent) {
    requireIdle(race, 'changing its rules or its entries');
    if (hasBegun(race))
      throw new Refused(
        'already-run',
        `${race.name} has ${isRun(race) ? 'been run' : 'begun'}, so its rules and entries stand.`,
      );
  }
  const options = changes.options
    ? givenOptions(rulesOf(catalog, season).options, changes.options)
    : race.options;
  const entries = { absent: [...new Set(absent)].map((team) => teamOf(season, team).id) };
  const edited = withRace(season, id, { name, purse, options, ...entries });
  if (!onward) return edited;
  const from = season.races.indexOf(race);
  const terms = (later: CalendarRace): Partial<CalendarRace> => ({
    ...(changes.purse && { purse }),
    ...(changes.options && {
      options: season.storyline ? withChanges(later.options, race.options, options) : options,
    }),
  });
  const races = edited.races.map((later, index) =>
    index > from && !hasBegun(later) ? { ...later, ...terms(later) } : later,
  );
  return { ...edited, races };
}

export const RACE_SPANS = ['all', 'run', 'to-come'] as const;
export type RaceSpan = (typeof RACE_SPANS)[number];

/** Gives many races one purse. The standings follow, and so does each stable's money. */
export function setPurse(season: Season, purse: readonly number[], span: RaceSpan): Season {
  const isMeant = (race: CalendarRace): boolean => span === 'all' || isRun(race) === (span === 'run');
  return { ...season, races: season.races.map((race) => (isMeant(race) ? { ...race, purse } : race)) };
}

export function offerBonus(season: Season, bonus: number): Season {
  const races = season.races.map((race) => withoutBlanks({ ...race, bonusOnOffer: bonus || undefined }));
  return { ...season, races };
}

export function removeRace(season: Season, id: number): Season {
  const position = season.races.indexOf(raceOf(season, id));
  // Of an old season, the final totals may be all that is known.
  if (season.races.length === 1 && season.adjustments.length === 0) {
    throw new Refused(
      'last-race',
      'A season needs at least one race, or else opening balances to rank its teams by.',
    );
  }
  const shifted = <Row extends { round: number }>(row: Row): Row =>
    row.round > position ? { ...row, round: row.round - 1 } : row;
  return {
    ...season,
    races: season.races.filter((race) => race.id !== id),
    adjustments: season.adjustments.map(shifted),
    dealings: season.dealings.map(shifted),
  };
}

/** Swaps a race with its neighbour. Only races yet to begin can change places. */
export function moveRace(season: Season, id: number, by: 1 | -1): Season {
  const race = raceOf(season, id);
  const other = season.races[season.races.indexOf(race) + by];
  if (!other || [race, other].some(hasBegun)) {
    throw new Refused('cannot-move', 'Only races that have not begun can change places.');
  }
  return { ...season, races: season.races.map((one) => (one === race ? other : one === other ? race : one)) };
}
