import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readGame } from '@shared/engine/file/read-game';
import { attack, EXAMPLES, exampleText, gameText, MOVE } from '../../support/written';

const told = ({ line, message, suggestion }) => `${line}: ${message} ${suggestion}`;
const faultsIn = (text, taken) => readGame(text, taken).faults.map(told);
const withoutFunctions = (game) =>
  JSON.stringify(game, (_, value) => (value instanceof Map ? [...value] : value));

test.each(EXAMPLES)('%s reads without a fault or a warning, as YAML and as JSON', (id) => {
  const { game, faults, warnings } = readGame(exampleText(id));
  expect({ faults, warnings }).toEqual({ faults: [], warnings: [] });
  for (const text of [
    JSON.stringify(parse(exampleText(id)), null, '\t'),
    `\uFEFF${exampleText(id).replaceAll('\n', '\r\n')}`,
  ])
    expect(withoutFunctions(readGame(text).game)).toBe(withoutFunctions(game));
});

test('a file that has been through a web page or a word processor reads the same', () => {
  const clean = exampleText('river-line');
  const typeset = `\`\`\`yaml\n${clean.replaceAll(' ', '\u00a0').replace(/"(.*)"/, '“$1”')}\`\`\`\n`;
  expect(withoutFunctions(readGame(typeset).game)).toBe(withoutFunctions(readGame(clean).game));
});

test('every fault is found at once, with its line and a suggestion', () => {
  const text = exampleText('hedgerows')
    .replace('kind: squares', 'kind: sqares')
    .replace('strength: 3', 'strength: three')
    .replace('blocksSight: true }', 'blockSight: true }')
    .replace('forbids: [move]', 'forbids: [moev]')
    .replace('dice: hits', 'dice: saved')
    .replace('target.cover', 'target.covr')
    .replace('gets: pinned', 'gets: pined')
    .replace('breakAt: 0.5', 'breakAt: 50')
    .replace('Tank: 2', 'Tanks: 2');
  expect(faultsIn(text)).toEqual([
    '5: "kind" must be open, squares or hexes, and is "sqares". Did you mean "squares"?',
    '9: "strength" must be a whole number from 1 to 1,000, and is "three". Write a plain number, such as 3.',
    '15: "blockSight" means nothing here. Did you mean "blocksSight"?',
    '18: There is no action "moev". Did you mean "move"?',
    '31: The roll "saved" has not been made by then. A roll can be used only by later rolls, and by results.',
    '33: Nothing is called "target.covr". Did you mean "target.cover"?',
    '37: There is no marker "pined". Did you mean "pinned"?',
    '46: "breakAt" is a share of the army, from 0.01 to 1, and is "50". Write 0.5.',
    '48: There is no troop type "Tanks". Did you mean "Tank"?',
  ]);
});

const selfTest = (takes) => ({ results: [{ unit: { takes } }] });
const withRoll = (roll) => ({
  actions: { go: MOVE, hit: attack([{ target: { loses: 1 } }], { rolls: { die: roll } }) },
});

test.each([
  [
    'a test that takes itself',
    { tests: { morale: selfTest('morale') } },
    /"morale" takes itself, so it might never end/,
  ],
  [
    'tests in a circle',
    { tests: { a: selfTest('b'), b: selfTest('c'), c: selfTest('a') } },
    /"c" takes itself, through "a" and "b"/,
  ],
  [
    'tests that double',
    {
      tests: Object.fromEntries(
        Array.from({ length: 40 }, (_, at) => [
          `t${at}`,
          selfTest([at + 1, at + 2].filter((it) => it < 40).map((it) => `t${it}`)),
        ]),
      ),
    },
    /more than 100 others/,
  ],
  ['no actions', { actions: {} }, /No unit can ever act/],
  [
    'actions that never hold',
    { actions: { go: { ...MOVE, when: 'unit.move > 9' }, run: { ...MOVE, distance: 0 } } },
    /No unit can ever act/,
  ],
  [
    'actions that wait on a marker which nothing gives',
    { markers: { ready: {} }, actions: { go: { ...MOVE, when: 'unit.ready and turn > 1' } } },
    /No unit can ever act/,
  ],
  [
    'a roll to act that never passes',
    { turn: { order: { kind: 'test', roll: {}, passes: false } } },
    /No unit can ever act/,
  ],
  [
    'a unit in the roll for points',
    { turn: { order: { kind: 'points', roll: { plus: 'unit.move' } } } },
    /no unit/,
  ],
  [
    'both actions and phases',
    { turn: { order: 'sides', actions: 2, phases: [['go'], ['hit']] } },
    /not both/,
  ],
  ['too many dice', withRoll({ dice: 'unit.strength * 1000' }), /at most 500 dice, and "die" can have 4,000/],
  ['too many sides', withRoll({ sides: 100_000 }), /from 1 to 1000 sides/],
  ['no sides', withRoll({ sides: 0 }), /from 1 to 1000 sides/],
  ['dice notation', withRoll('2d6'), /must be a mapping/],
  ['too many cells', { ground: { kind: 'hexes', size: [5000, 10] } }, /from 2 to 78/],
  ['too many units', { armies: { Host: { Foot: 1e9 } } }, /from 0 to 60/],
  [
    'an army with no room',
    { ground: { kind: 'squares', size: [3, 3] } },
    /4 units, and half of the ground has room for 3/,
  ],
  ['too many turns', { victory: { turns: 1e6 } }, /from 1 to 200/],
  [
    'a target in an action on itself',
    { actions: { go: MOVE, rest: { kind: 'self', results: [{ target: { loses: 1 } }] } } },
    /Only an attack has a target/,
  ],
  [
    'a name that every game has',
    { troops: { Foot: { strength: 1, move: 1, support: 2 }, Horse: { strength: 1 } } },
    /"support" already has a meaning/,
  ],
  ['a slip for a kind of terrain', { terrain: { wod: {} } }, /Did you mean "wood"/],
  ['a later format', { format: 2 }, /reads format 1/],
  ['an id with a space', { id: 'My Game!' }, /Write "my-game"/],
])('%s is refused', (_, parts, cause) => {
  expect(faultsIn(gameText(parts))).toEqual([expect.stringMatching(cause)]);
});

