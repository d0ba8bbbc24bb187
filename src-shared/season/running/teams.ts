import type { Dice } from '../../core/dice/dice';
import { Refused } from '../../core/refusal';
import type { Livery, SideId } from '../../core/side';
import { nameKey } from '../../core/words';
import type { Profile } from '../../kit/arena/fighters';
import { liveryFor } from '../../kit/liveries';
import { DEFAULT_LEVEL } from '../../players/levels';
import { requireIdle } from '../calendar';
import { hasBegun, MOST_TEAMS, teamOf, teamsIn, withoutBlanks, type Season, type Team } from '../season';
import { stockStables } from '../stable/stock';
import { withdrawWagers } from '../wagers';

export interface NewTeam extends Partial<Livery> {
  name: string;
  player?: string | undefined;
  faction?: string | undefined;
  /** A fighter's, in a season of games. */
  profile?: Profile | undefined;
}

export function teamNamed(season: Season, name: string): Team | undefined {
  const key = nameKey(name);
  return season.teams.find((team) => nameKey(team.name) === key);
}

function requireFreeName(season: Season, name: string, except?: SideId): void {
  const holder = teamNamed(season, name);
  if (holder && holder.id !== except)
    throw new Refused('team-twice', `There is already a team called ${holder.name}.`);
}

/** Readable, since the command line names sides by it. */
function idFor(name: string, teams: readonly Team[]): SideId {
  const letters = nameKey(name).normalize('NFKD').replace(/\p{M}/gu, '');
  const slug =
    letters
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 40) || 'team';
  let id = slug;
  for (let number = 2; id in Object.prototype || teams.some((team) => team.id === id); number++)
    id = `${slug}-${number}`;
  return id;
}

export function addTeams(from: Season, added: readonly NewTeam[], dice: Dice): Season {
  if (from.teams.length + added.length > MOST_TEAMS) {
    throw new Refused('too-many-teams', `A season can have at most ${MOST_TEAMS} teams.`);
  }
  let season = from;
  added.forEach(({ name, colour, emblem, faction, player = DEFAULT_LEVEL }, index) => {
    requireFreeName(season, name);
    const livery = liveryFor(
      name,
      season.teams,
      added.slice(index + 1).map((later) => later.name),
    );
    const look = { name, colour: colour ?? livery.colour, emblem: emblem ?? livery.emblem };
    const team: Team = { id: idFor(name, season.teams), ...look, player, left: false, career: null };
    season = { ...season, teams: [...season.teams, faction ? { ...team, faction } : team] };
  });
  return stockStables(season, dice);
}

export function editTeam(
  season: Season,
  id: SideId,
  changes: Partial<Livery & Pick<Team, 'player' | 'left' | 'faction' | 'fighter'>>,
): Season {
  const edited = { ...teamOf(season, id), ...changes };
  if (!edited.faction) delete edited.faction;
  requireFreeName(season, edited.name, id);
  // A team that leaves will not start, so the stakes on it come back.
  const unstarted = changes.left ? season.races.filter((race) => race.wagers && !hasBegun(race)) : [];
  return unstarted.reduce<Season>((sofar, race) => withdrawWagers(sofar, race.id, id), {
    ...season,
    teams: season.teams.map((team) => (team.id === id ? edited : team)),
  });
}

/** It has a result, or has been drawn in a heat. */
export function hasRaced({ races }: Season, id: SideId): boolean {
  return races.some((race) => teamsIn(race).includes(id));
}

/** Only a team with no results can be struck out. One that has raced leaves instead, and keeps its record. */
export function removeTeam(season: Season, id: SideId): Season {
  const { name } = teamOf(season, id);
  for (const race of season.races) requireIdle(race, 'removing a team');
  if (hasRaced(season, id)) {
    throw new Refused(
      'has-results',
      `${name} has results, so it cannot be struck out. It can leave the season.`,
    );
  }
  const others = ({ team }: { team: SideId }): boolean => team !== id;
  return {
    ...season,
    teams: season.teams.filter((team) => team.id !== id),
    races: season.races.map((race) =>
      withoutBlanks({
        ...race,
        absent: race.absent.filter((team) => team !== id),
        incidents: race.incidents?.filter(others),
        wagers: race.wagers?.filter(others),
      }),
    ),
    adjustments: season.adjustments.filter(others),
    members: season.members.filter(others),
    dealings: season.dealings.filter(others),
  };
}
