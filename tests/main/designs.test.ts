import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { hasNoMetadata } from '@main/files/picture-metadata';
import { saveAs } from '@main/services/files';
import { pictureOf } from '@main/store/stories';
import { ANNOTATED } from '../support/annotated-game';
import { commandLine, library, scratchFolder } from '../support/library';

async function designIn({ ask }, name = 'Raid') {
  const { id } = await ask('design.create', { text: ANNOTATED, name });
  const open = () => ask('design.open', { id });
  async function change(from, to) {
    const { item, content } = await open();
    return ask('design.save', { ...item, content: content.replace(from, to) });
  }
  return { id, open, change };
}

describe('a design', () => {
  it('is stored with its faults, outlasts a restart, and makes no version until it is tried', async () => {
    const first = library();
    const { id, change } = await designIn(first);
    const stale = await change('name: Raid', 'name: Foray');
    expect(await change('unit.move', '[oops')).toMatchObject({
      name: 'Foray',
      summary: expect.stringMatching(/faults? to mend/),
    });
    await expect(first.ask('design.save', { ...stale, content: '' })).rejects.toThrow('has changed since');

    const { ask } = library(first.file);
    expect((await ask('design.open', { id })).content).toContain('distance: [oops');
    await expect(ask('design.try', { id })).rejects.toThrow(/Foray has \d+ fault/);
    expect(await ask('design.history', { id })).toMatchObject({ versions: [], trials: [] });
    expect(await ask('library.check', {})).toEqual({ ok: true, problems: [] });
  });

  it('keeps one version for each text that is tried, and holds its own battles', async () => {
    const { ask } = library();
    const { id, change } = await designIn({ ask });
    await ask('design.try', { id });
    await ask('design.try', { id });
    await change('points: 12', 'points: 13');
    const battle = await ask('design.try', { id });
    const { versions, trials } = await ask('design.history', { id });
    expect([versions.map(({ isCurrent }) => isCurrent), trials.length, battle.parentId]).toEqual([
      [true, false],
      3,
      id,
    ]);
    expect((await ask('library.list', {})).map(({ kind }) => kind).sort()).toEqual(['design', 'game']);
    expect(await ask('design.unkept', {})).toEqual([]);
    const { item, content } = await ask('design.open', { id });
    await ask('design.save', { ...item, content: `${content}# a later thought\n` });
    expect(await ask('design.unkept', {})).toMatchObject([{ id }]);
  });

  it('never takes the place of another game', async () => {
    const { ask } = library();
    const [first, second] = [await designIn({ ask }), await designIn({ ask })];
    expect((await second.open()).content).toContain('id: raid-2\nname: Raid 2 # working title');
    await ask('design.keep', { id: first.id });
    const copy = await ask('library.duplicate', { id: first.id });
    await expect(ask('design.keep', { id: copy.id })).rejects.toThrow(
      'Another game has the short name “raid”',
    );
    const { id } = await ask('design.ofGame', { rules: 'hedgerows' });
    expect((await ask('design.keep', { id })).rules).toMatch(/^my-hedgerows@/);
  });

  it('follows a version that is imported, unless it has work in it', async () => {
    const { ask } = library();
    const imported = async (text) => {
      await ask('game.import', { fileName: 'raid.yaml', bytes: Buffer.from(text) });
      return ask('design.open', await ask('design.ofGame', { rules: 'raid' }));
    };
    await imported(ANNOTATED);
    const { item, content } = await imported(`${ANNOTATED}# Second.\n`);
    expect(content).toContain('# Second.');
    await ask('design.save', { ...item, content: `${content}# Mine.\n` });
    expect(await imported(`${ANNOTATED}# Third.\n`)).toMatchObject({
      item: { id: item.id },
      content: `${content}# Mine.\n`,
    });
  });
});

describe('a picture of his own figures', () => {
  async function pictured() {
    const own = library();
    const canvas = createCanvas(1600, 1200);
    Object.assign(canvas.getContext('2d'), { fillStyle: '#ff00ff' }).fillRect(0, 0, 1600, 1200);
    const bytes = Buffer.concat([canvas.toBuffer('image/jpeg'), Buffer.from('taken at home')]);
    const hash = await own.ask('design.addPicture', { fileName: 'mine.jpg', bytes });
    const design = await designIn(own);
    await design.change('points: 10', `picture: "${hash}", points: 10`);
    return { ...own, hash, id: design.id, battle: await own.ask('design.try', { id: design.id }) };
  }

  async function saved({ db }, id, product, name) {
    const file = join(scratchFolder(), name);
    await saveAs({ db }, { of: { id }, product, paper: 'A4', options: {} }, file);
    return readFileSync(file);
  }

  it('is stored small and without its notes, and travels with a design, a game or a battle', async () => {
    const own = await pictured();
    const stored = pictureOf(own.db, own.hash);
    expect([hasNoMetadata(stored), (await loadImage(stored.bytes)).width]).toEqual([true, 512]);
    const [game] = await own.ask('game.list', {});
    for (const id of [own.id, game.item.id, own.battle.id]) {
      const other = library();
      await other.ask('exchange.import', {
        fileName: 'it.sandfile',
        bytes: await saved(own, id, 'whole', 'it.sandfile'),
      });
      expect(pictureOf(other.db, own.hash)).toEqual(stored);
      expect(await other.ask('library.check', {})).toEqual({ ok: true, problems: [] });
    }
  });

  it.each(['cards', 'briefing', 'report'])('is drawn in the %s', async (product) => {
    const own = await pictured();
    const [, first] = /<img[^>]* src="data:image\/\w+;base64,([^"]+)/.exec(
      await saved(own, own.battle.id, product, 'page.html'),
    );
    const image = await loadImage(Buffer.from(first, 'base64'));
    const context = createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    expect(data.some((red, at) => at % 4 === 0 && red > 230 && data[at + 1] < 30 && data[at + 2] > 230)).toBe(
      true,
    );
  });

  it('stays for as long as a story or a game has it', async () => {
    const { ask, db, hash, id } = await pictured();
    const { photographs } = await ask('story.addPhotograph', {
      item: id,
      part: '',
      fileName: 'same.jpg',
      bytes: pictureOf(db, hash).bytes,
    });
    expect(photographs[0].picture).toBe(hash);
    for (const [kind, stays] of [
      ['design', true],
      ['game', false],
    ]) {
      await ask('library.delete', (await ask('library.ofKinds', { kinds: [kind] }))[0]);
      await ask('bin.empty', {});
      expect(pictureOf(db, hash) !== undefined).toBe(stays);
    }
  });
});

it('the command line playtests a game, and compares two versions of it', async () => {
  const [run, file] = [commandLine(), join(scratchFolder(), 'raid.yaml')];
  const few = ['--games', '60', '--workers', '1', '--seed', '1'];
  writeFileSync(file, ANNOTATED);
  await run('game', 'import', file);
  expect((await run('game', 'playtest', 'raid', ...few)).out).toMatch(/^A battle lasts about \d turns/);

  writeFileSync(file, ANNOTATED.replace('need: 4', 'need: 6'));
  const [{ rules }] = (await run('game', 'versions', 'raid', '--json')).json.versions;
  const { json } = await run('compare', rules, '--b-version', file, ...few, '--json');
  expect(json.changes).toEqual([
    'Fight: roll “hits”: “and count the dice that reach 4” is now “and count the dice that reach 6”.',
  ]);
  expect(json.differences[0]).toMatchObject({ name: 'Length in turns', significant: true });

  writeFileSync(file, 'format: 1');
  expect((await run('compare', 'raid', '--b-version', file, ...few)).err).toContain('raid.yaml has');
});
