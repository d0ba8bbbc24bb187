import type {
  Adjustment,
  CalendarRace,
  StablePayment,
  Member,
  Result,
  Season,
  Team,
} from '@shared/season/season';
import type { Database } from './database';
import { itemOf } from './items';
import { query } from './rows';
import { withGames } from './season-games';

/** SQLite has no booleans or lists. */
type Stored<T> = {
  [Key in keyof T]: T[Key] extends boolean ? number : T[Key] extends object ? string : T[Key];
};

export function loadSeason(db: Database, id: number): Season {
  const { name } = itemOf(db, id, 'season');
  const rows = <Row>(columns: string, table: string, order: string): Row[] =>
    query<Row>(db, `SELECT ${columns} FROM ${table} WHERE season_id = ? ORDER BY ${order}`).all(id);

  const absences = Map.groupBy(
    rows<{ race: number; team: string }>('race_id AS race, team_id AS team', 'absences', 'race_id'),
    ({ race }) => race,
  );
  const results = resultsByRace(db, id);
  const races = rows<Stored<Omit<CalendarRace, 'absent' | 'results' | 'tie'>>>(
    'id, name, purse, options, source, match_id AS matchId',
    'races',
    'position',
  );
  const teams = rows<Stored<Omit<Team, 'fighter' | 'faction'>> & { faction: string | null }>(
    'id, name, colour, emblem, player, has_left AS "left", career_id AS career, faction',
    'teams',
    'position',
  );
  const members = rows<Stored<Member>>(
    'id, team_id AS team, role, name, rating, experience, out_for AS outFor, damaged, seasons, chosen',
    'members',
    'position',
  );
  const flags = query<Stored<Pick<Season, 'stable' | 'official'>>>(
    db,
    'SELECT * FROM seasons WHERE id = ?',
  ).get(id);
  return withGames(db, id, {
    name,
    stable: flags?.stable === 1,
    official: flags?.official === 1,
    teams: teams.map(({ faction, ...team }) => ({
      ...team,
      left: team.left === 1,
      ...(faction && { faction }),
    })),
    races: races.map((race) => ({
      ...race,
      purse: JSON.parse(race.purse),
      options: JSON.parse(race.options),
      absent: absences.get(race.id)?.map(({ team }) => team) ?? [],
      results: results.get(race.id) ?? [],
    })),
    adjustments: rows<Adjustment>('id, team_id AS team, amount, reason, round', 'adjustments', 'id'),
    members: members.map((member) => ({
      ...member,
      damaged: member.damaged === 1,
      chosen: member.chosen === 1,
    })),
    dealings: rows<StablePayment>(
      'team_id AS team, what, member_id AS member, amount, round',
      'dealings',
      'position',
    ),
  });
}

type ResultRow = [
  race: number,
  team: string,
  place: number | null,
  remark: string | null,
  driver: string | null,
  injury: number,
  faction: string | null,
];

/** A long season has tens of thousands of results, and bare rows load in half the time of named ones. */
function resultsByRace(db: Database, id: number): Map<number, Result[]> {
  const byRace = new Map<number, Result[]>();
  const rows = query<ResultRow>(
    db,
    'SELECT race_id, team_id, place, remark, driver_id, injury, faction FROM results WHERE season_id = ? ORDER BY race_id, position',
  )
    .raw()
    .all(id);
  for (const [race, team, place, remark, driver, injury, faction] of rows) {
    const result: Result = { team, place, remark, driver, injury };
    if (faction) result.faction = faction;
    const results = byRace.get(race) ?? [];
    if (results.push(result) === 1) byRace.set(race, results);
  }
  return byRace;
}

/** The seasons that this one was carried over from, and to. */
export function neighboursOf(db: Database, id: number): { previous: number | null; next: number | null } {
  const one = (sql: string): number | null =>
    db.prepare<[number], number | null>(sql).pluck().get(id) ?? null;
  return {
    previous: one('SELECT id FROM items_in_use WHERE id = (SELECT follows_id FROM seasons WHERE id = ?)'),
    next: one('SELECT id FROM seasons JOIN items_in_use USING (id) WHERE follows_id = ?'),
  };
}

export function raceOfMatch(db: Database, matchId: number): Pick<CalendarRace, 'id' | 'source'> | undefined {
  return db
    .prepare<[number], Pick<CalendarRace, 'id' | 'source'>>('SELECT id, source FROM races WHERE match_id = ?')
    .get(matchId);
}
