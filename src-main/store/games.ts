import { createHash } from 'node:crypto';
import { gameIdOf, versionIdOf } from '@shared/kit/rule-sets/version-id';
import type { GameSource } from '@shared/own-games/compiled';
import { SHELF_TEXTS } from '@shared/shelf/texts';
import type { Database } from './database';
import { execute, selectLists, selectRows, selectValue } from './rows';

function column<Value>(db: Database, sql: string, ...values: unknown[]): Value[] {
  return selectLists<[Value]>(db, sql, ...values).map(([value]) => value);
}

/** The id of the rule set that this text of a game makes. */
export function versionIdFor(game: string, text: string): string {
  return versionIdOf(game, createHash('sha256').update(text).digest('hex'));
}

export function textOfVersion(db: Database, rules: string): string | undefined {
  return selectValue<string>(db, 'SELECT text FROM game_versions WHERE rules = ?', rules);
}

const SHIPPED_TEXTS = new Map([...SHELF_TEXTS].map(([game, text]) => [versionIdFor(game, text), text]));

/** What there is to play without a library. */
export const SHIPPED_GAMES: GameSource = {
  current: () => [],
  shipped: () => [...SHIPPED_TEXTS.keys()],
  textOf: (rules) => SHIPPED_TEXTS.get(rules),
};

/** It asks the library each time, so that it knows of other processes' games and of none that was rolled back. */
export function gamesIn(db: Database): GameSource {
  return {
    ...SHIPPED_GAMES,
    current: () =>
      column(db, 'SELECT rules FROM own_games WHERE id NOT IN (SELECT item_id FROM bin) ORDER BY game'),
    textOf: (rules) => SHIPPED_TEXTS.get(rules) ?? textOfVersion(db, rules),
    has: (rules) => selectValue(db, 'SELECT 1 FROM game_versions WHERE rules = ?', rules) !== undefined,
  };
}

export function allVersions(db: Database): string[] {
  return column(db, 'SELECT rules FROM game_versions');
}

/** The newest first. */
export function versionsOf(db: Database, game: string): { rules: string; addedAt: string }[] {
  const sql = 'SELECT rules, added_at AS addedAt FROM game_versions WHERE game = ? ORDER BY rowid DESC';
  return selectRows(db, sql, game);
}

/** A version that is there already is left as it is, unless its text has been damaged. */
export function putVersion(db: Database, rules: string, text: string): void {
  const stored = textOfVersion(db, rules);
  if (stored !== undefined && versionIdFor(gameIdOf(rules), stored) === rules) return;
  const sql = `INSERT INTO game_versions (rules, game, added_at, text) VALUES (?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET text = excluded.text`;
  execute(db, sql, rules, gameIdOf(rules), new Date().toISOString(), text);
}

export interface StoredGame {
  /** Its item. */
  id: number;
  rules: string;
  isBinned: boolean;
}

export function storedGame(db: Database, game: string): StoredGame | undefined {
  const sql = 'SELECT id, rules, id IN (SELECT item_id FROM bin) FROM own_games WHERE game = ?';
  const [row] = selectLists<[number, string, number]>(db, sql, game);
  return row && { id: row[0], rules: row[1], isBinned: row[2] === 1 };
}

export function setCurrentVersion(db: Database, id: number, rules: string): void {
  const sql =
    'INSERT INTO own_games (id, game, rules) VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET rules = excluded.rules';
  execute(db, sql, id, gameIdOf(rules), rules);
}

/** The versions of users' games that an item is for. */
export function versionsUsedBy(db: Database, id: number): string[] {
  return column(db, "SELECT rules FROM rules_of_items WHERE item_id = ? AND rules LIKE '%@%'", id);
}

/** Stores the text of a shipped game that the item uses, since a later release may ship another. */
export function keepShippedVersions(db: Database, id: number): void {
  for (const rules of versionsUsedBy(db, id)) {
    const text = SHIPPED_TEXTS.get(rules);
    if (text !== undefined) putVersion(db, rules, text);
  }
}

/** The items, other than games and those in the bin, that are for some version of a user's game. */
export function usesOfVersions(db: Database): { id: number; kind: string; rules: string }[] {
  return selectRows(
    db,
    `SELECT DISTINCT id, kind, rules FROM rules_of_items JOIN items_in_use ON id = item_id
       WHERE rules LIKE '%@%' AND kind <> 'game' ORDER BY id`,
  );
}

/** Once a game is gone for good, each of its versions stays only for as long as something uses it. */
export function deleteUnusedVersions(db: Database): void {
  execute(
    db,
    `DELETE FROM game_versions WHERE game NOT IN (SELECT game FROM own_games)
       AND rules NOT IN (SELECT rules FROM rules_of_items WHERE rules IS NOT NULL)`,
  );
}
