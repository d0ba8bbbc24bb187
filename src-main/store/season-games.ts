import type { Games, Result, Season, DrawPosition } from '@shared/season/season';
import type { Database } from './database';
import { insertRows, query } from './rows';

/** The season with its fighters, its draw and its wounds, if it is one of games. */
export function withGames(db: Database, id: number, season: Season): Season {
  const rows = <Row>(sql: string): Row[] => query<Row>(db, sql).all(id);
  const [games] = rows<Omit<Games, 'mortal'> & { mortal: number }>(
    'SELECT rules, format, mortal FROM games WHERE season_id = ?',
  );
  if (!games) return season;
  const fighters = rows<{ team: string; profile: string; fame: number }>(
    'SELECT team_id AS team, profile, fame FROM entered_fighters WHERE season_id = ?',
  );
  const corners = Map.groupBy(
    rows<DrawPosition['corners'][number] & { race: number; round: number }>(
      'SELECT race_id AS race, round, team_id AS team, from_race_id AS "from" FROM corners WHERE season_id = ? ORDER BY position',
    ),
    ({ race }) => race,
  );
  const tolls = new Map(
    rows<NonNullable<Result['toll']> & { race: number; team: string }>(
      'SELECT race_id AS race, team_id AS team, harm, mercy FROM tolls WHERE season_id = ?',
    ).map(({ race, team, ...toll }) => [`${race} ${team}`, toll]),
  );
  return {
    ...season,
    games: { ...games, mortal: games.mortal === 1 },
    teams: season.teams.map((team) => {
      const { profile = '{}', fame = 0 } = fighters.find((row) => row.team === team.id) ?? {};
      return { ...team, fighter: { profile: JSON.parse(profile), fame } };
    }),
    races: season.races.map((race) => {
      const own = corners.get(race.id) ?? [];
      const results = race.results.map((result) => {
        const toll = tolls.get(`${race.id} ${result.team}`);
        return toll ? { ...result, toll } : result;
      });
      return {
        ...race,
        results,
        tie: { round: own[0]?.round ?? 0, corners: own.map(({ team, from }) => ({ team, from })) },
      };
    }),
  };
}

/** A draw is small, so it is written whole. */
export function writeGames(db: Database, id: number, { games, teams, races }: Season): void {
  if (!games) return;
  db.prepare('DELETE FROM games WHERE season_id = ?').run(id);
  insertRows(db, 'games', [[id, games.rules, games.format, Number(games.mortal)]]);
  insertRows(
    db,
    'entered_fighters',
    teams.flatMap(({ id: team, fighter }) =>
      fighter ? [[id, team, JSON.stringify(fighter.profile), fighter.fame]] : [],
    ),
  );
  insertRows(
    db,
    'corners',
    races.flatMap(
      ({ id: race, tie }) =>
        tie?.corners.map(({ team, from }, at) => [id, race, at, tie.round, team, from]) ?? [],
    ),
  );
  insertRows(
    db,
    'tolls',
    races.flatMap(({ id: race, results }) =>
      results.flatMap(({ team, toll }) => (toll ? [[id, race, team, toll.harm, toll.mercy]] : [])),
    ),
  );
}
