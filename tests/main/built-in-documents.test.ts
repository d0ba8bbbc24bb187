import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { previewGame } from '@main/services/game-import';
import { catalogOf } from '@main/store/catalog';
import { ancients } from '@shared/games/ancients';
import { musket } from '@shared/games/musket';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { compiledFromTexts } from '@shared/own-games/compiled';
import { templateOf } from '@shared/ready-campaigns';
import { SHELF_TEXTS } from '@shared/shelf/texts';
import { commandLine, library, scratchFolder } from '../support/library';

describe.each([ancients, musket])('$id', ({ id, text }) => {
  test('exports as its document, which is imported again only as it is or under another id', async () => {
    const [run, file] = [commandLine(), join(scratchFolder(), 'game.yaml')];
    await run('game', 'export', id, '--out', file);
    expect(readFileSync(file, 'utf8')).toBe(text);
    expect((await run('game', 'import', file)).out).toContain('is the same as in the library');
    expect((await run('game', 'versions', id, '--json')).json.versions).toEqual([]);

    writeFileSync(file, text.replace('breakAt: 0.5', 'breakAt: 0.4'));
    expect((await run('game', 'import', file)).err).toContain(`another id, such as "my-${id}"`);
  });

  test('is copied to the designer, and tried under names of its own', async () => {
    const { ask, db } = library();
    const design = await ask('design.ofGame', { rules: id });
    const trial = await ask('design.try', design);
    const [copy, original] = [trial.rules, id].map((rules) => catalogOf(db).ruleSet(rules));
    const namesIn = ({ scenarios, tests }) => [...scenarios.map((it) => it.id), ...Object.keys(tests)];
    expect(namesIn(copy)).toHaveLength(namesIn(original).length);
    expect(namesIn(copy).filter((name) => !name.startsWith(copy.game.id))).toEqual([]);
    expect(await ask('game.list', {})).toMatchObject([{ rules: copy.id }]);
    expect((await ask('library.check', {})).problems).toEqual([]);
  });
});

test('neither is compiled for the sake of another game', () => {
  const load = vi.fn();
  const [rules, text] = ['hedgerows@0123456789ab', SHELF_TEXTS.get('hedgerows')];
  const documents = [ancients, musket].map((it) => ({ ...it, load }));
  const catalog = new Catalog(documents, compiledFromTexts({ [rules]: text }));
  catalog.scenario('hedgerows-clash');
  catalog.test('hedgerows.fire');
  previewGame(catalog, { fileName: 'game.yaml', bytes: Buffer.from(text) });
  templateOf(catalog, 'open', { rules });
  expect(load).not.toHaveBeenCalled();
});

test('a copy whose scenario cannot be set up is imported with a warning', () => {
  const text = ancients.text.replace('id: ancients', 'id: mine').replace('at: [8, 19, 0]', 'at: [-5, 19, 0]');
  const { warnings } = previewGame(new Catalog([]), { fileName: 'game.yaml', bytes: Buffer.from(text) });
  expect(warnings).toMatchObject([
    { source: 'first-battle:', message: expect.stringContaining('Blue Archers cannot start') },
  ]);
});
