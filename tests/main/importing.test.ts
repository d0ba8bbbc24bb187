import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRoster } from '@main/files/rosters';
import { factionStandings } from '@shared/season/factions';
import { standingsOf } from '@shared/season/standings';
import { commandLine, library } from '../support/library';
import { asXml, pick, statLine } from '../support/rosters';

const FOLDER = 'tests/fixtures/misread';
const sample = (fileName) => ({ fileName, bytes: readFileSync(`${FOLDER}/${fileName}`) });
const typed = (text, fileName = 'Book1.csv') => ({ fileName, bytes: Buffer.from(text) });
const table = ({ season }) =>
  standingsOf(season)
    .map(({ team, points }) => `${team.name} ${points}`)
    .join(', ');
const preview = (file, more) => library().ask('season.previewImport', { ...file, name: 'Season', ...more });
const units = ({ roster }) => roster.units.map(({ name, models, points }) => `${models} ${name} ${points}`);

describe('results', () => {
  test.each([
    ['team-called-total.csv', 1, 'Total 20, Blue 10, Green 5'],
    ['grid-count-columns.csv', 2, 'Aulus 40, Brutus 15, Cato 15'],
    ['grid-nett-column.csv', 2, 'Aulus 40, Brutus 15, Cato 15'],
    ['grid-car-number.csv', 2, 'Aulus 40, Brutus 15, Cato 15'],
    ['one-race-sheet.csv', 1, 'Aulus 20, Brutus 10, Cato 5'],
    ['grid-of-points.csv', 3, 'Aulus 8, Brutus 6, Cato 4'],
    ['grid-of-large-points.csv', 3, 'Red 26, Blue 19, Green 12, White 3'],
    ['own-points-column.csv', 3, 'Blue 24, Green 21, Red 20, White 17'],
    ['grid-wrecks-column.csv', 3, 'Red 40, Blue 30, Green 30'],
    ['gaps.csv', 2, 'Red 20, Green 10, Blue 10'],
    ['curly-apostrophe.csv', 2, "Nero's Own 40, Blue 20"],
    ['list-track-column.csv', 2, 'Aulus 40, Brutus 20'],
    ['list-driver-and-team.csv', 1, 'Aulus 20, Brutus 10, Cato 5'],
    ['grid-zero-for-absent.csv', 2, 'Aulus 40, Cato 15, Brutus 10'],
    ['grid-sailing.csv', 3, 'Aulus 45, Brutus 30, Cato 25'],
    ['grid-marked-places.csv', 2, 'Aulus 40, Brutus 20, Cato 5'],
    ['same-course-twice.csv', 3, 'Aulus 50, Brutus 40'],
    ['heats-in-rounds.csv', 2, 'Aulus 40, Brutus 10, Cato 10'],
  ])('%s has %i races: %s', async (name, races, standings) => {
    const { ask } = library();
    expect(await ask('exchange.identify', sample(name))).toBe('results');
    const stored = await ask('season.import', { ...sample(name), name });
    expect([stored.season.races.length, table(stored)]).toEqual([races, standings]);
    const again = await ask('season.import', { ...sample(name), name, into: stored.item.id });
    expect(again.season).toEqual(stored.season);
  });

  test.each([
    ['points with no total', 'Team,May,June\nRed,25,18\nBlue,18,25\nGreen,15,0', 'Blue 43, Red 43, Green 15'],
    ['points by race', 'Race,Red,Blue\nMay,25,18\nJune,25,18', 'Red 50, Blue 36'],
    ['a list with points alone', 'Race,Team,Points\nMay,Red,3\nMay,Blue,7', 'Blue 7, Red 3'],
    [
      'a point for the fastest lap',
      'Race,Team,Pos,Pts\n1,Red,1,25\n1,Blue,2,19\n2,Red,1,25\n2,Blue,DNF,1',
      'Red 50, Blue 20',
    ],
    ['low-point scores', 'Race,Helm,Place,Points\n1,Red,1,1\n1,Blue,2,2', 'Red 20, Blue 10'],
    [
      'running totals',
      'Race,Team,Place,Points\n1,A,1,20\n1,B,2,10\n2,A,1,40\n2,B,2,20\n3,B,1,40\n3,A,2,50',
      'A 50, B 40',
    ],
    [
      'bonuses and penalties',
      'Race,Team,Place,Bonus,Penalty\nMay,Red,1,,15\nMay,Blue,2,1,',
      'Blue 11, Red 5',
    ],
    [
      'penalties in seconds',
      'Race,Team,Place,Time,Penalty\nMay,Red,1,4:10,15\nMay,Blue,2,4:30,',
      'Red 20, Blue 10',
    ],
    [
      'counts under strange headings',
      'Fahrer,Mai,Juni,Siege,Podien\nA,1,1,2,2\nB,2,3,0,2\nC,3,2,0,2',
      'A 40, B 15, C 15',
    ],
    [
      'one race with figures of its own',
      'Pos,Driver,Stops,Points\n1,A,2,9\n2,B,1,6\n3,C,3,4',
      'A 9, B 6, C 4',
    ],
    [
      'first names and surnames',
      'Race,First name,Last name,Place\nMay,Al,Ng,1\nMay,Bo,Ng,2',
      'Al Ng 20, Bo Ng 10',
    ],
    ['final totals alone', 'Pos,Team,Wins,Points\n1,Red,3,70\n2,Blue,1,45', 'Red 70, Blue 45'],
    ['a team called Total in a grid', 'Team,May,June\nTotal,1,1\nBlue,2,2\nTotal,3,3', 'Total 40, Blue 20'],
    ['numbered lines with points', 'Ostia\n1. Al Ng - 12 points\n2. Bo Li - 7 points', 'Al Ng 12, Bo Li 7'],
    ['totals beside an average', 'player,games_played,points,ppg\nA,9,46,5.11\nB,8,21,2.62', 'A 46, B 21'],
    ['a road race', 'PLACE NAME      TIME\n    1 Al Ng    44:18\n    2 Bo Li    44:33', 'Al Ng 20, Bo Li 10'],
    ['totals beside an earlier rank', 'Name,LastRank,Points\nA,2nd,38.5\nB,1st,26', 'A 38.5, B 26'],
    [
      'details of each race',
      'Driver,May Points,May Pole,June Points,June Pole\nA,15,0,25,1\nB,25,1,4,0',
      'A 40, B 29',
    ],
    [
      'totals, and another table of the same players',
      'Player,Score,Wins,Losses\nA,12,2,0\nB,9,0,2\n\nDice\nPlayer,Wins,Losses\nB,2,1\nA,1,2',
      'A 12, B 9',
    ],
    ['a second table below', 'Driver,May,June\nA,1,1\nB,2,2\nClub,May,June\nRed,30,30', 'A 40, B 20'],
  ])('%s', async (_, text, standings) => expect(table(await preview(typed(text)))).toBe(standings));

  test('a winner whose points are missing gets none, with a warning', async () => {
    const found = await preview(typed('Race,Team,Place,Points\nMay,Red,1,n/a\nMay,Blue,2,８\nMay,Green,3,'));
    expect(table(found)).toBe('Blue 8, Red 0, Green 0');
    expect(found.warnings).toEqual(['In May, no points are given for Red, so none are counted.']);
  });

  test('match scores are refused as such', () =>
    expect(preview(sample('fixtures.csv'))).rejects.toThrow('these are match scores'));

  test('totals that agree pass in silence, and any that differ are shown', async () => {
    expect((await preview(sample('grid-wrecks-column.csv'))).warnings).toEqual([]);
    const wrong = await preview(typed('Pos,Team,May,June,Total\n1,Blue,2,2,41\n2,Red,1,1,40'));
    expect(wrong.warnings).toEqual([
      expect.stringContaining('"Total" differs from Sandtable’s count: Blue 41 (here 20).'),
      'The file ranks Blue first, but here Red leads.',
    ]);
  });

  test('a purse that the user gives overrules the file’s points, with a warning', async () => {
    const found = await preview(sample('own-points-column.csv'), { purse: [20, 10, 5] });
    expect(table(found)).toBe('Red 40, Blue 30, Green 25, White 10');
    expect(found.warnings).toEqual([
      expect.stringMatching(/Red 20 \(here 40\).* The purse that you gave is used/),
    ]);
  });

  test('a faction keeps what a driver won for it, after he has moved and after a correction', async () => {
    const { ask } = library();
    const file = typed('Race,Driver,Team,Pos\nMay,A,Red,1\nMay,B,Blue,2\nJune,A,Blue,1\nJune,B,Blue,2');
    const { item, season } = await ask('season.import', { ...file, name: 'Moves' });
    const finishes = season.races[0].results.map(({ team, place }) => ({ team, place }));
    const after = await ask('season.change', { ...item, change: { type: 'enterResult', race: 1, finishes } });
    expect(factionStandings(after.season)).toEqual([
      { rank: 1, faction: 'Blue', points: 40 },
      { rank: 2, faction: 'Red', points: 20 },
    ]);
  });

  test('a second file of the same name makes a new season, unless an old one is picked', async () => {
    const { ask, file } = library();
    const first = await ask('season.import', { ...typed('Race,Team,Place\nMay,Red,1'), name: 'Book1' });
    await ask('library.archive', { id: first.item.id, archived: true });
    const second = await ask('season.import', { ...sample('gaps.csv'), name: 'Book1' });
    expect(second.item.name).toBe('Book1 (2)');
    const { code, err } = await commandLine(file)(
      'season',
      'import',
      `${FOLDER}/gaps.csv`,
      '--name',
      'Book1',
    );
    expect([code, err]).toEqual([1, expect.stringContaining('is an archived season')]);
    expect((await ask('season.open', first.item)).season).toEqual(first.season);
  });

  test('the command line takes roles, and says how it read the file', async () => {
    const { json, err } = await commandLine()(
      ...`season import ${FOLDER}/grid-of-points.csv --name S --column Ostia=place --column Ravenna=ignore --json`.split(
        ' ',
      ),
    );
    expect(json.standings.map(({ team, points }) => `${team} ${points}`)).toEqual([
      'Brutus 30',
      'Cato 30',
      'Aulus 10',
    ]);
    expect(json.columns.map(({ role }) => role)).toEqual(['team', 'place', 'place', 'ignore', 'total']);
    expect(err).toContain('"Total" differs');
  });
});

