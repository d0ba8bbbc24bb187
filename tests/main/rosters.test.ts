import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readRosterFile } from '@main/files/rosters/roster';
import { asPaperUnits } from '@shared/campaign/typed-roster';
import { Refused } from '@shared/core/refusal';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { asArmy } from '@shared/rosters/conversion';
import { warningsOn } from '@shared/rosters/foreign-roster';
import { checkedRoster } from '@shared/sandbox/roster';
import { commandLine, library, scratchFolder } from '../support/library';
import { asJson, asXml, pick, WARBAND } from '../support/rosters';

const bytes = (text, encoding = 'utf8') => new Uint8Array(Buffer.from(text, encoding));
const read = (content) =>
  readRosterFile({ fileName: 'list.ros', bytes: typeof content === 'string' ? bytes(content) : content });
const counts = ({ roster }) => roster.units.map(({ name, models, points }) => [name, models, points]);
const only = (...selections) => ({ name: 'List', selections });
const XML = asXml(WARBAND);
const CLEAN = read(XML);

test('units, models and points are found however the game nests and types them', () => {
  expect(counts(CLEAN)).toEqual([
    ['Hedge Shaman', 1, 75],
    ['Pikemen', 20, 121],
    ['Outriders', 5, 90],
    ['Rabble', 1, 45],
  ]);
  expect(CLEAN).toMatchObject({
    name: 'Räuber & Co',
    roster: { gameSystem: 'Border Wars', points: 331, statedPoints: 331 },
  });
  expect(CLEAN.roster.units[3].likelyModels).toBe(45);
  expect(warningsOn({ ...CLEAN.roster, statedPoints: 480 })).toEqual([
    'The file states 480 points, but its selections add up to 331.',
    expect.stringContaining('how many models there are in Rabble'),
  ]);
});

test.each([
  ['as New Recruit’s JSON', bytes(asJson(WARBAND))],
  ['zipped', zipSync({ 'Räuber.ros': bytes(XML) })],
  ['zipped on a Mac, in a folder', zipSync({ '__MACOSX/._a.ros': bytes('junk'), 'lists/a.ros': bytes(XML) })],
  ['with a byte-order mark and Windows line ends', bytes(`\ufeff${XML.replaceAll('\n', '\r\n')}`)],
  ['after blank lines', bytes(`\n\n${XML}`)],
  ['in UTF-16', bytes(`\ufeff${XML}`, 'utf16le')],
  ['in a Windows code page', bytes(XML, 'latin1')],
  ['with a prefix on each element', bytes(XML.replace(/<(\/?)(?=[a-z])/g, '<$1bs:'))],
])('it reads the same %s', (_, file) => expect(read(file)).toEqual(CLEAN));

test('the oldest formats keep points in an attribute, and selections under categories', () => {
  const old = {
    name: 'Old',
    points: '7.0',
    forces: [
      {
        categories: [
          {
            selections: [
              {
                name: 'Levy',
                type: 'upgrade',
                points: '10.0',
                selections: [{ name: 'Rags', points: '-3.0' }],
              },
            ],
          },
        ],
      },
    ],
  };
  expect(read(asXml(old)).roster).toMatchObject({
    points: 7,
    statedPoints: 7,
    units: [{ name: 'Levy', points: 7 }],
  });
});

test('a crewed machine is offered as its own count', () => {
  const chariots = pick('Chariots', 'unit', 1, 0, {
    selections: [pick('Chariot', 'unit', 2, 120, { selections: [pick('Crew', 'model', 6)] })],
  });
  expect(read(asXml(only(chariots))).roster.units).toMatchObject([{ models: 6, likelyModels: 2 }]);
});

const nested = (depth) =>
  `<roster>${'<selections><selection name="x" type="model">'.repeat(depth)}${'</selection></selections>'.repeat(depth)}</roster>`;

test.each([
  ['not-a-roster', 'Race,Team,Place'],
  ['not-a-roster', ''],
  ['not-a-roster', '{"units": []}'],
  ['not-a-roster', '<catalogue name="Orcs"/>'],
  ['not-a-roster', zipSync({ 'photo.jpg': bytes('x') })],
  ['damaged', XML.slice(0, 400)],
  ['damaged', asJson(WARBAND).slice(0, 400)],
  ['damaged', zipSync({ 'a.ros': bytes(XML) }).slice(0, 200)],
  ['damaged', '<!DOCTYPE roster [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><roster name="&b;"/>'],
  ['empty-roster', '<roster name="Nothing"/>'],
  ['too-deep', nested(65)],
  ['too-deep', nested(50_000)],
  ['too-many-units', asXml(only(...Array(2001).fill(pick('Levy', 'model'))))],
  ['file-too-large', zipSync({ 'a.ros': new Uint8Array(51 * 2 ** 20) }, { level: 1 })],
])('refusal %#: %s', (code, file) => {
  expect(() => read(file)).toThrow(
    expect.objectContaining({ refusal: { code, message: expect.stringContaining('list.ros') } }),
  );
});

