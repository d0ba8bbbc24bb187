import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeAtomically } from '@main/disk/writing';
import { fileNameFor } from '@main/files/file-name';
import { saveAs } from '@main/services/files';
import { editedArticle } from '@main/services/reports';
import { strengthOf } from '@shared/campaign/record/books';
import { readRoster } from '@shared/campaign/typed-roster';
import { revisionsFor } from '@shared/campaign/umpire/revision';
import { NO_EDITS } from '@shared/report/edits';
import { AWKWARD, exported, PNG } from '../support/files';
import { commandLine, library, scratchFolder } from '../support/library';

/** Leaves out all but the last pictures, since drawing takes time. */
async function keepOnly({ db, ask }, id, count, changes = []) {
  const omitted = editedArticle(db, id)
    .blocks.filter(({ kind }) => kind === 'figure')
    .slice(0, -count);
  await ask('report.save', { id, edits: { ...NO_EDITS, dropped: omitted.map(({ key }) => key), changes } });
}

test('a page holds all it needs, with the chosen pictures and captions, and names stay text', async () => {
  const home = library();
  const made = await home.ask('season.create', {
    name: '<i>Cup</i>',
    teams: AWKWARD.map((name) => ({ name })),
    races: 1,
  });
  const { item } = await home.ask('season.runRace', { ...made.item, seed: '1' });
  await home.ask('story.addPhotograph', { item: item.id, part: 'race-1', fileName: 'a.png', bytes: PNG });
  await keepOnly(home, item.id, 2, [{ kind: 'figure', key: 'race-1', was: null, caption: '"So] <close>' }]);

  const page = (await exported(home, item, 'report', 'a.html')).bytes.toString();
  expect(page.match(/<img [^>]*src="data:image\/jpeg;base64,\/9j\//g)).toHaveLength(2);
  expect(page).toContain('<figcaption>&#34;So] &lt;close&gt;</figcaption>');
  expect(page).toContain('<td>&lt;b&gt;x&lt;/b&gt;</td>');
  expect(page).not.toMatch(/<[bi]>|<script|https?:/);

  const folder = scratchFolder();
  const text = (await exported(home, item, 'report', 'My cup (1).md', folder)).bytes.toString();
  const links = [...text.matchAll(/\]\(([^)]+)\)$/gm)].map(([, path]) => existsSync(join(folder, path)));
  expect(links).toEqual([true, true]);
  expect(text).toContain('| -3\\|4;@5 |');
  expect(text).not.toMatch(/<[bi]>/);
});

test('the command line writes reports, and refuses what it cannot write', async () => {
  const home = library();
  const [run, folder] = [commandLine(home.file), scratchFolder()];
  const { id } = (await run('play', 'circus', '--seed', '1', '--json')).json;
  await keepOnly(home, id, 1);
  expect((await run('match', 'report', `${id}`, '--out', join(folder, 'race.html'))).code).toBe(0);
  expect(readFileSync(join(folder, 'race.html'), 'utf8')).toContain('<h2>The finish</h2>');
  await run('match', 'report', `${id}`, '--appendix', '--out', join(folder, 'race.bbcode'));
  expect(readFileSync(join(folder, 'race.bbcode'), 'utf8')).toMatch(
    /\[img\]race-pictures.*The full log.*Home stretch/s,
  );
  for (const [match, out, cause] of [
    [id, 'race.docx', 'has to end in .html, .md, .pdf, .bbcode, .gif or .sandfile'],
    [id, 'nowhere/race.md', 'There is no folder'],
    [99, 'race.md', 'There is no match 99'],
  ])
    expect(await run('match', 'report', `${match}`, '--out', join(folder, out))).toMatchObject({
      code: 1,
      err: expect.stringContaining(cause),
    });
  expect(readdirSync(folder)).toEqual(['race-pictures', 'race.bbcode', 'race.html']);
});

