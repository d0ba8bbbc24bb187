import * as fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { resultsIn } from '@main/files/results';
import { readRoster } from '@main/files/rosters';
import { openBook } from '@main/files/sheets';
import { asWorkbook } from '@main/files/sheets/workbook';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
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
const results = async (file) => resultsIn(await openBook(file)).races;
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

describe('an .ods file', () => {
  const cell = (text, more = '') => `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
  const row = (cells, times = 1) =>
    `<table:table-row table:number-rows-repeated="${times}">${cells}</table:table-row>`;
  const blank = (times) => `<table:table-cell table:number-columns-repeated="${times}"/>`;
  const ods = (rows) => ({
    fileName: 'book.ods',
    bytes: zipSync({
      mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet'),
      'content.xml': strToU8(
        `<office:document-content><table:table table:name="League">${rows}</table:table></office:document-content>`,
      ),
    }),
  });
  const header = `<table:table-header-rows>${row(['Team', 'May', 'June', 'July'].map((it) => cell(it)).join('') + blank(16380))}</table:table-header-rows>`;

  test('is read with its repeats, groups and comments', async () => {
    const note = '<office:annotation><text:p>Late</text:p></office:annotation>';
    const first = cell(
      '1st!',
      'office:value-type="float" office:value="1" table:number-columns-repeated="2"',
    );
    const races = await results(
      ods(
        header +
          row(blank(9), 3) +
          row(cell(`Red<text:s/>Star${note}`) + first) +
          row(cell('Blue') + blank(2) + cell('1')) +
          row(blank(16384), 1_048_000),
      ),
    );
    expect(
      races.map(({ name, finishes }) => [name, ...finishes.map(({ team, place }) => `${team} ${place}`)]),
    ).toEqual([
      ['May', 'Red Star 1'],
      ['June', 'Red Star 1'],
      ['July', 'Blue 1'],
    ]);
  });

  test('is refused if its repeats go past the limits', async () => {
    await expect(results(ods(header + row(cell('x'), 900_000)))).rejects.toThrow('more than 200,000 rows');
    await expect(results(ods(row(cell('x', 'table:number-columns-repeated="1e9"'))))).rejects.toThrow(
      '16,384 columns',
    );
  });
});

test('a Purse column gives the prizes, unless it holds what each team won', async () => {
  const purseOf = async (cell) => (await results(csv(`Race;Team;Place;Purse\nMay;Red;1;${cell}`)))[0].purse;
  expect(await purseOf('9,6,4')).toEqual([9, 6, 4]);
  expect(await purseOf('1,000')).toEqual([1000]);
});

describe('a roster in a spreadsheet', () => {
  test.each([
    ['plain', 'Unit,Models,Points\nSpearmen,20,1200\nCaptain,1,12.5'],
    ['pasted', 'Pts\tName\tQty\n1200\tSpearmen\t20x\n12.5\tCaptain\t\n'],
    [
      'titled, in parts',
      'My army;;\n\nREGIMENT;SIZE;COST\nCore;;\nSpearmen ;20;1,200 pts\nHeroes\nCaptain;1;12,5\nTotal;21;1212,5',
    ],
    ['in scientific notation', 'Unit,Models,Points\nSpearmen,2.0E+01,1.20E+03\nCaptain,1,12.5'],
    ['priced by the model', 'Unit,Qty,Cost each\nSpearmen,20,60\nCaptain,1,12.5'],
    ['with a price and a sum', 'Unit,Qty,Points,Total\nSpearmen,20,60,1200\nCaptain,1,12.5,12.5'],
    ['with a total that multiplies', 'Unit,Qty,Cost\nSpearmen,20,60\nCaptain,1,12.5\nTotal,,1212.5'],
    [
      'lined up with spaces',
      'Unit       Models   Points\nSpearmen       20     1200\nCaptain               12.5',
    ],
    ['by strength', 'Unit,Strength,Points\nSpearmen,20,1200\nCaptain,1,12.5'],
  ])('%s', async (_, text) => {
    expect(await units(csv(text))).toEqual(['20 Spearmen 1200', '1 Captain 12.5']);
  });

  test('keeps a row that has only a name, and says which it took for headings', async () => {
    const file = csv('Unit,Models,Points\nHeroes,,\nWizard,,\nSpearmen,20,120\nBaggage,,');
    expect(await units(file)).toEqual(['1 Wizard 0', '20 Spearmen 120', '1 Baggage 0']);
    expect((await readRoster(file)).notes).toEqual(['Taken for headings, not units: Heroes.']);
  });

  test('takes the roles that it is given', async () => {
    const columns = { Wer: 'unit', Wieviel: 'models', Preis: 'points-each' };
    expect(await units({ ...csv('Wer,Wieviel,Preis\nOger,3,40'), columns })).toEqual(['3 Oger 120']);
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

  test('results and standings, with their names, factions, dates, bonuses and penalties', async () => {
    const home = library();
    let count = 0;
    const words = [...AWKWARD, 'Total', 'Purse', 'Date', 'Points', 'Team', 'Red', 'Red.', '1', 'DNF'];
    const raceOf = (teams) =>
      fc.record({
        name: fc.constantFrom(...words),
        purse: fc.array(fc.constantFrom(0, 1, 2.5, 20, 1000), { minLength: 2, maxLength: 4 }),
        order: fc.shuffledSubarray([...teams.keys()]),
        places: fc.constantFrom([1, 2, 3, 4, 5], [1, 1, 3, null, 5], [2, 3, null, 7, 9]),
        date: fc.constantFrom(null, '2024-05-01', '1999-12-31'),
        bonus: fc.constantFrom(0, 0, 3, -5.5),
      });
    const seasons = fc
      .shuffledSubarray(words, { minLength: 2, maxLength: 5 })
      .chain((teams) =>
        fc.tuple(fc.constant(teams), fc.array(raceOf(teams), { minLength: 1, maxLength: 4 })),
      );
    const meaning = ({ season, stories }, product) => {
      const nameOf = (id) => season.teams.find((team) => team.id === id).name;
      return {
        standings: standingsOf(season)
          .map(({ team, rank, points }) => [team.name, team.faction, rank, points])
          .sort(),
        races: season.races.map(({ id, name, purse, results: all }) => [
          name,
          purse,
          stories[`race-${id}`]?.date ?? null,
          all.map((it) => [nameOf(it.team), it.place ?? it.remark]).sort(),
        ]),
        adjustments:
          product === 'results' &&
          season.adjustments.map((it) => [nameOf(it.team), it.amount, it.reason, it.round]).sort(),
      };
    };
    const products = fc.constantFrom('results', 'standings');
    await fc.assert(
      fc.asyncProperty(
        seasons,
        fc.boolean(),
        products,
        formats,
        async ([names, races], extras, product, format) => {
          const teams = names.map((name) => ({ name }));
          let open = await home.ask('season.create', { name: `S${count++}`, teams, races: races.length });
          const change = async (it) => (open = await home.ask('season.change', { ...open.item, change: it }));
          const ids = open.season.teams.map(({ id }) => id);
          if (extras) {
            await change({ type: 'editTeam', team: ids[0], changes: { faction: 'Greens' } });
            await change({ type: 'adjust', team: ids[1], amount: 7, reason: 'From before', opening: true });
          }
          for (const [at, { name, purse, order, places, date, bonus }] of races.entries()) {
            const finishes = order.map((team, place) => ({ team: ids[team], place: places[place] }));
            await change({ type: 'editRace', race: at + 1, name, purse });
            if (finishes.length > 0) await change({ type: 'enterResult', race: at + 1, finishes });
            if (bonus) await change({ type: 'adjust', team: ids[0], amount: bonus, reason: name });
            await home.ask('story.write', { item: open.item.id, part: `race-${at + 1}`, date, notes: '' });
          }
          open = await home.ask('season.open', open.item);
          const file = await exported(home, open.item, product, `out.${format}`);
          // A workbook holds both tables, and is read from the list.
          const held = format === 'xlsx' ? 'results' : product;
          const back = await home.ask('season.import', { ...file, name: 'Again' });
          expect(meaning(back, held)).toEqual(meaning(open, held));
          expect(back.warnings.filter((warning) => !warning.includes('races called'))).toEqual([]);
          const again = await home.ask('season.previewImport', { ...file, name: 'Same', into: open.item.id });
          expect(again.season).toEqual(open.season);
        },
      ),
      { seed: 7, numRuns: 40 },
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

  test.each(BUILT_IN_GAMES.ruleSets.filter(({ armoury }) => armoury))(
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
