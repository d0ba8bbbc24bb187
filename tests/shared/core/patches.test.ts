import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOTHING_HELD, patchSender, withPatch } from '@shared/api/patches';
import { seededDice } from '@shared/core/dice/dice';
import { evolveAll } from '@shared/core/rules/play';
import { firefight } from '@shared/games/firefight';
import { library } from '../../support/library';

/** The two ends, and the size of each patch that has crossed between them. */
function crossing() {
  const [asPatch, sizes] = [patchSender(), []];
  let held = NOTHING_HELD;
  const send = (answer) => {
    const reply = asPatch(answer, held.serial);
    sizes.push(reply.patch.length);
    return (held = withPatch(held, reply)).value;
  };
  return { send, sizes };
}

test('any answer arrives as JSON would bring it, and the one before is left as it was', async () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 'a', null, undefined),
      fc.array(tie('tree'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'length', '__proto__'), tie('tree')),
    ),
  }));
  await fc.assert(
    fc.property(fc.array(fc.array(tree, { maxLength: 3 })), (lines) => {
      const { send } = crossing();
      const answers = lines.map((line) => ({ item: { id: 1 }, line }));
      expect(JSON.stringify(answers.map(send))).toBe(JSON.stringify(answers));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a window that missed an answer is sent the whole of the next', () => {
  const asPatch = patchSender();
  const held = withPatch(NOTHING_HELD, asPatch({ item: { id: 1 }, line: [1] }, 0));
  asPatch({ item: { id: 1 }, line: [1, 2] }, held.serial);
  const third = { item: { id: 1 }, line: [1, 2, 3] };
  expect(withPatch(held, asPatch(third, held.serial)).value).toEqual(third);
});

test('a match with secrets arrives as a fresh reading would have it, through undo and to its end', async () => {
  const { ask } = library();
  const [{ send, sizes }, dice] = [crossing(), seededDice('patches')];
  let match = send(
    await ask('match.create', { scenario: 'clear-the-farm', seed: 'p', options: { turnLimit: 2 } }),
  );
  for (let count = 1; !match.outcome; count++) {
    const { item, start, line, chooser } = match;
    const view = evolveAll(
      firefight,
      start,
      line.flatMap(({ events }) => events),
    );
    if (!chooser) match = send(await ask('match.proceed', item));
    else if (count % 7 === 0) match = send(await ask('match.undo', item));
    else match = send(await ask('match.act', { ...item, action: firefight.drilled(view, chooser, dice) }));
    if (count % 10 === 0 || match.outcome) expect(match).toEqual(await ask('match.open', item));
  }
  expect(sizes.toSorted((a, b) => a - b)[sizes.length >> 1]).toBeLessThan(JSON.stringify(match).length / 20);
});

test.each(['realms', 'dead-march', 'sea-peoples'])(
  'a campaign of %s loses nothing on the way',
  async (template) => {
    const { ask } = library();
    const { send } = crossing();
    let answer = await ask('campaign.create', { template, seed: 'p' });
    for (let count = 0; count < 2; count++) {
      expect(send(answer)).toEqual(answer);
      answer = await ask('campaign.resolveBattle', { ...answer.item, run: true, seed: 'p' });
    }
    expect(send(answer)).toEqual(answer);
  },
);