test('a failed export leaves no half file, and the old one as it was', async () => {
  const [{ db }, folder] = [library(), scratchFolder()];
  const file = join(folder, 'old.pdf');
  writeFileSync(file, 'old');
  const order = { of: { rules: 'chariots' }, product: 'reference', paper: 'A4', options: {} };
  await expect(
    saveAs({ db, pdfMaker: () => Promise.reject(new Error('jammed')) }, order, file),
  ).rejects.toThrow('jammed');
  mkdirSync(join(folder, 'kept'));
  const beside = new Map([
    ['new/a.jpg', PNG],
    ['kept/b.jpg', PNG],
    ['old.pdf/c.jpg', PNG],
  ]);
  expect(() => writeAtomically(file, { bytes: PNG, beside })).toThrow('old.pdf cannot be');
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(['kept', 'old.pdf']);
  expect(readFileSync(file, 'utf8')).toBe('old');
});

test.each([
  ['a/b', 'a b'],
  ['../..', 'Sandtable'],
  ['con', 'con!'],
  ['.con', 'con!'],
  ['Troy\u202efdp', 'Troy fdp'],
  [`O'Neil, "Red"`, "O'Neil, Red"],
  ['Räikkönen.', 'Räikkönen'],
])('%s as a file name is %s', (name, fileName) => expect(fileNameFor(name)).toBe(fileName));

test('printed pages have every unit, and the house rules', async () => {
  const home = library();
  const page = async (of, product) => (await exported(home, of, product, 'a.html')).bytes.toString();
  const list = `Unit,Models,Points,WS\n<b>x</b>,12,120,4\nCaptain,1,45,5`;
  const { item } = await home.ask('roster.import', { fileName: 'a.csv', bytes: Buffer.from(list) });
  const cards = await page(item, 'cards');
  expect(cards.match(/class="card"/g)).toHaveLength(2);
  expect(cards).toContain(`<div class="boxes">${'<i></i>'.repeat(12)}</div>`);
  expect(await page(item, 'roster-sheet')).toContain('<strong>&lt;b&gt;x&lt;/b&gt;</strong>');
  expect(await page({ scenario: 'first-battle' }, 'briefing')).toMatch(/<img alt="The table".*Victory/s);

  const house = await home.ask('house.create', {
    name: 'Long haul',
    content: { rules: 'chariots', options: { laps: 7 } },
  });
  expect(await page(house.item, 'reference')).toMatch(
    /Long haul.*House rules.*7, in place of 1.*<mark>7<\/mark>/s,
  );
  await expect(page(house.item, 'cards')).rejects.toThrow('No cards file can be made of Long haul');
});

test('a revised list reaches a campaign, and each unit keeps its history', async () => {
  const { ask } = library();
  let open = await ask('campaign.create', { template: 'tabletop' });
  const rule = async (...rulings) => (open = await ask('campaign.umpire', { ...open.item, rulings }));
  const revise = async (list) => {
    const revisions = revisionsFor(open.campaign, 'red', readRoster(list));
    if (revisions.length > 0) await rule(...revisions.map(({ ruling }) => ruling));
    return revisions.map(({ words }) => words);
  };
  const strengths = () =>
    open.campaign.units.map(({ id, name }) => `${strengthOf(open.campaign, id)} ${name}`);
  const first = '10 Spears (100)\n5 Bows\nHero: Vane (50)';
  await rule({
    type: 'join',
    side: { name: 'Red', colour: '#aa0000', emblem: 'lion' },
    units: readRoster(first),
  });
  await rule({
    type: 'unit',
    id: 'spears',
    set: { name: 'The Old Guard', strength: 7, experience: 4, honours: ['Held the ford'] },
  });

  const second = '14 Spears (140)\n3 Riders\nHero: Vane (65)';
  expect(await revise(second)).toEqual([
    'The Old Guard: from 10 to 14 models at full strength and from 100 to 140 points.',
    'Riders: added.',
    'Vane: from 50 to 65 points.',
    'Bows: no longer listed.',
  ]);
  expect(strengths()).toEqual(['11 The Old Guard', '0 Bows', '3 Riders']);
  expect(open.campaign.units[0]).toMatchObject({
    id: 'spears',
    experience: 4,
    honours: [{ title: 'Held the ford' }],
  });
  expect(await revise(second)).toEqual([]);
  await revise(first);
  expect(strengths()).toEqual(['10 The Old Guard', '5 Bows', '0 Riders']);
  expect((await ask('library.check', {})).problems).toEqual([]);
});
