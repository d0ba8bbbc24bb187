import * as fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { resultsIn } from '@main/files/results';
import { readRoster } from '@main/files/rosters';
import { sheetsIn } from '@main/files/sheets';
import { asWorkbook } from '@main/files/sheets/workbook';
import { RULE_SETS } from '@shared/rules/registry';
import { enlisted } from '@shared/sandbox/roster';
import { standingsOf } from '@shared/season/standings';
import { AWKWARD, exported, mangled, names, passesOrIsRefused } from '../support/files';
import { library } from '../support/library';
import { asXml, pick, statLine } from '../support/rosters';

const csv = (text) => ({ fileName: 'list.csv', bytes: Buffer.from(text) });
const book = async (sheets) => ({
  fileName: 'book.xlsx',
  bytes: await asWorkbook(Object.entries(sheets).map(([name, rows]) => ({ name, rows }))),
});
const results = async (file) => resultsIn(file.fileName, await sheetsIn(file));
const units = async (file) =>
  (await readRoster(file)).roster.units.map(({ name, models, points }) => `${models} ${name} ${points}`);

const GRID = [
  ['Summer league'],
  [],
  ['Driver', 'May', 'June', 'Total'],
  ['Red', 1, 'DNF', 20],
  ['Blue', '2nd', 1, 30],
];
const SHEET = 'xl/worksheets/sheet1.xml';

async function edited(change) {
  const parts = unzipSync((await book({ League: GRID })).bytes);
  const sheet = strToU8(change(Buffer.from(parts[SHEET]).toString()));
  return { fileName: 'book.xlsx', bytes: zipSync({ ...parts, [SHEET]: sheet }, { level: 1 }) };
}

describe('a workbook', () => {
  test('is read from whichever sheet has results, with its own row numbers', async () => {
    const [may, june] = await results(await book({ Notes: [['Bring dice']], League: GRID }));
    expect(may.finishes.map(({ team, place }) => [team, place])).toEqual([
      ['Red', 1],
      ['Blue', 2],
    ]);
    expect(june.finishes[0]).toMatchObject({ team: 'Red', place: null, remark: 'DNF' });
    await expect(results(await book({ League: [...GRID, ['red ', 3]] }))).rejects.toThrow(
      /line 6: Red is listed twice/,
    );
  });

  test('with two sheets of results has to be told which', async () => {
    const file = await book({ 2025: GRID, 2026: GRID.slice(0, 4) });
    await expect(results(file)).rejects.toThrow('"2025" and "2026". Name the sheet');
    expect((await results({ ...file, sheet: '2026' }))[0].finishes).toHaveLength(1);
    await expect(results({ ...file, sheet: '1999' })).rejects.toThrow('has no sheet "1999"');
  });
});

test('a Purse column gives the prizes, unless it holds what each team won', async () => {
  const purseOf = async (cell) => (await results(csv(`Race;Team;Place;Purse\nMay;Red;1;${cell}`)))[0].purse;
  expect(await purseOf('9,6,4')).toEqual([9, 6, 4]);
  expect(await purseOf('1,000')).toBeUndefined();
});

