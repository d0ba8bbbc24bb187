import { describe, expect, test } from 'vitest';
import { racePart } from '@shared/season/season';
import { standingsOf } from '@shared/season/standings';
import { drive, library, unpackMatches } from '../support/library';
import { result } from '../support/seasons';

const PNG = Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 1, 2, 3]);
const count = (db, table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();

async function raceUnderWay(ask, plan = {}) {
  const { item } = await ask('season.create', plan);
  const { matchId } = await ask('season.beginRace', { ...item, race: 1 });
  return { id: item.id, match: await ask('match.open', { id: matchId }) };
}

describe('a match', () => {
  test('reopened in mid-race, it is at the same choice with the same dice to come', async () => {
    const [steady, restarted] = [library(), library()];
    const create = ({ ask }) => ask('match.create', { scenario: 'circus', seed: 'same' });
    const whole = await drive(steady.ask, await create(steady));
    const before = await drive(restarted.ask, await create(restarted), 3);
    restarted.db.close();
    const { ask } = library(restarted.file);
    const reopened = await ask('match.open', before.item);
    expect(reopened).toEqual(before);
    expect((await drive(ask, reopened)).line).toEqual(whole.line);
  });

  test('a write that names an old revision is refused, even from another process', async () => {
    const window = library();
    const seen = await drive(
      window.ask,
      await window.ask('match.create', { scenario: 'circus', seed: 'two' }),
      0,
    );
    const moved = await drive(library(window.file).ask, seen, 1);
    await expect(drive(window.ask, seen, 1)).rejects.toThrow('has changed since you last saw it');
    expect(await window.ask('match.open', seen.item)).toEqual(moved);
  });

  test('what the window is sent holds neither the seed nor the dice to come', async () => {
    const sent = JSON.stringify(
      await library().ask('match.create', { scenario: 'circus', seed: 'a secret' }),
    );
    expect(sent).not.toMatch(/a secret|"dice"/);
  });

  test('playing on from a replay leaves the original as it was', async () => {
    const { ask } = library();
    const original = await ask('match.play', { scenario: 'circus' });
    const branch = await ask('match.fork', { id: original.item.id, keep: 10 });
    expect(branch.line.slice(0, 10)).toEqual(original.line.slice(0, 10));
    await drive(ask, branch);
    expect(await ask('match.open', original.item)).toEqual(original);
    expect(await ask('library.check', {})).toEqual({ ok: true, problems: [] });
  });

  test.each([
    ['match.create', { scenario: 'circus', setup: { entrants: [] } }, 'at least 2 entrants'],
    ['match.create', { scenario: 'circus', seats: { mauve: { player: 'human' } } }, 'no side "mauve"'],
    ['match.act', { id: 'one' }, 'id'],
    ['season.create', { name: '  ' }, 'a name cannot be empty'],
    ['toString', {}, 'no request "toString"'],
  ])('%s with %o is refused, and stores nothing', async (name, input, cause) => {
    const { ask, db } = library();
    await expect(ask(name, input)).rejects.toThrow(cause);
    expect(count(db, 'items')).toBe(0);
  });
});

describe('a season', () => {
  test('a race played to its end enters the standings, and leaves them if it is taken back', async () => {
    const { ask } = library();
    const { id, match } = await raceUnderWay(ask);
    const over = await drive(ask, match);
    const [race] = (await ask('season.open', { id })).season.races;
    expect(race.source).toBe('played');
    expect(race.results.map(({ team, place }) => ({ side: team, place }))).toEqual(over.outcome.places);
    await ask('match.undo', over.item);
    expect((await ask('season.open', { id })).season.races[0]).toMatchObject({ source: null, results: [] });
  });

  test('a result corrected by hand keeps its replay, and closes the race', async () => {
    const { ask } = library();
    const { id, match } = await raceUnderWay(ask);
    const over = await drive(ask, match);
    const { season } = await ask('season.change', {
      ...(await ask('season.open', { id })).item,
      change: result(1, { green: 1 }),
    });
    expect(standingsOf(season)[0].team.id).toBe('green');
    await expect(ask('match.undo', over.item)).rejects.toThrow('corrected by hand');
    expect(await ask('match.open', over.item)).toMatchObject({ outcome: over.outcome, undo: 'none' });
  });

  test('a finished race cannot be reopened while another is under way', async () => {
    const { ask } = library();
    const { id, match } = await raceUnderWay(ask);
    const over = await drive(ask, match);
    await ask('season.beginRace', { ...(await ask('season.open', { id })).item, race: 2 });
    await expect(ask('match.undo', over.item)).rejects.toThrow('Ludi Megalenses is under way');
  });

  test('the computer finishes a race that is under way, and does not begin it again', async () => {
    const { ask, db } = library();
    const { id, match } = await raceUnderWay(ask);
    const { line } = await drive(ask, match, 1);
    await ask('season.runRace', (await ask('season.open', { id })).item);
    expect((await ask('match.open', match.item)).line.slice(0, line.length)).toEqual(line);
    expect(count(db, 'matches')).toBe(1);
  });

  test('deleting a race for good takes its replay, notes and photographs with it', async () => {
    const { ask, db } = library();
    const { item } = await ask('season.runRace', (await ask('season.create', {})).item);
    await ask('story.addPhotograph', { item: item.id, part: racePart(1), fileName: 'a.png', bytes: PNG });
    await ask('season.change', { ...item, change: { type: 'removeRace', race: 1 } });
    await ask('bin.empty', {});
    expect(
      ['matches', 'packed_matches', 'results', 'stories', 'pictures'].map((table) => count(db, table)),
    ).toEqual([0, 0, 0, 0, 0]);
  });

  test('asking twice for the next season makes one, and a renamed team keeps its career', async () => {
    const { ask } = library();
    const first = await ask('season.runRace', (await ask('season.create', { races: 1, stable: true })).item);
    const second = await ask('season.next', first.item);
    expect((await ask('season.next', first.item)).item.id).toBe(second.item.id);
    const renamed = await ask('season.change', {
      ...second.item,
      change: { type: 'editTeam', team: 'red', changes: { name: 'O\'Neil, "Red"' } },
    });
    await ask('season.runRace', renamed.item);
    const { teams, champions } = await ask('season.hallOfFame', {});
    expect(champions.map(({ season }) => season)).toEqual(['Season 2', 'Season 1']);
    expect(teams.find(({ name }) => name.startsWith("O'Neil")).seasons).toHaveLength(2);
    expect(teams).toHaveLength(4);
  });
});

describe('the library', () => {
  test('a duplicate is whole, and outlives its original', async () => {
    const { ask, db } = library();
    const { item, season } = await ask(
      'season.runRace',
      (await ask('season.create', { name: 'A', stable: true })).item,
    );
    const story = { item: item.id, part: racePart(1) };
    await ask('story.write', { ...story, date: '2024-02-29', notes: '<b>Close</b>' });
    await ask('story.addPhotograph', { ...story, fileName: 'a.png', bytes: PNG });
    const copy = await ask('library.duplicate', item);
    expect(count(db, 'pictures')).toBe(1);
    expect((await ask('season.hallOfFame', {})).teams[0].starts).toBe(1);
    expect((await ask('library.words', {}))[copy.id]).toContain('Close');
    await ask('library.delete', item);
    await ask('bin.empty', {});

    const kept = (await ask('season.open', copy)).season;
    const [race] = kept.races;
    expect(kept).toEqual({
      ...season,
      name: 'A (copy)',
      official: false,
      races: season.races.with(0, { ...season.races[0], matchId: race.matchId }),
    });
    expect((await ask('match.open', { id: race.matchId })).outcome).not.toBeNull();
    expect(await ask('story.get', { ...story, item: copy.id })).toMatchObject({
      date: '2024-02-29',
      notes: '<b>Close</b>',
      photographs: [{}],
    });
    await ask('library.delete', copy);
    await ask('bin.empty', {});
    expect(['items', 'teams', 'members', 'pictures'].map((table) => count(db, table))).toEqual([0, 0, 0, 0]);
  });

  test('two seasons cannot share a name, and a season’s race cannot be deleted from outside it', async () => {
    const { ask } = library();
    await ask('season.create', { name: 'Spring' });
    const { id, match } = await raceUnderWay(ask);
    await expect(ask('library.rename', { id, name: 'spring ' })).rejects.toThrow(
      'already a season called "Spring"',
    );
    await expect(ask('library.delete', match.item)).rejects.toThrow('is part of Season 1');
  });

  test('a file that is no picture is refused by name', async () => {
    const { ask } = library();
    const { item } = await ask('season.create', {});
    const bytes = new TextEncoder().encode('<svg onload="x"/>');
    await expect(
      ask('story.addPhotograph', { item: item.id, part: '', fileName: 'x.png', bytes }),
    ).rejects.toThrow('x.png is not a JPEG');
  });

  test.each([
    [
      'a changed die',
      `UPDATE match_steps SET step = json_set(step, '$.events[0].grid[0].roll.faces[0]', 0) WHERE position = 0`,
      'step 1 is not what',
    ],
    ['a lost step', 'DELETE FROM match_steps WHERE position = 5', 'steps are missing'],
    ['a step that is not JSON', `UPDATE match_steps SET step = '{' WHERE position = 5`, 'cannot be read'],
    [
      'a packed match cut short',
      'UPDATE packed_matches SET content = substr(content, 1, 9)',
      'cannot be read',
    ],
    ['a changed place', 'UPDATE results SET place = 9 WHERE position = 0', 'differs from its replay'],
    [
      'a lost team',
      `PRAGMA foreign_keys = OFF; DELETE FROM teams WHERE id = 'red'`,
      'refer to teams that are missing',
    ],
  ])('check finds %s', async (_name, sql, problem) => {
    const { ask, db } = library();
    await ask('season.runRace', (await ask('season.create', {})).item);
    unpackMatches(db);
    expect((await ask('library.check', {})).ok).toBe(true);
    db.exec(sql);
    expect((await ask('library.check', {})).problems.join('\n')).toContain(problem);
  });
});
