import { expect, test } from 'vitest';
import { readRoster } from '@main/files/rosters';

const read = (text) => readRoster({ fileName: 'list.txt', bytes: Buffer.from(text) });
const units = ({ roster }) => roster.units.map(({ name, models, points }) => `${models} ${name} ${points}`);
const CREDIT = '\n\nCreated with a builder';

test.each([
  [
    'facts about the list, and regiments for headings',
    `Marsh host 170/500 pts\n-----\nFen folk\nDrops: 2\n-----\nFirst regiment\nFen Warden (70)\n• General\n---\nRegiment 2\n10 Reed Spears (100)${CREDIT}\nApp: 1.2 | Data: 30`,
  ],
  [
    'an enhancement that is already paid for',
    `+ TOTAL ARMY POINTS: 170pts\n+ NUMBER OF UNITS: 2\n\nChar1: 1x Fen Warden (70 pts): Spear\nEnhancement: Eel charm (+15 pts)\n10x Reed Spears (100 pts)${CREDIT}`,
  ],
  [
    'weapons on the line below',
    '++ Marsh host [170pts] ++\n\nFen Warden [1] Q3+ D3+ | 70pts | Hero\n2x Hook (A2)\n\nReed Spears [10] Q5+ D5+ | 100pts\n10x Spear (A1), Horn (A1)',
  ],
  [
    'stats in brackets',
    `===\nMarsh host [170 pts]\nFen folk\n===\n\nFen Warden [70 pts]\nSpear\n\n[Warden] M(4) WS(5) Ld(9)\n\n10 Reed Spears [100 pts]${CREDIT}`,
  ],
  [
    'models among the equipment',
    'Fen Warden [70pts]: 2x Warden sword\nReed Spears [100pts]: Musician, 10x Reed Spearman, 10x Shield\nTotal: 170',
  ],
  [
    'equipment after commas, and a bare total',
    'Marsh host\n70 - Fen Warden, Spear (Old, Bent)\n100 - 10 Reed Spears, Shields, Musician\n170',
  ],
  [
    'prices after the headings',
    '+ Characters + [70pts]\nFen Warden [1] [70pts]\n+ Core + [100pts]\nReed Spears [10] [100pts]\nTotal: 170/200',
  ],
  [
    'drones and turrets',
    'Fen Warden (70 points)\n  • 1x Shield Drone\n    2x Fusion blaster\nReed Spears (100 points)\n  • 1x Turret\n  • 10x Levy\n    • 10x Spear\n170/200pts',
  ],
  [
    'spaces that do not break',
    'Fen\u00a0Warden [70\u00a0pts]\n10\u00a0Reed Spears [100\u00a0pts]\nTotal: 170',
  ],
  ['a list in a fence', '```text\nFen Warden (70)\n10 Reed Spears (100)\nTotal: 170\n```'],
  ['a table in a fence', '```csv\nUnit,Models,Points\nFen Warden,1,70\nReed Spears,10,100\nTotal,,170\n```'],
  [
    'a Markdown table',
    '| **Unit** | Models | Points |\n|--|--|---|\n| [Fen Warden](warden.md) | 1 | 70 |\n| **Reed Spears** | **10** | **100pts** |\n| **Total** | | **170** |',
  ],
])('%s', async (_, text) => {
  const list = await read(text);
  expect(units(list)).toEqual(['1 Fen Warden 70', '10 Reed Spears 100']);
  expect(list.roster.statedPoints).toBe(170);
});

test('a round number of points on the first line is the size of the game', async () => {
  const list = await read('Marsh host (2000 pts)\nFen Warden (70 pts)\n10 Reed Spears (100 pts)');
  expect(list).toMatchObject({ name: 'Marsh host', roster: { points: 170, statedPoints: 2000 } });
});

test('a costly first unit is no title, and one comma belongs to its name', async () => {
  expect(units(await read('Grull, the Old (500)\n10 Reed Spears (100)'))).toEqual([
    '1 Grull, the Old 500',
    '10 Reed Spears 100',
  ]);
});

test('a table says which units have no points', async () => {
  const { notes } = await read('Unit,Models,Points\nFen Warden,1,70\nReed Spears,10,');
  expect(notes).toEqual(['Taken for units, though they have no points: Reed Spears.']);
});

test.each([
  ['lines and 4,000,000 characters', `${'Spear '.repeat(300)}(120)\n`.repeat(2500)],
  ['more than 100,000 characters in a cell', 'a '.repeat(60_000)],
])('an oversized list is refused: %s', (message, text) => expect(read(text)).rejects.toThrow(message));

test('a unit that is taken twice is two units', async () => {
  expect(units(await read('2x Eel Bows [3] Q5+ D5+ | 50pts'))).toEqual(['3 Eel Bows 50', '3 Eel Bows 50']);
  expect(units(await read('2x 10 Spears (100 pts)'))).toEqual(['10 Spears 100', '10 Spears 100']);
  expect(units(await read('2x 6 pdr guns (100 pts)'))).toEqual(['2 6 pdr guns 100']);
});

test.each([
  '3 x Cannon @ 50 pts each',
  '3 Cannon (50 pts each)',
  '3 Cannon 50 points per model',
  '3 Cannon @ 150 pts',
])('a price is for each model only where the list says so: %s', async (line) =>
  expect(units(await read(line))).toEqual(['3 Cannon 150']),
);

test('a line with no points is a unit in a typed list and equipment in a builder’s, and the user is told', async () => {
  const text = '10 Reed Spears (100)\nFen Warden (70)\nPunt';
  const [typed, built] = [await read(text), await read(text + CREDIT)];
  expect(units(typed).at(-1)).toBe('1 Punt 0');
  expect(typed.notes).toEqual(['Taken for units, though they have no points: Punt.']);
  expect(built.roster.units.map(({ keywords }) => keywords)).toEqual([[], ['Punt']]);
  expect(built.notes).toContain('Taken for equipment, not units: Punt.');
});