describe('a roster in a spreadsheet', () => {
  test.each([
    ['plain', 'Unit,Models,Points\nSpearmen,20,1200\nCaptain,1,12.5'],
    ['pasted', 'Pts\tName\tQty\n1200\tSpearmen\t20x\n12.5\tCaptain\t\n'],
    [
      'titled, in parts',
      'My army;;\n\nREGIMENT;SIZE;COST\nCore;;\nSpearmen ;20;1,200 pts\nHeroes\nCaptain;1;12,5\nTotal;21;1212,5',
    ],
    ['by strength', 'Unit,Strength,Points\nSpearmen,20,1200\nCaptain,1,12.5'],
  ])('%s', async (_, text) => {
    expect(await units(csv(text))).toEqual(['20 Spearmen 1200', '1 Captain 12.5']);
  });

  test('has its other columns as a profile, and its total as the stated one', async () => {
    const { roster } = await readRoster(csv('Unit,Points,WS,Strength\nOgre,40,3,4\nTotal,45,,'));
    expect(roster).toMatchObject({ points: 40, statedPoints: 45, units: [{ models: 1, likelyModels: 1 }] });
    expect(roster.units[0].profiles[0].stats).toEqual([
      { label: 'WS', value: '3' },
      { label: 'Strength', value: '4' },
    ]);
  });

  test.each([
    ['Unit,Models\nOgres,a few', 'line 2: "a few" is not a number of models for Ogres'],
    ['Unit,Points\nOgres,1.200', 'line 2: "1.200" is not a number of points'],
    ['Unit,Models\n\n,3', 'line 3: the unit has no name'],
    ['Ogres,3', 'no header was found'],
  ])('%j is refused', (text, message) => expect(units(csv(text))).rejects.toThrow(message));
});

describe('what is exported reads back the same', () => {
  const formats = fc.constantFrom('csv', 'xlsx');
  const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
  const meaning = (season) => ({
    standings: standingsOf(season)
      .map(({ team, rank, points, places }) => [team.name, rank, points, places])
      .sort(),
    races: season.races.map(({ name, purse, results: all }) => [
      name,
      purse,
      all.map((it) => it.place ?? it.remark).sort(),
    ]),
  });

  test('results and standings', async () => {
    const home = library();
    let count = 0;
    const seasons = names(2, 8).chain((teams) =>
      fc.array(fc.tuple(fc.shuffledSubarray(teams, { minLength: 2 }), fc.boolean()), {
        minLength: 1,
        maxLength: 4,
      }),
    );
    const purses = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 2, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(
        seasons,
        purses,
        fc.constantFrom('results', 'standings'),
        formats,
        async (races, purse, product, format) => {
          const rows = races.flatMap(([order, wreck], race) =>
            order.map(
              (team, at) =>
                `${quoted(`${AWKWARD[race]} cup`)},${quoted(team)},${wreck && at === order.length - 1 ? 'Wreck' : at + 1}`,
            ),
          );
          const typed = { ...csv(['Race,Team,Place', ...rows].join('\n')), name: `S${count++}` };
          const { item, season } = await home.ask('season.import', {
            ...typed,
            purse,
            races: races.length + 1,
          });
          const file = await exported(home, item, product, `out.${format}`);
          expect(meaning(await home.ask('season.previewImport', { ...file, name: 'Again' }))).toEqual(
            meaning(season),
          );
          expect(await home.ask('season.previewImport', { ...file, name: season.name })).toEqual(season);
        },
      ),
      { seed: 7, numRuns: 14 },
    );
  });

  test('an imported roster', async () => {
    const home = library();
    let count = 0;
    const profiles = [
      statLine('=Sword', { Range: '-', Points: '+1' }),
      statLine('Man', { M: '4"', Unit: '1/2' }),
    ];
    const unit = (name) =>
      fc
        .tuple(
          fc.integer({ min: 1, max: 40 }),
          fc.integer({ min: -5, max: 5000 }),
          fc.shuffledSubarray(profiles),
          fc.constantFrom('model', 'upgrade'),
        )
        .map(([models, points, chosen, type]) => pick(name, type, models, points || 1, { profiles: chosen }));
    await fc.assert(
      fc.asyncProperty(
        names(1, 5).chain((all) => fc.tuple(...all.map(unit))),
        formats,
        async (selections, format) => {
          const list = { gameSystemName: '@War', costs: [{ name: 'pts', value: 9 }], selections };
          const { item, content } = await home.ask('roster.import', {
            ...csv(asXml(list)),
            name: `R${count++}`,
          });
          expect((await readRoster(await exported(home, item, 'roster', `out.${format}`))).roster).toEqual(
            content,
          );
        },
      ),
      { seed: 7, numRuns: 14 },
    );
  });

  test.each(RULE_SETS.filter(({ armoury }) => armoury))(
    'an army for $name',
    async ({ id: rules, armoury }) => {
      const home = library();
      const troops = [...armoury.troops, ...armoury.lists.flatMap((list) => list.units)];
      await fc.assert(
        fc.asyncProperty(
          fc.shuffledSubarray(troops, { minLength: 6, maxLength: 8 }),
          formats,
          async (chosen, format) => {
            const { item, content: blank } = await home.ask('army.create', { rules });
            const named = chosen.map((entry, at) => ({ ...entry, name: AWKWARD[at] }));
            await home.ask('army.save', {
              ...item,
              content: { ...blank, units: enlisted(armoury, named, []) },
            });
            const back = await home.ask(
              'exchange.import',
              await exported(home, item, 'roster', `army.${format}`),
            );
            expect((await home.ask('army.open', back.item)).content).toEqual(
              (await home.ask('army.open', item)).content,
            );
          },
        ),
        { seed: 7, numRuns: 8 },
      );
    },
  );

  test('no cell is a formula', async () => {
    const home = library();
    const { item } = await home.ask('season.create', { teams: AWKWARD.map((name) => ({ name })) });
    const text = (await exported(home, item, 'standings', 'a.csv')).bytes.toString();
    expect(text).toContain(`,'=1+1,`);
    expect(text).not.toMatch(/(^|,)"?[=+@-]/m);
    const parts = unzipSync((await exported(home, item, 'standings', 'a.xlsx')).bytes);
    expect(Buffer.from(parts[SHEET]).toString()).not.toContain('<f');
    expect(Buffer.from(parts['xl/sharedStrings.xml']).toString()).toContain('>=1+1<');
  });
});

