import { seededDice } from '../../core/dice/dice';
import type { MatchPlan } from '../../core/match/loop';
import { Refused } from '../../core/refusal';
import { FEWEST_ENTRANTS, MOST_ENTRANTS, type RaceSetup } from '../../kit/racing';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { DEFAULT_LEVEL } from '../../players/levels';
import { isEntered, raceOf, type CalendarRace, type ResultSource, type Season } from '../season';
import { rulesOf } from '../season-rules';
import { entrantFor, stableAt } from '../stable/condition';
import { computersSpend } from '../stable/market';
import { standingsOf } from '../standings';
import { finishesOf, pairingFor, tieProblem } from './bout-day';
import { recordResult } from './results';

/** Why a race cannot be run on screen, or null if it can. */
export function fieldProblem(season: Season, race: CalendarRace): string | null {
  if (race.tie) return tieProblem(season, race);
  const field = season.teams.filter((team) => isEntered(team, race)).length;
  if (field < FEWEST_ENTRANTS)
    return `${race.name} needs at least ${FEWEST_ENTRANTS} teams, and has ${field}.`;
  if (field <= MOST_ENTRANTS) return null;
  return `${race.name} has ${field} teams entered, and the track holds ${MOST_ENTRANTS}. Have some sit it out, or type in the result.`;
}

export function fieldFor(season: Season, race: CalendarRace): RaceSetup {
  const problem = fieldProblem(season, race);
  if (problem) throw new Refused('bad-field', problem);
  const stable = season.stable ? stableAt(season) : [];
  const entered = season.teams.filter((team) => isEntered(team, race));
  const table = standingsOf(season).filter(({ team, points }) => points > 0 && entered.includes(team));
  return {
    entrants: entered.map((team) => {
      // Everyone is after the leader, and the leader minds whoever is second.
      const rival = table.find((standing) => standing.team !== team)?.team.id;
      return { ...entrantFor(team, stable), ...(rival !== undefined && { rival }) };
    }),
  };
}

/** The computer's teams do their shopping, and the race is set up with each team's own player. */
export function prepareRace(
  catalog: Catalog,
  from: Season,
  id: number,
  seed: string,
  realDice: boolean = false,
): { season: Season; plan: MatchPlan } {
  const season = computersSpend(from, seededDice(`${seed}/market`));
  const race = raceOf(season, id);
  const entered = season.teams.filter((team) => isEntered(team, race));
  const seats = Object.fromEntries(entered.map(({ id: side, player }) => [side, { player, realDice }]));
  return {
    season,
    plan: {
      setup: race.tie ? pairingFor(catalog, season, race) : fieldFor(season, race),
      options: race.options,
      seed,
      seats,
      otherwise: DEFAULT_LEVEL,
    },
  };
}

/** `end` is the last state of the race's match. */
export function recordOutcome(
  catalog: Catalog,
  season: Season,
  id: number,
  end: unknown,
  source: ResultSource,
  seed: string,
): Season {
  const dice = seededDice(`${seed}/afterwards`);
  const finishes = season.games
    ? finishesOf(catalog, season.games, end, dice)
    : rulesOf(catalog, season)
        .outcome(end)
        .places.map(({ side, place }) => ({ team: side, place }));
  return computersSpend(recordResult(season, id, finishes, source, dice), dice);
}
