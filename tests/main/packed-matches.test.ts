import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { loadRecord } from '@main/store/matches';
import { drive, library, scratchFolder } from '../support/library';

/** The first release's library, with `sql` run on it as it was, and the matches that it then held. */
function firstFormat(sql = '') {
  const file = join(scratchFolder(), 'library.sandtable');
  writeFileSync(file, gunzipSync(readFileSync('tests/fixtures/format-1/library.sandtable.gz')));
  const old = new Sqlite(file);
  const steps = old.prepare('SELECT step FROM match_steps WHERE match_id = ? ORDER BY position').pluck();
  const matches = old
    .prepare('SELECT id, start FROM matches')
    .all()
    .map(({ id, start }) => ({ id, start: JSON.parse(start), steps: steps.all(id).map(JSON.parse) }));
  old.exec(sql);
  old.close();
  return { file, matches };
}

const value = (db, sql, ...values) =>
  db
    .prepare(sql)
    .pluck()
    .get(...values);

test('the upgrade packs finished matches, changes no step, and gives the space back', () => {
  const { file, matches } = firstFormat();
  const before = statSync(file).size;
  const { db } = library(file);
  for (const { id, ...held } of matches) {
    const { start, steps } = loadRecord(db, id);
    expect({ start, steps }).toEqual(held);
  }
  expect(value(db, 'SELECT count(*) FROM match_steps JOIN items ON id = match_id WHERE finished')).toBe(0);
  expect(statSync(file).size).toBeLessThan(before / 2);
});

test.each([
  ['DELETE FROM match_steps', 'steps are missing'],
  [`UPDATE match_steps SET step = '{'`, 'cannot be read'],
])('a match that was damaged before the upgrade is still found out: %s', async (damage, problem) => {
  const { file } = firstFormat(
    `${damage} WHERE position = 5 AND match_id = (SELECT id FROM items WHERE name = 'chariots finished')`,
  );
  const { problems } = await library(file).ask('library.check', {});
  expect(problems).toEqual([expect.stringContaining(problem)]);
});

test('a match is packed when it ends, and can be taken back and ended again', async () => {
  const { ask, db } = library();
  const begun = await ask('match.create', {
    scenario: 'circus',
    seats: { red: { player: 'human' } },
    seed: '1',
  });
  const rows = () => value(db, 'SELECT count(*) FROM match_steps');
  const ended = await drive(ask, begun);
  expect(rows()).toBe(0);
  const { start, steps } = loadRecord(db, ended.item.id);
  expect(value(db, 'SELECT length(content) FROM packed_matches')).toBeLessThan(
    JSON.stringify({ start, steps }).length / 8,
  );

  const reopened = await ask('match.undo', ended.item);
  expect([reopened.item.finished, rows()]).toEqual([false, 1]);
  expect(loadRecord(db, ended.item.id).steps.slice(0, -1)).toEqual(steps);
  expect((await ask('library.check', {})).problems).toEqual([]);
  await drive(ask, reopened);
  expect(rows()).toBe(0);
  expect((await ask('library.check', {})).problems).toEqual([]);
});
