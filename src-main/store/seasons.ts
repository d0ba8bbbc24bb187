import { isDeepStrictEqual } from 'node:util';
import { nameKey } from '@shared/core/words';
import type { Incident } from '@shared/season/event-cards';
import { heatLabel, startName } from '@shared/season/heats';
import { emptySeason } from '@shared/season/running/founding';
import { seasonSummary } from '@shared/season/running/summary';
import {
  isRun,
  matchesIn,
  racePart,
  type Adjustment,
  type CalendarRace,
  type DrawPosition,
  type Games,
  type Heat,
  type Member,
  type Placing,
  type Regulations,
  type Result,
  type Season,
  type StablePayment,
  type Storyline,
  type Team,
  type Wager,
} from '@shared/season/season';
import type { Database } from './database';
import { deleteItem, insertItem, itemOf, renameItem, reviseItem, type ItemStatus } from './items';
import { execute, selectLists } from './rows';
import { deleteStory } from './stories';
import { SqlTable } from './table';

const [OF_SEASON, OF_RACE] = [['season_id'], ['season_id', 'race_id']] as const;

const SEASONS = new SqlTable<
  Pick<Season, 'stable' | 'official' | 'rules'> & Regulations & { followsId?: number | null }
>('seasons', ['id'], {
  stable: 'boolean',
  official: 'boolean',
  rules: 'optional',
  best: 'optional',
  lowPoint: 'flag',
  grid: 'optional',
  heatSize: 'optional',
});
const TEAMS = new SqlTable<Team>('teams', OF_SEASON, { left: 'boolean', faction: 'optional' });
const MEMBERS = new SqlTable<Member>('members', OF_SEASON, {
  damaged: 'boolean',
  chosen: 'boolean',
  age: 'optional',
  style: 'optional',
  grudge: 'optional',
});
const ADJUSTMENTS = new SqlTable<Adjustment>('adjustments', OF_SEASON);
const DEALINGS = new SqlTable<StablePayment>('dealings', OF_SEASON);
const RACES = new SqlTable<Omit<CalendarRace, 'absent' | 'results'>>('races', OF_SEASON, {
  purse: 'json',
  options: 'json',
  bonusOnOffer: 'optional',
});
const HEATS = new SqlTable<Omit<Heat, 'entries'>>('heats', OF_RACE);
const HEAT_ENTRIES = new SqlTable<Placing & { heat: number }>('heat_entries', OF_RACE, {
  wreckedBy: 'optional',
});
const ABSENCES = new SqlTable<{ team: string }>('absences', OF_RACE);
const RESULTS = new SqlTable<Result>('results', OF_RACE, {
  faction: 'optional',
  bonus: 'optional',
  wreckedBy: 'optional',
});

const STORYLINES = new SqlTable<Storyline>('storylines', OF_SEASON, {
  events: 'json',
  champions: 'json',
  winter: 'json',
});
const INCIDENTS = new SqlTable<Incident>('incidents', OF_RACE, { card: 'json' });
const WAGERS = new SqlTable<Wager>('wagers', OF_RACE);

const GAMES = new SqlTable<Games>('games', OF_SEASON, { mortal: 'boolean' });
const FIGHTERS = new SqlTable<NonNullable<Team['fighter']>>('entered_fighters', ['season_id', 'team_id'], {
  profile: 'json',
});
const CORNERS = new SqlTable<DrawPosition['corners'][number] & { round: number }>('corners', OF_RACE);
const TOLLS = new SqlTable<NonNullable<Result['toll']> & { team: string }>('tolls', OF_RACE);

export function loadSeason(db: Database, id: number): Season {
  const { name } = itemOf(db, id, 'season');
  const terms = SEASONS.one(db, id);
  delete terms.followsId;
  const [heats, incidents, wagers] = [heatsIn(db, id), INCIDENTS.byPart(db, id), WAGERS.byPart(db, id)];
  const [storyline] = STORYLINES.all(db, id);
  const [absences, results] = [ABSENCES.byPart(db, id), RESULTS.byPart(db, id)];
  return withGames(db, id, {
    name,
    ...terms,
    ...(storyline && { storyline }),
    teams: TEAMS.all(db, id),
    races: RACES.all(db, id).map((race) => ({
      ...race,
      absent: absences.get(race.id)?.map(({ team }) => team) ?? [],
      results: results.get(race.id) ?? [],
      ...(heats.has(race.id) && { heats: heats.get(race.id) }),
      ...(incidents.has(race.id) && { incidents: incidents.get(race.id) }),
      ...(wagers.has(race.id) && { wagers: wagers.get(race.id) }),
    })),
    adjustments: ADJUSTMENTS.all(db, id),
    members: MEMBERS.all(db, id),
    dealings: DEALINGS.all(db, id),
  });
}

function heatsIn(db: Database, id: number): Map<string | number, Heat[]> {
  const entries = HEAT_ENTRIES.byPart(db, id);
  return new Map(
    [...HEATS.byPart(db, id)].map(([race, heats]) => {
      const entriesOf = (position: number): Placing[] =>
        (entries.get(race) ?? []).flatMap(({ heat, ...entry }) => (heat === position ? [entry] : []));
      return [race, heats.map((heat, position) => ({ ...heat, entries: entriesOf(position) }))];
    }),
  );
}