test('a mangled file gives a roster that can be used, or a clear refusal', async () => {
  const files = [bytes(XML), bytes(asJson(WARBAND)), zipSync({ 'a.ros': bytes(XML) })];
  const marks = [...'0123456789-.e "<>x'].map((mark) => mark.charCodeAt(0));
  const slip = fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...marks)));
  const property = fc.property(
    fc.constantFrom(...files),
    fc.array(slip, { minLength: 1, maxLength: 3 }),
    (file, slips) => {
      const mangled = file.slice();
      for (const [at, byte] of slips) mangled[at % mangled.length] = byte;
      try {
        const { roster } = read(mangled);
        expect(asPaperUnits(roster)).toHaveLength(roster.units.length);
        for (const { id, armoury } of BUILT_IN_GAMES.ruleSets)
          if (armoury)
            expect(checkedRoster(BUILT_IN_GAMES, asArmy(BUILT_IN_GAMES, roster, id)).rules).toBe(id);
      } catch (error) {
        if (!(error instanceof Refused) || !error.message.includes('list.ros')) throw error;
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 600 });
});

test('M, WS, S, T, W and Ld become Madison Hill’s', () => {
  expect(asArmy(BUILT_IN_GAMES, CLEAN.roster, 'madison-hill').units).toMatchObject([
    { profile: { kind: 'hero', toughness: 4, vigor: 3, willpower: 8, traits: ['commands', 'wizard'] } },
    {
      models: 20,
      profile: { kind: 'foot', move: 5, combat: 4, vigor: 1, courage: 7, armor: 6, traits: ['polearms'] },
    },
    { models: 5, profile: { kind: 'horse', move: 8, vigor: 2 } },
    { models: 45 },
  ]);
});

test('a revised list shows its differences, keeps the counts that were given, and adds no second roster', async () => {
  const { ask } = library();
  const { item } = await ask('roster.import', { fileName: 'a.ros', bytes: bytes(XML) });
  await ask('roster.count', { id: item.id, revision: item.revision, unit: 3, models: 44 });
  const revised = {
    fileName: 'b.ros',
    bytes: bytes(XML.replace('number="19"', 'number="24"').replace('"Outriders"', '"Scouts"')),
  };
  expect((await ask('roster.preview', revised)).differences).toEqual([
    'Pikemen: from 20 to 25 models.',
    'Scouts: added.',
    'Outriders: removed.',
  ]);
  await ask('roster.import', revised);
  expect(
    (await ask('roster.list', {})).map(({ content }) => content.units.map(({ models }) => models)),
  ).toEqual([[1, 25, 5, 44]]);
  const other = { fileName: 'c.ros', bytes: bytes(XML.replace('Border Wars', 'Space Wars')) };
  await expect(ask('roster.import', { ...other, name: item.name })).rejects.toThrow('for another game');
  expect(await ask('roster.preview', other)).toMatchObject({ name: 'Räuber & Co (2)', differences: null });
  expect((await ask('roster.convert', { id: item.id, rules: 'ancients' })).content.units).toHaveLength(4);
  await ask('library.duplicate', { id: item.id });
  expect((await ask('library.check', {})).problems).toEqual([]);
});

test('on the command line, a dry run or a refusal leaves no library behind', async () => {
  const folder = scratchFolder();
  const [db, file] = [join(folder, 'library.sandtable'), join(folder, 'list.json')];
  const run = commandLine(db);
  writeFileSync(file, '{');
  expect(await run('roster', 'import', file)).toMatchObject({
    code: 1,
    err: expect.stringContaining('list.json is damaged'),
  });
  writeFileSync(file, asJson(WARBAND));
  const { json } = await run('roster', 'import', file, '--dry-run', '--json');
  expect(json).toMatchObject({
    name: 'Räuber & Co',
    points: 331,
    statedPoints: 331,
    warnings: [expect.any(String)],
  });
  expect(json.units[1]).toEqual({ name: 'Pikemen', models: 20, points: 121 });
  expect(existsSync(db)).toBe(false);
  await run('roster', 'import', file);
  expect((await run('roster', 'import', file, '--json')).json.differences).toEqual([]);
});
