import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { blankDraft } from '@shared/sandbox/draft';
import { commandLine, library, scratchFolder } from '../support/library';
import { plainDraft } from '../support/sandbox';

const count = (db, table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();

describe('an army', () => {
  test('is kept as it was changed, in order, and is found by its units and heroes', async () => {
    const { ask, file } = library();
    const { item, content } = await ask('army.create', { rules: 'ancients', list: 'romans' });
    expect(item).toMatchObject({ kind: 'army', name: 'Romans', rules: 'ancients' });
    const [first, second] = content.units;
    const units = [{ ...second, name: "Tom's <b>Own</b>", troop: { ...second.troop, fightValue: 3 } }, first];
    const changed = { ...content, colour: '#123456', units };
    const saved = await ask('army.save', { ...item, content: changed });
    expect(saved).toMatchObject({ revision: 2, summary: 'Simple Ancients: 2 units, 8 stands, 1 hero' });
    expect(await library(file).ask('army.open', item)).toEqual({ item: saved, content: changed });
    expect((await ask('library.words', {}))[item.id]).toMatch(/Tom's.*Scipio/);
  });

  test.each([
    [(unit) => [{ ...unit, name: ' ' }], /a name cannot be empty/],
    [(unit) => [{ ...unit, troop: { ...unit.troop, fightValue: 9 } }], /fight value must be at most 6/],
    [
      (unit) => [{ ...unit, stands: 4, troop: { ...unit.troop, stands: 2 } }],
      /more stands than its full strength/,
    ],
    [(unit) => [unit, unit], /share an id/],
  ])('that is not valid is refused with the cause, and nothing is written: $1', async (spoil, cause) => {
    const { ask } = library();
    const made = await ask('army.create', { rules: 'ancients', list: 'romans' });
    const content = { ...made.content, units: spoil(made.content.units[0]) };
    await expect(ask('army.save', { ...made.item, content })).rejects.toThrow(cause);
    expect(await ask('army.open', made.item)).toEqual(made);
  });

  test('refuses a stale change, an unknown list and a name that is taken', async () => {
    const { ask } = library();
    const { item, content } = await ask('army.create', { rules: 'ancients' });
    await ask('army.save', { ...item, content });
    await expect(ask('army.save', { ...item, content })).rejects.toThrow(/has changed since/);
    await expect(ask('army.create', { rules: 'ancients', list: 'elves' })).rejects.toThrow(
      /no army list "elves"/,
    );
    const other = await ask('army.create', { rules: 'ancients' });
    expect(other.item.name).toBe('New army 2');
    await expect(ask('library.rename', { id: other.item.id, name: 'new army' })).rejects.toThrow(
      /already an army/,
    );
  });

  test('is duplicated with its notes, archived out of the lists, and deleted whole', async () => {
    const { ask, db } = library();
    const { item, content } = await ask('army.create', { rules: 'ancients', list: 'gauls' });
    await ask('story.write', { item: item.id, part: '', date: null, notes: 'Painted in 1998.' });
    const copy = await ask('library.duplicate', item);
    expect((await ask('story.get', { item: copy.id, part: '' })).notes).toBe('Painted in 1998.');
    await ask('library.archive', { id: item.id, archived: true });
    expect(await ask('army.list', {})).toEqual([{ item: copy, content }]);
    for (const each of [item, copy]) await ask('library.delete', each);
    await ask('bin.empty', {});
    expect(['rosters', 'roster_units', 'roster_heroes'].map((table) => count(db, table))).toEqual([0, 0, 0]);
  });
});

describe('a scenario', () => {
  test('that cannot be played is kept, and is refused a match until it is mended', async () => {
    const { ask, db } = library();
    const { item } = await ask('scenario.create', {
      name: 'Alesia',
      content: blankDraft(BUILT_IN_GAMES, 'ancients'),
    });
    expect(item.summary).toBe('Not ready to play: South v North');
    expect((await ask('library.check', {})).ok).toBe(true);
    await expect(ask('match.create', { scenario: item.id })).rejects.toThrow(
      'Alesia cannot be played yet. South: no units start on the table. The editor lists 1 more problem.',
    );
    expect(count(db, 'matches')).toBe(0);

    await ask('scenario.save', { ...item, content: { ...plainDraft(), options: { bowRange: 20 } } });
    const match = await ask('match.create', { scenario: item.id });
    expect([match.item.name, match.start.options.bowRange]).toEqual(['Alesia', 20]);
    await ask('library.delete', item);
    expect((await ask('match.open', match.item)).start).toEqual(match.start);
  });

  test('refuses an option that its rules do not allow', async () => {
    const content = { ...plainDraft(), options: { bowRange: 900 } };
    await expect(library().ask('scenario.create', { name: 'Far', content })).rejects.toThrow(
      /bowRange must be/,
    );
  });

  test('is listed, played and simulated by name on the command line', async () => {
    const { ask, file } = library();
    const content = plainDraft((setup) => ({ ...setup, turnLimit: 2 }));
    await ask('scenario.create', { name: 'Delphi, 279 BC', content });
    const run = commandLine(file);
    expect((await run('scenarios', '--json')).json.scenarios.at(-1)).toMatchObject({
      id: 'Delphi, 279 BC',
      rules: 'ancients',
      sides: ['south', 'north'],
      problems: [],
    });
    expect((await run('play', 'delphi, 279 bc', '--player', 'north=random', '--json')).json.turns).toBe(2);
    const simulated = await run('simulate', 'Delphi, 279 BC', '--games', '3', '--workers', '1', '--json');
    expect(simulated.json).toMatchObject({ games: 3, meanTurns: 2 });
    expect(await run('play', 'Delfi')).toMatchObject({
      code: 1,
      err: expect.stringContaining('"Delphi, 279 BC"'),
    });
  });

  test('is not looked for by creating a library', async () => {
    const file = join(scratchFolder(), 'none.sandtable');
    expect((await commandLine(file)('scenarios')).code).toBe(0);
    expect((await commandLine(file)('simulate', 'Delphi', '--games', '1')).code).toBe(1);
    expect(existsSync(file)).toBe(false);
  });
});

test('the check finds an army or a scenario that has been spoilt', async () => {
  const { ask, db } = library();
  await ask('army.create', { rules: 'ancients', list: 'greeks' });
  await ask('scenario.create', { name: 'Delphi', content: plainDraft() });
  db.exec(`UPDATE roster_heroes SET details = '{"rerolls": -1}'; UPDATE scenarios SET setup = '{'`);
  expect((await ask('library.check', {})).problems).toEqual([
    'army 1, "Greeks": is not valid: rerolls must be at least 0.',
    expect.stringMatching(/^scenario 2, "Delphi": cannot be read/),
  ]);
});