/** The season with its fighters, its draw and its wounds, if it is one of games. */
function withGames(db: Database, id: number, season: Season): Season {
  const [games] = GAMES.all(db, id);
  if (!games) return season;
  const [fighters, corners, tolls] = [FIGHTERS.byPart(db, id), CORNERS.byPart(db, id), TOLLS.byPart(db, id)];
  const teams = season.teams.map((team) => ({
    ...team,
    fighter: fighters.get(team.id)?.[0] ?? { profile: {}, fame: 0 },
  }));
  const races = season.races.map((race) => {
    const own = corners.get(race.id) ?? [];
    const tie = { round: own[0]?.round ?? 0, corners: own.map(({ team, from }) => ({ team, from })) };
    const results = race.results.map((result) => {
      const toll = tolls.get(race.id)?.find(({ team }) => team === result.team);
      return toll ? { ...result, toll: { harm: toll.harm, mercy: toll.mercy } } : result;
    });
    return { ...race, results, tie };
  });
  return { ...season, games, teams, races };
}

function statusOf(season: Season): ItemStatus {
  return { summary: seasonSummary(season), finished: season.races.every(isRun) };
}

export function insertSeason(db: Database, season: Season, followsId: number | null = null): number {
  const id = insertItem(db, 'season', season.name, statusOf(season));
  SEASONS.put(db, id, { ...season, followsId });
  writeChanges(db, id, emptySeason(season.name), season);
  return id;
}

/** Writes only what differs between the two. */
export function updateSeason(db: Database, id: number, before: Season, after: Season): void {
  SEASONS.put(db, id, { ...after, followsId: SEASONS.one(db, id).followsId });
  writeChanges(db, id, before, after);
  reviseItem(db, id, statusOf(after));
}

function writeChanges(db: Database, id: number, before: Season, after: Season): void {
  const changed = (list: keyof Season): boolean => !isDeepStrictEqual(before[list], after[list]);
  const withCareer = (team: Team): Team => ({ ...team, career: careerOf(db, team, before, after) });
  if (changed('teams')) TEAMS.replace(db, id, after.teams.map(withCareer));
  if (changed('storyline')) STORYLINES.replace(db, id, after.storyline ? [after.storyline] : []);
  if (changed('members')) MEMBERS.replace(db, id, after.members);
  if (changed('adjustments')) ADJUSTMENTS.replace(db, id, after.adjustments);
  if (changed('dealings')) DEALINGS.replace(db, id, after.dealings);

  const stored = new Map(before.races.map((race, position) => [race.id, { race, position }]));
  after.races.forEach((race, position) => {
    const was = stored.get(race.id);
    stored.delete(race.id);
    if (!isDeepStrictEqual(was, { race, position })) writeRace(db, id, race, position, was?.race);
  });
  for (const { race } of stored.values()) {
    execute(db, 'DELETE FROM races WHERE season_id = ? AND id = ?', id, race.id);
    deleteStory(db, { item: id, part: racePart(race.id) });
    for (const match of matchesIn(race)) deleteItem(db, match);
  }
  writeGames(db, id, after);
}

function writeRace(db: Database, id: number, race: CalendarRace, position: number, was?: CalendarRace): void {
  if (was) execute(db, 'DELETE FROM races WHERE season_id = ? AND id = ?', id, race.id);
  const absences = race.absent.map((team) => ({ team }));
  RACES.insert(db, id, [race], position);
  ABSENCES.insert(db, [id, race.id], absences);
  RESULTS.insert(db, [id, race.id], race.results);
  const { heats = [], incidents = [], wagers = [] } = race;
  INCIDENTS.insert(db, [id, race.id], incidents);
  WAGERS.insert(db, [id, race.id], wagers);
  HEATS.insert(db, [id, race.id], heats);
  const entries = heats.flatMap((it, heat) => it.entries.map((entry) => ({ ...entry, heat })));
  HEAT_ENTRIES.insert(db, [id, race.id], entries);
  for (const match of was ? matchesIn(was) : []) if (!matchesIn(race).includes(match)) deleteItem(db, match);
  heats.forEach(
    ({ matchId }, at) => matchId !== null && renameItem(db, matchId, startName(race, heatLabel(heats, at))),
  );
  if (race.matchId !== null) renameItem(db, race.matchId, startName(race, race.heats ? 'Final' : ''));
}

/** A draw is small, so it is written whole. */
function writeGames(db: Database, id: number, { games, teams, races }: Season): void {
  if (!games) return;
  GAMES.replace(db, id, [games]);
  for (const team of teams) if (team.fighter) FIGHTERS.insert(db, [id, team.id], [team.fighter]);
  for (const { id: race, tie, results } of races) {
    CORNERS.insert(db, [id, race], tie?.corners.map((corner) => ({ ...corner, round: tie.round })) ?? []);
    for (const { team, toll } of results) if (toll) TOLLS.insert(db, [id, race], [{ ...toll, team }]);
  }
}

/** A team keeps its career when it is renamed, and a new one takes up the career last known by its name. */
function careerOf(db: Database, team: Team, before: Season, after: Season): number {
  const key = nameKey(team.name);
  if (team.career !== null) {
    const renamed = before.teams.some((was) => was.id === team.id && was.name !== team.name);
    if (renamed) execute(db, 'UPDATE careers SET name_key = ? WHERE id = ?', key, team.career);
    return team.career;
  }
  const known = selectLists<[number]>(db, 'SELECT id FROM careers WHERE name_key = ? ORDER BY id DESC', key);
  const free = known.flat().find((career) => !after.teams.some((other) => other.career === career));
  return free ?? execute(db, 'INSERT INTO careers (name_key) VALUES (?)', key);
}