describe('rosters', () => {
  test.each([
    ['models-typed-as-upgrades.ros', 110, ['5 Reed Spears 60', '5 Eel Bows 50']],
    ['cost-not-called-points.ros', 85, ['1 Fen Warden 60', '1 Punt Boy 25']],
    ['roster-plain-text.txt', 170, ['1 Fen Warden 70', '10 Reed Spears 100']],
  ])('%s', async (name, points, expected) => {
    expect(await library().ask('exchange.identify', sample(name))).toBe('roster');
    const read = await readRoster(sample(name));
    expect(read).toMatchObject({ name: 'Marsh host', roster: { points, statedPoints: points } });
    expect(units(read)).toEqual(expected);
  });

  test('a unit has its owner’s name, its rank and file are counted, and its mounts are not', async () => {
    const profile = (name) => ({ profiles: [statLine(name, { M: 4, W: 1 })] });
    const selections = [
      pick('Captain', 'unit', 1, 50, {
        customName: 'Old Tom',
        selections: [pick('Boar', 'upgrade', 1, 0, profile('Boar'))],
      }),
      pick('Levy', 'unit', 1, 0, {
        ...profile('Peasant'),
        selections: [pick('Peasant with sling', 'upgrade', 12, 36)],
      }),
      pick('Knights', 'unit', 1, 0, {
        selections: [pick('Knight', 'model', 5, 90), pick('Warhorse', 'upgrade', 5, 0, profile('Warhorse'))],
      }),
    ];
    expect(units(await readRoster(typed(asXml({ selections }), 'a.ros')))).toEqual([
      '1 Old Tom 50',
      '12 Levy 36',
      '5 Knights 90',
    ]);
  });

  test.each([
    '++ Marsh host (Fens) [3 PL, 1,270pts] ++\n\n+ HQ [70pts] +\n\nFen Warden [1 PL, 70pts]: Spear\n. Categories: HQ, Infantry\n\n+ Troops +\n\nReed Spears [2 PL, 1,200pts]\n. 9x Levy: Spear, Shield\n. Captain: Sword\n\n++ Total: [3 PL, 1,270pts] ++\n\nCreated with a builder (https://example.org)',
    'Marsh host (1270 points)\n\nFen folk\nStrike Force (2000 points)\n\nCHARACTERS\n\nFen Warden (70 points)\n  • Warlord\n  • 1x Spear\n  • 1x Eel hook\n\nBATTLELINE\n\nReed Spears (1200 points)\n  • 1x Captain\n    ◦ 1x Sword\n  • 9x Levy\n    ◦ 9x Spear\n',
    '===\nMarsh host [1270 pts]\n===\n\n++ Characters [70 pts] ++\n\nFen Warden [70 pts]\n- Spear\n\n++ Core Units [1200 pts] ++\n\n10 Reed Spears [1200 pts]\n- Shields\n',
    'Heroes:\n- Fen Warden - 70 pts\nCore:\n- Reed Spears x10 - 1200 pts\nTotal: 1270',
    '++ Marsh host [1270pts] ++\n\nFen Warden [1] Q3+ D3+ | 70pts | Hero, Tough(3)\n\nReed Spears [10] Q5+ D5+ | 1200pts | Phalanx\n',
    '70 - Fen Warden\n1200 - 10 Reed Spears\nTotal 1270 points',
  ])('the plain list %j', async (text) => {
    const read = await readRoster(typed(text, 'list.txt'));
    expect(units(read)).toEqual(['1 Fen Warden 70', '10 Reed Spears 1200']);
    expect(read.roster.statedPoints).toBe(1270);
  });

  test('another list in a file of the same name is a new roster', async () => {
    const { ask } = library();
    const names = [];
    for (const list of ['Orcs,10\nTroll,1', 'Orcs,12\nTroll,1', 'Elves,10'])
      names.push((await ask('roster.import', typed(`Unit,Models\n${list}`))).item.name);
    expect(names).toEqual(['Book1', 'Book1', 'Book1 (2)']);
  });
});