const laughs = [
  'a0: &a0 [x, x, x, x, x, x, x, x, x]',
  ...Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`),
].join('\n');

test.each([
  ['nothing', '', /^1: The file is empty/],
  ['prose', 'Just some notes.', /^1: This is not a game/],
  ['a tab', 'format: 1\nground:\n\tkind: open', /^3: .*Indent with spaces/],
  ['an open bracket', 'format: 1\nground: { kind: open\nid: a', /^3: This cannot be read as YAML/],
  ['two documents', `${gameText()}---\nid: b`, /one game/],
  ['a tag', 'format: 1\nid: !!js/function "x"', /^2: .*Take out the "!"/],
  ['an alias of nothing', 'format: 1\nid: *name', /^2: Nothing above this is marked "&name"/],
  ['aliases that multiply', laughs, /aliases repeat/],
  ['deep nesting', `format: 1\nid: ${'['.repeat(50_000)}`, /^2: .*20 levels/],
  ['a huge file', `# ${'x'.repeat(300_000)}`, /more than 200,000 characters/],
])('a file of %s gets one clear fault', (_, text, cause) => {
  expect(faultsIn(text)).toEqual([expect.stringMatching(cause)]);
});

test('a repeated key is a fault, and so is a comma that cuts a formula short', () => {
  expect(faultsIn(`${exampleText('hedgerows')}name: Again\n`)).toEqual([
    expect.stringMatching(/^49: "name" is given twice/),
  ]);
  const unquoted = exampleText('river-line').replaceAll('"', '');
  expect(faultsIn(unquoted)).toContainEqual(expect.stringMatching(/^30: .*put quotes round a formula/));
});

test('the id of a game that comes with Sandtable is refused', () => {
  expect(faultsIn(gameText({ id: 'Musket' }), ['musket'])).toEqual([
    expect.stringMatching(/^2: .*"my-musket"/),
  ]);
});

test('aliases, merges, words for yes, prose on any part and names of any kind are read', () => {
  const { game, faults } = readGame(`
format: 1
id: odd
name: 1815
facing: yes
ground: { kind: Hexes, size: [9, "7"], about: A plain. }
troops:
  about: All sorts.
  88: &gun { strength: 2, move: 1, tags: gun }
  __proto__: { <<: *gun, move: 2, fast: true }
  12: *gun
markers: { dug in: }
actions:
  Dig in: { kind: self, results: { about: Spades out., unit: { gets: dug in } } }
  go: { kind: move, distance: unit.move, when: not unit.dug in }
`);
  expect(faults).toEqual([]);
  expect(game).toMatchObject({
    name: '1815',
    facing: true,
    prose: { ground: 'A plain.', troops: 'All sorts.' },
    table: { grid: { rows: 7 } },
  });
  expect(game.troops.map(({ name, numbers, tags }) => [name, Object.fromEntries(numbers), tags])).toEqual([
    ['88', { move: 1 }, ['gun']],
    ['__proto__', { move: 2, fast: 1 }, ['gun']],
    ['12', { move: 1 }, ['gun']],
  ]);
});

test('rules that can never come up get warnings, and terrain of the author’s own gets a look', () => {
  const { game, warnings } = readGame(
    gameText({
      terrain: { jungle: { move: 'double' }, lava: { looks: 'marsh' } },
      markers: { hidden: {} },
      tests: { panic: { results: [{}] } },
      actions: {
        go: MOVE,
        fly: { ...MOVE, when: 'unit.move > 5' },
        hit: attack([{ target: { loses: 1 } }, { target: { loses: 2 } }]),
      },
    }),
  );
  expect(game.terrain.map(({ kind }) => kind)).toEqual(['wood', 'marsh']);
  expect(warnings.map(({ message }) => message).sort()).toEqual([
    '"jungle" is drawn as wood.',
    'No result gives the marker "hidden", so only the umpire can.',
    'No troop type can ever take the action "fly".',
    'The test "panic" is never taken.',
    'This line of results is never reached, since the one above always holds.',
  ]);
});

test('a defence is the target’s to roll, unless the author says otherwise', () => {
  const rollers = (text, action) =>
    readGame(text)
      .game.actions.find(({ name }) => name === action)
      .rolls.map(({ by }) => by);
  expect(rollers(exampleText('hedgerows'), 'fire')).toEqual(['unit', 'target']);
  expect(rollers(exampleText('spearpoint'), 'fight')).toEqual(['unit', 'target']);
  const rolls = {
    hits: { need: 4 },
    wounds: { dice: 'hits', need: 'target.move' },
    saves: { dice: 'wounds', need: 5, by: 'target' },
  };
  expect(
    rollers(
      gameText({ actions: { hit: attack([{ target: { loses: 'wounds - saves' } }], { rolls }) } }),
      'hit',
    ),
  ).toEqual(['unit', 'unit', 'target']);
});

test.each([
  ['troops:\n  Foot: { strength: 3\n  Horse: { strength: 2 }\nturn: {}', 'a bracket is not closed'],
  ['about: Note: this\n', 'there is a second colon on the line'],
])('a slip in the YAML is told in plain words: %#', (text, words) => {
  expect(faultsIn(text).join()).toContain(words);
});