describe('past the limits', () => {
  /** A zip whose directory claims that its one entry is small. */
  function liar() {
    const zip = Buffer.from(zipSync({ 'a.ros': new Uint8Array(3_000_000) }, { level: 1 }));
    zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  }

  test.each([
    ['rows', () => csv(`Unit,Models\n${'a,1\n'.repeat(200_000)}`), 'more than 200,000 rows'],
    ['columns', () => csv(`Unit${','.repeat(20_000)}`), 'more than 16,384 columns'],
    [
      'a far row',
      () => edited((xml) => xml.replaceAll(/r="([A-Z]?)5"/g, 'r="$1900000"')),
      'more than 200,000 rows',
    ],
    [
      'a far corner',
      () => edited((xml) => xml.replace('r="D5"', 'r="XFD5000"')),
      'more than 5,000,000 cells',
    ],
    ['entities', () => edited((xml) => `<!DOCTYPE a [<!ENTITY b "c">]>${xml}`), 'declares XML entities'],
    ['a false size', () => ({ fileName: 'a.rosz', bytes: liar() }), 'damaged zip file'],
    ['deep JSON', () => ({ fileName: 'a.json', bytes: Buffer.from(`{"a":${'['.repeat(999)}`) }), '64 levels'],
  ])('%s', async (_, file, message) => {
    await expect(readRoster(await file())).rejects.toThrow(message);
  });
});

test('a mangled sheet is read or plainly refused', async () => {
  const list = 'Unit,Models,Points,WS\nSpearmen,20,120,3\n"Captain, the",1,45,5\nTotal,,165,\n';
  const { bytes } = await book({ League: GRID });
  const files = fc.oneof(
    mangled(Buffer.from(list)).map(csv),
    mangled(bytes).map((it) => ({ fileName: 'book.xlsx', bytes: it })),
    mangled(unzipSync(bytes)[SHEET]).map((it) => ({
      fileName: 'book.xlsx',
      bytes: zipSync({ ...unzipSync(bytes), [SHEET]: it }),
    })),
  );
  const { ask } = library();
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      for (const read of [results, readRoster, (it) => ask('exchange.identify', it)])
        await passesOrIsRefused(() => read(file));
    }),
    { seed: 7, numRuns: 60 },
  );
});
