import { isDeepStrictEqual } from 'node:util';
import { nameKey } from '@shared/core/words';
import { emptySeason } from '@shared/season/founding';
import { isRun, racePart, type CalendarRace, type Season, type Team } from '@shared/season/season';
import { seasonSummary } from '@shared/season/summary';
import type { Database } from './database';
import { deleteItem, insertItem, renameItem, reviseItem, type Status } from './items';
import { insertRows } from './rows';
import { writeGames } from './season-games';
import { deleteStory } from './stories';

function statusOf(season: Season): Status {
  return { summary: seasonSummary(season), finished: season.races.every(isRun) };
}

export function insertSeason(db: Database, season: Season, follows: number | null = null): number {
  const id = insertItem(db, 'season', season.name, statusOf(season));
  db.prepare('INSERT INTO seasons VALUES (?, ?, ?, ?)').run(
    id,
    Number(season.stable),
    Number(season.official),
    follows,
  );
  writeChanges(db, id, emptySeason(season.name), season);
  return id;
}

/** Writes only what differs between the two. */
export function updateSeason(db: Database, id: number, before: Season, after: Season): void {
  db.prepare('UPDATE seasons SET stable = ?, official = ? WHERE id = ?').run(
    Number(after.stable),
    Number(after.official),
    id,
  );
  writeChanges(db, id, before, after);
  reviseItem(db, id, statusOf(after));
}

function writeChanges(db: Database, id: number, before: Season, after: Season): void {
  function rewrite<Table extends 'teams' | 'members' | 'adjustments' | 'dealings'>(
    table: Table,
    columns: (row: Season[Table][number], position: number) => unknown[],
  ): void {
    if (isDeepStrictEqual(before[table], after[table])) return;
    db.prepare(`DELETE FROM ${table} WHERE season_id = ?`).run(id);
    insertRows(
      db,
      table,
      after[table].map((row, position) => [id, ...columns(row, position)]),
    );
  }

  rewrite('teams', (team, position) => {
    const { name, colour, emblem, player, left, faction = null } = team;
    const career = careerOf(db, team, before, after);
    return [team.id, position, career, name, colour, emblem, player, Number(left), faction];
  });
  rewrite('members', (member, position) => {
    const { team, role, name, rating, experience, outFor, damaged, seasons, chosen } = member;
    return [
      member.id,
      position,
      team,
      role,
      name,
      rating,
      experience,
      outFor,
      Number(damaged),
      seasons,
      Number(chosen),
    ];
  });
  rewrite('adjustments', (row) => [row.id, row.team, row.amount, row.reason, row.round]);
  rewrite('dealings', (row, position) => [position, row.team, row.what, row.member, row.amount, row.round]);

  const stored = new Map(before.races.map((race, position) => [race.id, { race, position }]));
  after.races.forEach((race, position) => {
    const was = stored.get(race.id);
    stored.delete(race.id);
    if (!isDeepStrictEqual(was, { race, position })) writeRace(db, id, race, position, was?.race);
  });
  for (const { race } of stored.values()) {
    db.prepare('DELETE FROM races WHERE season_id = ? AND id = ?').run(id, race.id);
    deleteStory(db, { item: id, part: racePart(race.id) });
    if (race.matchId !== null) deleteItem(db, race.matchId);
  }
  writeGames(db, id, after);
}

function writeRace(db: Database, id: number, race: CalendarRace, position: number, was?: CalendarRace): void {
  if (was) db.prepare('DELETE FROM races WHERE season_id = ? AND id = ?').run(id, race.id);
  const { name, purse, options, source, matchId } = race;
  insertRows(db, 'races', [
    [id, race.id, position, name, JSON.stringify(purse), JSON.stringify(options), source, matchId],
  ]);
  insertRows(
    db,
    'absences',
    race.absent.map((team) => [id, race.id, team]),
  );
  insertRows(
    db,
    'results',
    race.results.map((row, order) => [
      id,
      race.id,
      order,
      row.team,
      row.place,
      row.remark,
      row.driver,
      row.injury,
      row.faction ?? null,
    ]),
  );
  if (was && was.matchId !== null && was.matchId !== matchId) deleteItem(db, was.matchId);
  if (matchId !== null) renameItem(db, matchId, name);
}

/** A team keeps its career when it is renamed, and a new one takes up the career last known by its name. */
function careerOf(db: Database, team: Team, before: Season, after: Season): number {
  const key = nameKey(team.name);
  if (team.career !== null) {
    const renamed = before.teams.some((was) => was.id === team.id && was.name !== team.name);
    if (renamed) db.prepare('UPDATE careers SET name_key = ? WHERE id = ?').run(key, team.career);
    return team.career;
  }
  const known = db
    .prepare<[string], number>('SELECT id FROM careers WHERE name_key = ? ORDER BY id DESC')
    .pluck()
    .all(key);
  const free = known.find((career) => !after.teams.some((other) => other.career === career));
  return free ?? Number(db.prepare('INSERT INTO careers (name_key) VALUES (?)').run(key).lastInsertRowid);
}
