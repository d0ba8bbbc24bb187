import type { Dice } from '../../core/dice/dice';
import { givenOptions } from '../../core/options';
import { Refused } from '../../core/refusal';
import { FEWEST_ENTRANTS } from '../../kit/racing';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { addRaces } from '../calendar';
import {
  DEFAULT_RACES,
  isRun,
  regulationsOf,
  unrun,
  withoutBlanks,
  type Member,
  type Season,
} from '../season';
import { racingGameOf } from '../season-rules';
import { stableAt, treasuryOf } from '../stable/condition';
import { KEPT_OVER_WINTER, SEASONS_IN_A_CAREER } from '../stable/rules';
import { firstPrizeOf } from '../stable/market';
import { stockStables } from '../stable/stock';
import { beginStoryline } from '../storyline/beginning';
import { varied } from '../storyline/varied-calendar';
import { FIRST_FUNDS, funds, winterAfter } from '../storyline/winter';
import { regulate, type RegulationChanges } from './regulations';
import { addTeams, type NewTeam } from './teams';

export interface SeasonPlan extends RegulationChanges {
  name: string;
  rules?: string | undefined;
  teams: readonly NewTeam[];
  races: number;
  purse: readonly number[];
  options: Readonly<Record<string, unknown>>;
  stable: boolean;
  /** With a varied calendar, stables, rivals and events. */
  story?: boolean | undefined;
}

export function emptySeason(name: string, stable: boolean = false): Season {
  return { name, stable, official: true, teams: [], races: [], adjustments: [], members: [], dealings: [] };
}

export function newSeason(catalog: Catalog, plan: SeasonPlan, dice: Dice): Season {
  const { name, teams, races, purse, options, stable } = plan;
  if (teams.length < FEWEST_ENTRANTS)
    throw new Refused('too-few-teams', `A season needs at least ${FEWEST_ENTRANTS} teams.`);
  const game = racingGameOf(catalog, plan);
  const entered = addTeams({ ...emptySeason(name, stable), rules: game.id }, teams, dice);
  const season = regulate(
    addRaces(catalog, entered, races, { purse, options: givenOptions(game.options, options) }),
    plan,
  );
  if (!plan.story) return season;
  const dealings = season.teams.map(({ id }) => funds(id, Math.ceil(FIRST_FUNDS * firstPrizeOf(season))));
  return { ...beginStoryline(season, dice), races: varied(game, season.races), dealings };
}

export function requireFinished({ name, races }: Season): void {
  const due = races.find((race) => !isRun(race));
  if (due) throw new Refused('not-finished', `${name} is not over: ${due.name} has still to be run.`);
}

/** The same teams and calendar with the points wiped, and the stables a winter older. */
export function followingSeason(catalog: Catalog, last: Season, name: string, dice: Dice): Season {
  requireFinished(last);
  const teams = last.teams.filter((team) => !team.left);
  const wintered = stableAt(last)
    .filter((member) => teams.some(({ id }) => id === member.team))
    .map((member): Member => ({
      ...member,
      rating: member.role === 'horses' ? Math.min(0, member.rating) : member.rating,
      outFor: 0,
      seasons: member.seasons + 1,
    }));
  const savings = teams
    .map(({ id }) => funds(id, Math.trunc(treasuryOf(last, id) * KEPT_OVER_WINTER)))
    .filter(({ amount }) => amount !== 0);
  const { members, dealings, champions, news } =
    last.storyline && last.stable
      ? winterAfter(last, wintered, savings, dice)
      : {
          members: wintered.filter(({ role, seasons }) => role !== 'driver' || seasons < SEASONS_IN_A_CAREER),
          dealings: last.stable ? savings : [],
          champions: [],
          news: [],
        };
  const season: Season = {
    ...emptySeason(name, last.stable),
    ...regulationsOf(last),
    rules: racingGameOf(catalog, last).id,
    official: last.official,
    teams,
    races: last.races.map((race) =>
      withoutBlanks({ ...unrun(race), absent: [], incidents: undefined, wagers: undefined }),
    ),
    members,
    dealings,
    ...(last.storyline && { storyline: { ...last.storyline, champions, winter: news } }),
  };
  return stockStables(addRaces(catalog, season, season.races.length > 0 ? 0 : DEFAULT_RACES), dice, wintered);
}
