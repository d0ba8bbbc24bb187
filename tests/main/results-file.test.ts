import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultsIn } from '@main/files/results';
import { openBook } from '@main/files/sheets';
import { Refused } from '@shared/core/refusal';

const read = async (file, more) =>
  resultsIn(await openBook({ fileName: 'results.csv', bytes: Buffer.from(file), ...more })).races;
const brief = async (file, more) =>
  (await read(file, more)).map(
    ({ name, finishes }) =>
      `${name}: ${finishes
        .map(({ team, place, remark }) => `${team} ${place ?? remark}`)
        .sort()
        .join(', ')}`,
  );

const CLEAN = 'Race,Team,Place\nSpring,Red,1\nSpring,Grün,2\nSummer,Grün,1\nSummer,Red,Wreck\n';
const MEANING = ['Spring: Grün 2, Red 1', 'Summer: Grün 1, Red Wreck'];

test.each([
  ['clean', CLEAN],
  [
    'semicolons, Windows line ends and a byte-order mark',
    `\ufeff${CLEAN.replaceAll(',', ';').replaceAll('\n', '\r\n')}`,
  ],
  ['tabs in UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le')],
  ['an old Mac’s line ends', CLEAN.replaceAll('\n', '\r')],
  [
    'columns lined up with spaces',
    'Race    Team  Place\n------  ----  -----\nSpring  Red       1\n        Grün      2\nSummer  Grün      1\n        Red   Wreck\n',
  ],
  [
    'a grid lined up with spaces',
    'Our season\n\nTeam   Spring   Summer\nRed      1       Wreck\nGrün     2         1\n',
  ],
  [
    'runs of tabs',
    'Race\t\tTeam\tPlace\nSpring\tRed\t\t1\nSpring\tGrün\t2\nSummer\t\tGrün\t\t1\nSummer\tRed\tWreck\n',
  ],
  ['single spaces', CLEAN.replaceAll(',', ' ')],
  ['a Markdown table', '| Team | Spring | Summer |\n|---|:-:|---|\n| Red | 1 | Wreck |\n| Grün | 2 | 1 |\n'],
  [
    'Markdown with bold and links',
    '| **Team** | Spring | Summer |\n|---|---|---|\n| **Red** | **1** | Wreck |\n| [Grün](g.md) | 2 | 1 |\n',
  ],
  [
    'columns that only the rule under them parts',
    'Race   Place Ag Name\n====== ===== == ====\nSpring     1 30 Red\nSpring     2 41 Grün\nSummer     1 41 Grün\nSummer Wreck 30 Red\n',
  ],
  ['numbered lines', 'Spring\n1. Red\n2. Grün\n\nSummer:\n1st Grün\nWreck: Red\n'],
  ['drivers known only by an id', CLEAN.replace('Race,Team', 'raceId,driverId')],
  ['headings in another language', CLEAN.replace('Race,Team,Place', 'Verseny,Csapat,Helyezés')],
  ['a table for each race', 'Spring\nPos,Driver\n1,Red\n2,Grün\n\nSummer\nPos,Driver\n1,Grün\nWreck,Red\n'],
  [
    'a status beside a blank place',
    'Race,Team,Place,Status\nSpring,Red,1,Finished\nSpring,Grün,2,+1 lap\nSummer,Grün,1,\nSummer,Red,,Accident\n',
  ],
  ['footnote marks', 'Team,Spring,Summer\nRed,1²,Wreck†\nGrün,2[a],1 PF\n'],
  [
    'a place and its points for each race',
    'Team,Spring,,Summer,\n,Pos,Pts,Pos,Pts\nRed,1,20,Wreck,0\nGrün,2,10,1,20\n',
  ],
  ['a caption of two cells', `Event:,Our season\n${CLEAN}`],
  ['decomposed accents', CLEAN.normalize('NFD')],
  [
    'a title, blank rows and a total',
    `sep=,\nOur season, by the way,\n,,\n${CLEAN.replace('Summer', '\nSummer')}Total,,4\n`,
  ],
  [
    'other headings, order and case',
    'POS, Driver ,Notes,round\n1st,Red,,Spring\n2.,Grün,close,Spring\n=1,Grün,,Summer\nwrecked,red ,,Summer',
  ],
  ['each race named once', 'Race,Team,Place\nSpring,Red,1\n,Grün,2.0\nSummer,,\n,Grün,1\n,Red,W\n'],
  [
    'a grid with ranks and totals',
    'Standings\nPos,Team,Spring,Summer,Total\n1,Grün,2,1,30\n2,Red,1,Wreck,20\n,Total,,,50\n',
  ],
  [
    'a grid with remarks, and its teams in the middle',
    'Spring,Team,Summer,Checked\n1,Red,Wreck,yes\n2,Grün,1,\n',
  ],
  ['a stray full stop', CLEAN.replace('Summer,Red', 'Summer,Red.')],
  ['a column for each place', 'Race,Winner,2nd,Wreck\nSpring,Red,Grün,\nSummer,Grün,,Red\n'],
  ['a grid with an empty corner', ',Spring,Summer\nRed,1,Wreck\nGrün,2,1\n'],
  ['a grid of races by teams', 'Race,Red,Grün\nSpring,1,2\nSummer,Wreck,1\n'],
])('%s', async (_name, file) => {
  expect(await brief(file)).toEqual(MEANING);
});

