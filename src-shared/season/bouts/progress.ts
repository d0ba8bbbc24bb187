import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { listed } from '../../core/words';
import { isRun, isUnderWay, teamOf, type CalendarRace, type Result, type Season, type Team } from '../season';
import { winnerOf } from './careers';

function teamsIn({ tie }: CalendarRace): (SideId | null)[] {
  return tie?.corners.map(({ team }) => team) ?? [];
}

function isBegun(race: CalendarRace): boolean {
  return isUnderWay(race) || (isRun(race) && race.source !== 'walkover');
}

/** Where neither could come, a name still has to go forward, and gives a walkover there. */
function goesOn(race: CalendarRace): SideId | null {
  return isRun(race) ? (winnerOf(race) ?? teamsIn(race)[0] ?? null) : null;
}

/**
 * Sends winners on through the draw, and gives walkovers against the dead and the withdrawn.
 * It refuses a change that would undo a later bout which has been fought.
 */
export function redrawn(season: Season): Season {
  if (!season.games) return season;
  const dead = new Set<SideId | null>();
  const done = new Map<number, CalendarRace>();
  for (const was of season.races) {
    const corners = (was.tie?.corners ?? []).map(({ team, from }) => {
      const feeder = from === null ? undefined : done.get(from);
      return { team: feeder ? goesOn(feeder) : team, from };
    });
    let race: CalendarRace = { ...was, tie: { round: was.tie?.round ?? 0, corners } };
    const teams = teamsIn(race);
    if (isBegun(was)) {
      const missing = teamsIn(was).find((team, at) => team !== teams[at] || dead.has(team));
      if (missing)
        throw new Refused(
          'fought-since',
          `${teamOf(season, missing).name} has since fought in ${was.name}. Remove that bout’s result first.`,
        );
    } else {
      const known = teams.filter((team) => team !== null);
      const fit = known.filter((team) => !dead.has(team) && !teamOf(season, team).left);
      const walkover = known.length === 2 && fit.length < 2;
      const results = known.map((team): Result => {
        const came = fit.includes(team);
        return { team, place: came ? 1 : null, remark: came ? null : 'DNS', driver: null, injury: 0 };
      });
      race = {
        ...race,
        source: walkover ? 'walkover' : null,
        results: walkover ? results.sort((a, b) => (b.place ?? 0) - (a.place ?? 0)) : [],
      };
    }
    for (const { team, toll } of race.results) if (toll?.harm === 'dead') dead.add(team);
    done.set(race.id, race);
  }
  return { ...season, races: [...done.values()] };
}

/** A later bout that either fighter has begun. */
export function sequelOf(season: Season, race: CalendarRace): CalendarRace | undefined {
  return season.races
    .slice(season.races.indexOf(race) + 1)
    .find((later) => isBegun(later) && teamsIn(later).some((team) => teamsIn(race).includes(team)));
}

/** Those who have not been put out of a knockout. */
export function stillIn(season: Season): Team[] {
  return season.teams.filter(({ id }) =>
    season.races.every((race) => !isRun(race) || !teamsIn(race).includes(id) || winnerOf(race) === id),
  );
}

export function requireBoutResult(
  season: Season,
  race: CalendarRace,
  finishes: readonly { team: SideId; place: number | null }[],
): void {
  const teams = teamsIn(race).filter((team) => team !== null);
  if (teams.length < 2)
    throw new Refused('not-drawn', `${race.name} is waiting for the winner of an earlier bout.`);
  if (race.source === 'walkover')
    throw new Refused('walkover', `${race.name} is a walkover, since somebody has died or withdrawn.`);
  if (finishes.length !== 2 || !finishes.every(({ team }) => teams.includes(team)))
    throw new Refused(
      'wrong-fighters',
      `${race.name} is between ${listed(teams.map((team) => teamOf(season, team).name))}.`,
    );
  const places = finishes
    .map(({ place }) => place)
    .sort()
    .join();
  if (places === '1,2' || (places === '1,1' && season.games?.format === 'league')) return;
  throw new Refused(
    'no-winner',
    `${race.name} needs a winner and a loser${season.games?.format === 'league' ? ', or a draw' : ''}.`,
  );
}
