import { seededDice, type Dice } from '../../core/dice/dice';
import type { MatchPlan } from '../../core/match/loop';
import { HUMAN } from '../../core/match/record';
import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { FEWEST_ENTRANTS, type Entrant } from '../../kit/racing';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { DEFAULT_LEVEL } from '../../players/levels';
import { nextStart, type Start } from '../heats';
import { isEntered, raceOf, teamOf, type CalendarRace, type ResultSource, type Season } from '../season';
import { rulesOf } from '../season-rules';
import { driverFor, entrantFor, stableAt } from '../stable/condition';
import { computersSpend } from '../stable/market';
import { standingsOf } from '../standings';
import { culpritsIn } from '../storyline/culprits';
import { drawIncidents, settleIncidents } from '../storyline/incidents';
import { finishesOf, pairingFor, tieProblem } from './bout-day';
import { recordFinal, recordHeat } from './heat-results';
import { recordResult } from './results';

/** Why a race cannot be run on screen, or null if it can. */
export function fieldProblem(season: Season, race: CalendarRace): string | null {
  if (race.tie) return tieProblem(season, race);
  const field = season.teams.filter((team) => isEntered(team, race)).length;
  return field < FEWEST_ENTRANTS && !race.heats
    ? `${race.name} needs at least ${FEWEST_ENTRANTS} teams, and has ${field}.`
    : null;
}

/** In a season with a grid, each entrant has his place on it, from 1. A game that rolls for its own start drops that. */
type Starter = Entrant & { gridPlace?: number };

export function startsFromGrid(game: RuleSet): boolean {
  const entrants = ['a', 'b'].map((id, at): Starter => ({
    id,
    name: id,
    colour: '#000000',
    emblem: 'star',
    gridPlace: at + 1,
  }));
  return JSON.stringify(game.schemas.setup.safeParse({ entrants }).data ?? '').includes('gridPlace');
}

/** Gives the setup for any of the season's teams in any race, with today's stables and standings. */
export function fieldMaker(
  season: Season,
): (race: CalendarRace, teams: readonly SideId[]) => { entrants: Starter[] } {
  const stable = season.stable ? stableAt(season) : [];
  const scorers = standingsOf(season).filter(({ points }) => points > 0);
  return (race, teams) => {
    const table = scorers.filter(({ team }) => teams.includes(team.id));
    const entrants = teams.map((id, at): Starter => {
      // Without a grudge everyone is after the leader, and the leader minds whoever is second.
      const { grudge } = driverFor(stable, id) ?? {};
      const rival =
        teams.find((team) => team === grudge) ?? table.find(({ team }) => team.id !== id)?.team.id;
      return {
        ...entrantFor(teamOf(season, id), stable, race.incidents),
        ...(rival !== undefined && { rival }),
        ...(season.grid && { gridPlace: at + 1 }),
      };
    });
    return { entrants };
  };
}

/** The style of the driver that each team would enter today. A person's team has none. */
export function stylesOf(season: Season): (team: SideId) => Temperament | undefined {
  const stable = season.stable && season.storyline ? stableAt(season) : [];
  return (team) => (teamOf(season, team).player === HUMAN ? undefined : driverFor(stable, team)?.style);
}

/** What follows a result: the events before the next race, and the computer's shopping. */
export function betweenRaces(season: Season, dice: Dice): Season {
  return computersSpend(drawIncidents(season, dice), dice);
}

/** The computer's teams do their shopping, and the race's next start is set up with each team's own player. */
export function prepareRace(
  catalog: Catalog,
  from: Season,
  id: number,
  seed: string,
  realDice: boolean = false,
): { season: Season; start: Start; plan: MatchPlan } {
  const dice = seededDice(`${seed}/market`);
  const season = computersSpend(settleIncidents(from, id, dice), dice);
  const styleOf = stylesOf(season);
  const race = raceOf(season, id);
  const problem = race.tie ? null : fieldProblem(season, race);
  if (problem) throw new Refused('bad-field', problem);
  const start = nextStart(season, race);
  const seats = Object.fromEntries(
    start.teams.map((team) => [
      team,
      { player: teamOf(season, team).player, realDice, temperament: styleOf(team) },
    ]),
  );
  return {
    season,
    start,
    plan: {
      setup: race.tie ? pairingFor(catalog, season, race) : fieldMaker(season)(race, start.teams),
      options: race.options,
      seed: start.label ? `${seed}/${start.label}` : seed,
      seats,
      otherwise: DEFAULT_LEVEL,
    },
  };
}

/** `end` is the last state of the match of the race, or of one of its heats. Its `events` say who wrecked whom. */
export function recordOutcome(
  catalog: Catalog,
  season: Season,
  id: number,
  end: unknown,
  source: ResultSource,
  seed: string,
  { heat = null, events = [] }: { heat?: number | null; events?: readonly unknown[] } = {},
): Season {
  const culprits = culpritsIn(events);
  const dice = seededDice(`${seed}/afterwards`);
  const finishes = season.games
    ? finishesOf(catalog, season.games, end, dice)
    : rulesOf(catalog, season)
        .outcome(end)
        .places.map(({ side, place }) => ({ team: side, place, wreckedBy: culprits.get(side) }));
  const recorded =
    heat === null
      ? (raceOf(season, id).heats ? recordFinal : recordResult)(season, id, finishes, source, dice)
      : recordHeat(season, id, heat, finishes, source, dice);
  return betweenRaces(recorded, dice);
}