test('names stay as they were written', async () => {
  const names = ['=1+1', '<b>x</b>', 'a/b', 'O\'Neil, "Red"', '007', '"Lucky" Luke "II"'];
  const rows = names.map((name, index) => `1,"${name.replaceAll('"', '""')}",${index + 1}`);
  expect((await read(['Race,Team,Place', ...rows].join('\n')))[0].finishes.map(({ team }) => team)).toEqual(
    names,
  );
});

test('a grid’s empty column is a race still to come', async () => {
  expect(await brief('Team,1,2\nRed,1,\nBlue,-,\n')).toEqual(['Race 1: Red 1', 'Race 2: ']);
});

test.each([
  ['', 'is empty'],
  ['Race,Team\nSpring,Red\n', 'line 1: the header has no Place column'],
  ['Spring,Red,1\n', 'line 1: no header was found'],
  ['Race,Team,Place\n', 'line 1: there are no results'],
  [`${CLEAN}\nSummer,RED,3\n`, 'line 7: Red is listed twice in Summer, first on line 5'],
  [`${CLEAN}Autumn,"Two\nlines",1\nAutumn,Red,soon\n`, 'line 8: "soon" is not a place for Red'],
  [`${CLEAN}Autumn,Red,0\n`, 'line 6: "0" is not a place'],
  [`${CLEAN}Autumn,Red,1.5\n`, 'line 6: "1.5" is not a place'],
  [`${CLEAN}Autumn,Red\n`, 'line 6: Red has no place'],
  [`${CLEAN}Autumn,,1\n`, 'line 6: the team is missing'],
  [`${CLEAN}Autumn,Smith, John,1\n`, 'line 6: there are more cells than the header has'],
  [`${CLEAN}Autumn,"Red,1\n`, 'line 6: a quotation mark is not closed'],
  [`${CLEAN}Spring,Blue,1\n`, 'line 3: in Spring, 2 teams share 1st, so the next place is 3rd'],
  ['Team,May,June\nRed,2,3\nBlue,3,2\n', 'line 1: no race has a winner'],
  ['Team,May,June,Total\nA,2,1,3\nB,3,3,6\nC,1,2,3\n', 'could hold places or points'],
  ['Team,Strength,May,June\nRed,87,1,2\nBlue,75,2,1\n', 'the column "Strength" does not look like a race'],
  ['Etappe,Red,Blue\nMay,1,2\nJune,2,1\n', 'could be teams or races'],
  ['Horse,May,June\nRed,16.5,16.3\nBlue,17.2,17.5\n', 'could hold times and not points'],
  ['Pos,Group A,R,Pos,Group B,R\n1,Red,7,1,Blue,6\n', 'the header has no Team column'],
  ['1. Captain - 80 points\n2. Pikemen - 120 points\n', 'no header was found'],
  ['1. Red 20\n2. Blue 10\n3. Green - DNF\n', 'no header was found'],
  ['Red,1,2\nBlue,2,1\n', 'no header was found'],
  ['Player,Opponent,Result\nAnn,Bob,W\nBob,Cy,L\n', 'these are match scores'],
  ['Year,Race,Team,Place\n2025,May,Red,1\n2025,May,Blue,2\n2026,May,Blue,1\n', 'more than one season'],
  ['Race,Team,Place,Points\nMay,Red,1,1.200\n', 'line 2: "1.200" is not a number of points'],
  ['\x01\x02\x03\x04\0\0', 'not a text file'],
])('%j is refused with its line and cause', async (file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});

