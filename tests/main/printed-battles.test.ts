import { expect, test } from 'vitest';
import { printedPage } from '@main/services/printing';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { library } from '../support/library';

const BATTLES = BUILT_IN_GAMES.scenarios.filter(({ rules }) => BUILT_IN_GAMES.ruleSet(rules).tabletop);

function printer(db) {
  return (of, product, side) => printedPage(db, { of, product, paper: 'A4', options: {}, side });
}

test.each(BATTLES)('a battle of $id has the roster sheet of its scenario, and a briefing', async ({ id }) => {
  const { ask, db } = library();
  const print = printer(db);
  const { item } = await ask('match.create', { scenario: id });
  const rows = async (of) => (await print(of, 'roster-sheet')).match(/<tr.*?<\/tr>/gs).sort();
  expect(await rows(item)).toEqual(await rows({ scenario: id }));
  expect(await print(item, 'briefing')).toContain('Victory');
});

test('a battle with hidden men is briefed for the person who plays it, and never for the computer', async () => {
  const { ask, db } = library();
  const print = printer(db);
  const [own, enemy] = BUILT_IN_GAMES.scenario('ambush-on-the-road').setup.armies;
  const { item } = await ask('match.create', { scenario: 'ambush-on-the-road' });
  expect(await print(item, 'briefing')).toContain(`This copy is for ${own.side.name}.`);
  await expect(print(item, 'briefing', enemy.side.id)).rejects.toThrow('that a person plays');
});
