import { expect, test } from 'vitest';
import { scriptedDice } from '@shared/core/dice/dice';
import { scoreTest, woundsFrom } from '@shared/kit/attack';

const NOBODY = { side: null, roller: null };
const on = (name, needs, add = 0) => scoreTest(NOBODY, name, { needs, modifiers: [{ reason: 'it', add }] });

test.each([
  ['each hit wounds, and each wound is saved', 4, 5, 0, [4, 5, 1, 6, 4, 5, 2], 1, ['wound', 'save']],
  ['with no roll to wound, each hit is saved', null, 5, 0, [4, 5, 6, 5, 4, 1], 2, ['save']],
  ['nothing is rolled after three misses', 4, 5, 0, [1, 2, 3], 0, []],
  ['there is no save without a wound', 4, 5, 0, [6, 1, 1, 3], 0, ['wound']],
  ['a save that needs 7 is not rolled', null, 6, -1, [4, 4, 1], 2, []],
  ['cover brings it within reach', null, 7, 1, [4, 4, 1, 6, 5], 1, ['save']],
])('%s', (_, toWound, toSave, add, faces, wounds, stages) => {
  const dice = scriptedDice(faces);
  const hits = dice.handful({ ...on('hit', 4), dice: 3 });
  const wound = toWound === null ? undefined : on('wound', toWound);
  const done = woundsFrom(hits, { wound, save: on('save', toSave, add) }, dice);
  expect([done.wounds, done.rolls.map(({ name }) => name)]).toEqual([wounds, stages]);
});
