import { expect, test } from 'vitest';
import { readGame } from '@shared/engine/file/read-game';
import { musket } from '@shared/games/musket';

test.each([
  ['officer: unit.led', 'officer: unit.officer', 'definitions.officer', 'cannot be used in this definition'],
  ['deep: 1.1', 'deep: 1000', 'blocks.depth', 'The depth of "Line infantry" would be 1,000" in line'],
  ['width: max(3,', 'width: 0 * max(3,', 'formations.square.width', 'would be 0" in square'],
  ['kind: march', 'kind: march.', 'actions.move.kind', 'Did you mean "march"?'],
  ['kind: march', 'kind: advance', 'actions.move.kind', 'must be move, march'],
  ['loser: morale', 'loser: {}', 'melee.loser', '"loser" must be a name, and is a mapping'],
  ['radius: 4', 'radius: far', 'scenarios.ridge-and-farm.terms.1', 'Write it as "{ kind: hold,'],
  ['south: Allies', 'south: { units: {} }', 'scenarios.ridge-and-farm.south.units', '"south" has no units'],
  [
    'south: Allies',
    'south: { army: Allies, late: [{ turn: 2, units: Landwehr }, { turn: 3, units: Landwehr }] }',
    'scenarios.ridge-and-farm.south.late.1.units',
    'cannot arrive twice',
  ],
  [
    'players: { south: thin-line }',
    'options: { recoil: 0 }',
    'experiments.squares.b.options.recoil',
    'from 1 to 72',
  ],
])('with "%s" made "%s", the one fault is at %s', (was, now, place, words) => {
  const { faults } = readGame(musket.text.replace(was, now));
  expect(faults.map(({ path }) => path.join('.'))).toEqual([place]);
  expect(`${faults[0].message} ${faults[0].suggestion}`).toContain(words);
});
