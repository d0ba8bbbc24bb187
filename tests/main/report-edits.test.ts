import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asBbcode } from '@main/files/reports/bbcode';
import { asHtml } from '@main/files/reports/html';
import { asMarkdown } from '@main/files/reports/markdown';
import { readSandfile } from '@main/files/sandfile';
import { saveAs } from '@main/services/files';
import { editedArticle } from '@main/services/reports';
import { NO_EDITS } from '@shared/report/edits';
import { exported, PNG } from '../support/files';
import { commandLine, library, scratchFolder } from '../support/library';

const articleOf = (...spans) => ({
  title: 'T',
  subtitle: '',
  blocks: [{ kind: 'paragraph', key: 'a', spans }],
});
const NONE = new Map();

test('his text stays text in every format', () => {
  const article = articleOf(
    { text: '- [b]x[/b] <script>y</script> *z* ' },
    { text: '[/b]&_ ', bold: true },
    { text: 'end' },
  );
  expect(asHtml(article, NONE).text).toContain(
    '<p>- [b]x[/b] &lt;script&gt;y&lt;/script&gt; *z* <strong>[/b]&amp;_ </strong>end</p>',
  );
  expect(asMarkdown(article, NONE)).toBe(
    '# T\n\n\\- \\[b\\]x\\[/b\\] &lt;script&gt;y&lt;/script&gt; \\*z\\* **\\[/b\\]&amp;\\_** end\n',
  );
  expect(asBbcode(article, NONE).replaceAll('\u200b', '·')).toBe(
    '[b]T[/b]\n\n- [·b]x[·/b] <script>y</script> *z* [b][·/b]&_ [/b]end\n',
  );
});

test('a style that begins in mid-word is written as a tag, which Markdown cannot misread', () => {
  expect(
    asMarkdown(articleOf({ text: 'un' }, { text: '(b)', italic: true }, { text: 'le' }), NONE),
  ).toContain('un<em>(b)</em>le');
});

test('a name cannot close a forum’s table', () => {
  const blocks = [{ kind: 'table', key: 'a', head: ['Team', 'Wins'], rows: [['[/code]', '12']] }];
  expect(asBbcode({ title: 'T', subtitle: '', blocks }, NONE)).toContain(
    '[code]\nTeam     Wins\n[\u200b/code]    12\n[/code]',
  );
});

/** A season of one typed race, whose report has his own opening and his photograph. */
async function rewritten() {
  const home = library();
  const { id } = (
    await home.ask('season.create', { name: 'Cup', teams: [{ name: 'Red' }, { name: 'Blue' }], races: 1 })
  ).item;
  const enter = async (...order) => {
    const finishes = order.map((team, at) => ({ team, place: at + 1 }));
    await home.ask('season.change', {
      ...(await home.ask('season.open', { id })).item,
      change: { type: 'enterResult', race: 1, finishes },
    });
  };
  await enter('red', 'blue');
  const [lead] = editedArticle(home.db, id).blocks;
  const { photographs } = await home.ask('story.addPhotograph', {
    item: id,
    part: 'report',
    fileName: 'a.png',
    bytes: PNG,
  });
  const changes = [
    { kind: 'paragraph', key: lead.key, was: lead.spans[0].text, spans: [{ text: 'What a day for Red!' }] },
    { kind: 'figure', key: 'own:1', was: null, caption: 'My track', picture: photographs[0].picture },
  ];
  const edits = { ...NO_EDITS, title: 'My cup', order: [lead.key, 'own:1'], dropped: ['totals'], changes };
  await home.ask('report.save', { id, edits });
  return { ...home, id, enter, edits };
}
const HIS = /^# My cup.*What a day for Red!\n\n!\[My track\]\(\S+jpg\)/s;
const markdownOf = async (home, id) => (await exported(home, { id }, 'report', 'a.md')).bytes.toString();

test('his edits go with a copy, through the bin, and into another library', async () => {
  const [home, other] = [await rewritten(), library()];
  const { id } = home;
  const copy = await home.ask('library.duplicate', { id });
  await home.ask('library.delete', { id });
  await home.ask('bin.restore', { id });
  const { item } = await other.ask('exchange.import', await exported(home, { id }, 'whole', 'a.sandfile'));
  for (const [where, it] of [
    [home, id],
    [home, copy.id],
    [other, item.id],
  ])
    expect(await markdownOf(where, it)).toMatch(HIS);
});

test('after a correction the command line keeps his words, and says that they need a look', async () => {
  const home = await rewritten();
  const out = join(scratchFolder(), 'a.md');
  const run = () => commandLine(home.file)('season', 'export', 'Cup', '--out', out);
  expect((await run()).err).toBe('');
  await home.enter('blue', 'red');
  expect((await run()).err).toContain('has changed under 1 passage');
  expect(readFileSync(out, 'utf8')).toMatch(new RegExp(`${HIS.source}.*\\| 1 \\| Blue`, 's'));
});

test('a photograph that he has taken out is not shared, and is let go when he leaves', async () => {
  const home = await rewritten();
  const { id, edits, ask, db } = home;
  const kept = () => db.prepare('SELECT count(*) FROM pictures').pluck().get();
  await ask('report.close', { id });
  await ask('report.save', { id, edits: { ...edits, changes: edits.changes.slice(0, 1) } });
  const { fileName, bytes } = await exported(home, { id }, 'whole', 'a.sandfile');
  expect([readSandfile(fileName, bytes).pictures, kept()]).toEqual([[], 1]);
  await ask('report.close', { id });
  expect(kept()).toBe(0);
});

test('a replay is a GIF of many frames, and one that is stopped leaves no file', async () => {
  const { ask, db } = library();
  const { item } = await ask('match.play', { scenario: 'first-battle', seed: '1' });
  const [file, stop, shares] = [join(scratchFolder(), 'a.gif'), new AbortController(), []];
  const save = (progress) =>
    saveAs({ db, ...progress }, { of: item, product: 'replay', paper: 'A4', options: {} }, file);
  await expect(save({ signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow('abort');
  expect(existsSync(file)).toBe(false);

  await save({ onProgress: (share) => shares.push(share) });
  const gif = readFileSync(file).toString('latin1');
  expect(gif).toMatch(/^GIF89a/);
  expect(shares.length).toBeGreaterThan(20);
  // Each frame begins with a graphic control block.
  expect(gif.split('\x21\xf9\x04').length).toBeGreaterThan(shares.length);
});
