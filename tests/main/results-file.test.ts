import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultsIn } from '@main/files/results';
import { textSheets } from '@main/files/sheets/csv';
import { Refused } from '@shared/core/refusal';

const read = (file) =>
  resultsIn('results.csv', textSheets('results.csv', typeof file === 'string' ? Buffer.from(file) : file));
const brief = (file) =>
  read(file).map(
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
  [
    'an old Mac’s letters and line ends',
    Buffer.from(CLEAN.replaceAll('ü', '\x9f').replaceAll('\n', '\r'), 'latin1'),
  ],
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
])('%s', (_name, file) => {
  expect(brief(file)).toEqual(MEANING);
});

test('names stay as they were written', () => {
  const names = ['=1+1', '<b>x</b>', 'a/b', 'O\'Neil, "Red"', '007', '"Lucky" Luke "II"'];
  const rows = names.map((name, index) => `1,"${name.replaceAll('"', '""')}",${index + 1}`);
  expect(read(['Race,Team,Place', ...rows].join('\n'))[0].finishes.map(({ team }) => team)).toEqual(names);
});

test('a grid’s empty column is a race still to come', () => {
  expect(brief('Team,1,2\nRed,1,\nBlue,-,\n')).toEqual(['Race 1: Red 1', 'Race 2: ']);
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
  ['Team,May,June\nRed,20,10\nBlue,10,20\n', 'line 1: no race has a winner'],
  ['Team,May,June\nRed,1E+00,1\n', 'line 2: "1E+00" is not a place'],
  ['PK\x03\x04\0\0', 'not a text file'],
])('%j is refused with its line and cause', (file, message) => {
  expect(() => read(file)).toThrow(message);
});

test('a mangled file is either read or plainly refused', async () => {
  const cut = fc.record({
    at: fc.nat(CLEAN.length),
    length: fc.nat(4),
    bytes: fc.uint8Array({ maxLength: 3 }),
  });
  const property = fc.property(fc.array(cut, { maxLength: 5 }), (cuts) => {
    const bytes = cuts.reduce(
      (all, { at, length, bytes: put }) => all.toSpliced(at, length, ...put),
      [...Buffer.from(CLEAN)],
    );
    try {
      expect(read(Uint8Array.from(bytes)).length).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(Refused);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('a race’s number is the same however a program wrote it, and a failed formula is no race', () => {
  expect(brief('Race,Team,Place\n1.0,Red,1\n1E+00,Blue,2\n01,Green,3\n')).toEqual([
    'Race 1: Blue 2, Green 3, Red 1',
  ]);
  expect(() => read('Race,Team,Place\n#DIV/0!,Red,1\n')).toThrow(
    'line 2: "#DIV/0!" is not the name or number of a race',
  );
});