test('a mangled file is either read or plainly refused', async () => {
  const cut = fc.record({
    at: fc.nat(CLEAN.length),
    length: fc.nat(4),
    bytes: fc.uint8Array({ maxLength: 3 }),
  });
  const property = fc.asyncProperty(fc.array(cut, { maxLength: 5 }), async (cuts) => {
    const bytes = cuts.reduce(
      (all, { at, length, bytes: put }) => all.toSpliced(at, length, ...put),
      [...Buffer.from(CLEAN)],
    );
    try {
      expect((await read(bytes)).length).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(Refused);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('a race’s number is the same however a program wrote it, and a failed formula is no race', async () => {
  expect(await brief('Race,Team,Place\n1.0,Red,1\n1E+00,Blue,2\n01,Green,3\n')).toEqual([
    'Race 1: Blue 2, Green 3, Red 1',
  ]);
  await expect(read('Race,Team,Place\n#DIV/0!,Red,1\n')).rejects.toThrow(
    'line 2: "#DIV/0!" is not the name or number of a race',
  );
});

test.each([
  ['windows-1250', [0xa3, 0xf3, 0x64, 0x9f], 'Łódź'],
  ['windows-1253', [0xcd, 0xdf, 0xea, 0xef, 0xf2], 'Νίκος'],
  ['macintosh', [0x47, 0x72, 0x9f, 0x6e], 'Grün'],
])('%s is read when it is named', async (encoding, name, team) => {
  const file = [...Buffer.from('Race,Team,Place\nMay,'), ...name, ...Buffer.from(',1\n')];
  expect(await brief(file, { encoding })).toEqual([`May: ${team} 1`]);
});

test('Western text comes with a word by which to check it', async () => {
  const book = await openBook({ fileName: 'results.csv', bytes: Buffer.from(CLEAN, 'latin1') });
  expect(resultsIn(book).notes).toEqual([expect.stringContaining('If "Grün" is garbled')]);
});

test('Western text is never taken for another code page, however late its one accent comes', async () => {
  const rows = Array.from(
    { length: 1500 },
    (_, race) => `${race + 1},${'Red'.repeat(40)},1,${'x'.repeat(30)}\n`,
  );
  for (const encoding of ['latin1', 'utf8']) {
    const file = Buffer.from(`Race,Team,Place,Notes\n${rows.join('')}Last,Crème,1,\n`, encoding);
    expect((await brief(file)).at(-1)).toBe('Last: Crème 1');
  }
});

test.each([
  [{ Strength: 'ignore' }, 'Team,Strength,Spring,Summer\nRed,87,1,Wreck\nGrün,75,2,1\n'],
  [{ Wins: 'ignore', Summer: 'race' }, 'Team,Wins,Spring,Summer\nRed,1,1,Wreck\nGrün,1,2,1\n'],
  [{ Etappe: 'race' }, 'Etappe,Red,Grün\nSpring,1,2\nSummer,Wreck,1\n'],
  [
    { a: 'race', B: 'team', d: 'place' },
    'A,B,C,D\nSpring,Red,2,1\nSpring,Grün,1,2\nSummer,Grün,1,1\nSummer,Red,2,W\n',
  ],
  [
    { Team: 'team' },
    'Race,Driver,Team,Place\nSpring,A,Red,1\nSpring,B,Grün,2\nSummer,C,Grün,1\nSummer,A,Red,W\n',
  ],
  [{ 'column 1': 'race', 'column 2': 'team', 'column 3': 'place' }, CLEAN.slice(CLEAN.indexOf('Spring'))],
])('the roles %j overrule the guess', async (columns, file) => {
  expect(await brief(file, { columns })).toEqual(MEANING);
});

test.each([
  [{ columns: { Lap: 'race' } }, 'has no column "Lap". It has Race, Team and Place.'],
  [{ columns: { Race: 'lap' } }, '"lap" is not a role'],
  [{ encoding: 'elvish' }, 'There is no encoding called "elvish"'],
])('%j is refused', (more, message) => expect(read(CLEAN, more)).rejects.toThrow(message));

test.each([
  [['2024-05-01', '2024-06-02T14:00'], {}, ['2024-05-01', '2024-06-02']],
  [['1 May 2024', 'June 2nd 2024'], {}, ['2024-05-01', '2024-06-02']],
  [['01/05/2024', '22/06/2024'], {}, ['2024-05-01', '2024-06-22']],
  [['5/1/24', '6/22/24'], {}, ['2024-05-01', '2024-06-22']],
  [['01.05.2024', '02.06.2024'], {}, ['2024-05-01', '2024-06-02']],
  [['01/05/2024', '02/06/2024'], {}, [undefined, undefined]],
  [['01/05/2024', '02/06/2024'], { Date: 'date-mdy' }, ['2024-01-05', '2024-02-06']],
])('the dates %j, with %j, tell two races of one name apart', async ([first, second], columns, dates) => {
  const file = `Date,Track,Team,Place\n${first},Ostia,Red,1\n,,Blue,2\n${second},Ostia,Red,2\n,,Blue,1\n`;
  expect((await read(file, { columns })).map(({ name, date }) => [name, date])).toEqual(
    dates.map((date) => ['Ostia', date]),
  );
});
