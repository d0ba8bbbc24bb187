import type { Dice } from '../../core/dice/dice';
import { present, Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { counted, nameKey } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { addRaces, requireIdle } from '../calendar';
import { countedBonuses } from '../scoresheet';
import { tidy } from '../scoring';
import {
  freeId,
  hasBegun,
  isRun,
  teamOf,
  withRace,
  type Adjustment,
  type CalendarRace,
  type Season,
} from '../season';
import { regulate, type RegulationChanges } from './regulations';
import { recordResult, type Finish } from './results';
import { addTeams, editTeam, teamNamed } from './teams';

interface ListedFinish extends Finish {
  /** Points that the file gives and its purse cannot pay. They are a bonus, unless the user gives another purse. */
  beyondPurse?: number | undefined;
}

/** A race as a results file gives it. One with no finishes has yet to be run. */
export interface ListedRace {
  /** Empty where the file gives none. */
  name: string;
  /** Teams are given by name. */
  finishes: ListedFinish[];
  purse?: readonly number[] | undefined;
  /** YYYY-MM-DD */
  date?: string | undefined;
}

/** Its team is given by name, and its round counts the file's races. */
export interface ListedAdjustment extends Omit<Adjustment, 'id'> {
  /** One that the file lists, the sum of all a team's, or a total as the table would show it. */
  kind: 'listed' | 'net' | 'balance';
}

export interface ResultsFile {
  teams: { name: string; faction?: string | undefined }[];
  races: ListedRace[];
  adjustments: ListedAdjustment[];
  /** What it says that each team has, under each of its headings. With no team, what they have together. */
  totals: { heading: string; team: string; points: number }[];
  /** The teams that it ranks first. */
  leaders: string[];
  /** What was assumed or passed over. */
  notes: string[];
}

export interface ImportTerms extends RegulationChanges {
  purse?: readonly number[] | undefined;
  /** The length of the whole season, where the file has only its first races. */
  races?: number | undefined;
}

export interface Imported {
  season: Season;
  /** The ids that the file's teams have in the season, by name. */
  teams: Map<string, SideId>;
  /** And those of its races, in order. */
  races: number[];
}

/** What is left of a name when accents, the shapes of quotes and dashes, and a last full stop are set aside. */
export function spellingKey(name: string): string {
  if (/^\w+( \w+)*$/.test(name)) return name.toLowerCase();
  return nameKey(name.replace(/[‘’ʼ`´]/g, "'"))
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|\.$/g, '')
    .replace(/[“”„]/g, '"')
    .replace(/[‐-―−]/g, '-');
}

function sameResult(race: CalendarRace, finishes: readonly Finish[]): boolean {
  const stored = new Map(race.results.map((result) => [result.team, result]));
  return (
    stored.size === finishes.length &&
    finishes.every(({ team, place, bonus }) => {
      const result = stored.get(team);
      return result?.place === place && (!bonus || !result.bonus || bonus === result.bonus);
    })
  );
}

/** A result that is already there takes the bonuses that it lacks. */
function withBonuses({ results }: CalendarRace, finishes: readonly Finish[]): CalendarRace['results'] {
  const bonuses = new Map(finishes.map(({ team, bonus }) => [team, bonus]));
  return results.map((result) => {
    const bonus = bonuses.get(result.team);
    return bonus ? { ...result, bonus } : result;
  });
}

function withTeams(into: Season, file: ResultsFile, dice: Dice): Pick<Imported, 'season' | 'teams'> {
  const named = new Set(file.teams.map(({ name }) => nameKey(name)));
  const unclaimed = new Map(
    into.teams.filter(({ name }) => !named.has(nameKey(name))).map((team) => [spellingKey(team.name), team]),
  );
  const known = new Map(
    file.teams.map(({ name }) => {
      const team = teamNamed(into, name) ?? unclaimed.get(spellingKey(name));
      if (team) unclaimed.delete(spellingKey(team.name));
      return [name, team];
    }),
  );
  let season = addTeams(
    into,
    file.teams.filter(({ name }) => !known.get(name)),
    dice,
  );
  const teams = new Map<string, SideId>();
  for (const { name, faction } of file.teams) {
    const team = present(known.get(name) ?? teamNamed(season, name), 'team');
    if (faction && !team.faction) season = editTeam(season, team.id, { faction });
    teams.set(name, team.id);
  }
  return { season, teams };
}

/** Adds those that the season does not have already, so that a file can be imported again as it grows. */
function withAdjustments({ season, teams, races }: Imported, listed: readonly ListedAdjustment[]): Season {
  const rounds = races.map((id) => season.races.findIndex((race) => race.id === id) + 1);
  const held = season.adjustments.filter(({ round }) => rounds.includes(round || 1) || rounds.length === 0);
  const adjustments = [...season.adjustments];
  const bonuses = countedBonuses({ ...season, races: season.races.filter(({ id }) => races.includes(id)) });
  const inRaces = (team: SideId): number => bonuses.get(team) ?? 0;
  const [matched, summed] = [new Set<Adjustment>(), new Set<SideId>()];
  for (const { kind, reason, ...row } of listed) {
    const [team, round] = [present(teams.get(row.team), 'team'), rounds[row.round - 1] ?? 0];
    const own = held.filter((it) => it.team === team);
    let amount = kind === 'balance' && season.lowPoint ? -row.amount : row.amount;
    if (kind === 'net' && (own.length > 0 || inRaces(team) !== 0)) {
      if (summed.has(team)) continue;
      summed.add(team);
      amount = tidy(
        total(listed, (it) => (it.team === row.team ? it.amount : 0)) -
          total(own, (it) => it.amount) -
          inRaces(team),
      );
    } else {
      const same = (row.round === 0 ? season.adjustments : own).find(
        (it) => !matched.has(it) && it.team === team && it.amount === amount && it.round === round,
      );
      if (same && matched.add(same)) continue;
    }
    if (amount !== 0) adjustments.push({ id: freeId(adjustments.slice(-1)), team, amount, reason, round });
  }
  return { ...season, adjustments };
}

/**
 * Adds a file's teams and results. Each race goes to the one of its name, else to the next not yet run, else to the
 * end of the calendar. A result that is already there is passed over, and one that differs is never overwritten.
 */
export function importResults(
  catalog: Catalog,
  into: Season,
  file: ResultsFile,
  terms: ImportTerms,
  dice: Dice,
): Imported {
  if (into.games)
    throw new Refused(
      'season-of-games',
      `${into.name} is a season of games. Type its results in, or import them as a new season.`,
    );
  const { teams, ...entered } = withTeams(into, file, dice);
  let season = regulate(entered.season, terms);
  const namesakes = Map.groupBy(into.races, ({ name }) => nameKey(name));
  const named = file.races.map(({ name }) => namesakes.get(nameKey(name))?.shift());
  const spare = into.races.filter((race) => !hasBegun(race) && !named.includes(race));

  const races = file.races.map(({ name, finishes: listed, purse }, at) => {
    const finishes = listed.map(({ faction, beyondPurse = 0, ...given }): Finish => {
      const isPaidOtherwise = terms.purse !== undefined || season.lowPoint;
      const finish = { ...given, bonus: tidy((given.bonus ?? 0) + (isPaidOtherwise ? 0 : beyondPurse)) };
      const team = present(teams.get(finish.team), 'team');
      const isOwn = !faction || nameKey(faction) === nameKey(teamOf(season, team).faction ?? '');
      return isOwn ? { ...finish, team } : { ...finish, team, faction };
    });
    let race = named[at] ?? spare.shift();
    if (race && isRun(race)) {
      season = withRace(season, race.id, {
        purse: terms.purse ?? race.purse,
        results: withBonuses(race, finishes),
      });
      if (finishes.length === 0 || sameResult(race, finishes)) return race.id;
      throw new Refused(
        'result-differs',
        `${into.name} already has a different result for ${race.name}. Remove that result first, give this race another name, or import the file as a new season.`,
      );
    }
    if (!race) {
      season = addRaces(catalog, season, 1);
      race = present(season.races.at(-1), 'race');
    }
    requireIdle(race, 'importing its result');
    season = withRace(season, race.id, {
      name: name || race.name,
      purse: terms.purse ?? purse ?? race.purse,
    });
    if (finishes.length > 0) season = recordResult(season, race.id, finishes, 'imported', dice);
    return race.id;
  });
  season = withAdjustments({ season, teams, races }, file.adjustments);

  const missing = (terms.races ?? season.races.length) - season.races.length;
  if (missing >= 0) return { season: regulate(addRaces(catalog, season, missing), terms), teams, races };
  throw new Refused(
    'too-few-races',
    `The season is to have ${counted(terms.races ?? 0, 'race')}, but with this file it has ${season.races.length}.`,
  );
}
