import { expect, test } from 'vitest';
import { optionsIn } from '@shared/core/rules/house-rules';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { experimentOn } from '@shared/workshop/playtest/design';
import { commandLine, library } from '../support/library';

const BOOST = '[{"name": "O\'Neil; --", "test": "chariots.jockey", "troops": "team-red", "amount": 3}]';

test('odds of an expression', async () => {
  const run = commandLine();
  expect((await run('odds', '2d2', '+', '1', '--json')).json).toEqual({
    exact: true,
    readAs: '2d2, plus 1',
    outcomes: ['1/4', '1/2', '1/4'].map((probability, index) => ({ outcome: index + 3, probability })),
  });
  expect(await run('odds', '2d6+*1')).toMatchObject({
    code: 1,
    err: expect.stringContaining('2d6+*1\n      ^'),
  });
  expect(await run('odds', 'chariots.jump')).toMatchObject({
    code: 1,
    err: expect.stringContaining('no test'),
  });
  expect((await run('odds', 'chariots.jockey', 'modifier')).code).toBe(2);
});

test('saved house rules are compared, played under, and refused for another game', async () => {
  const run = commandLine();
  await run('house', 'save', 'Ours', '--rules', 'chariots', '--set', `addedRules=${BOOST}`);
  expect(
    (await run('house', 'save', 'ours', '--set', 'laps=2', '--purse', '9,3', '--json')).json,
  ).toMatchObject({
    options: { laps: 2, addedRules: [{ amount: 3 }] },
  });
  const flags = ['--games', '150', '--seed', '1', '--workers', '1', '--json'];
  const { a, b, differences, verdict } = (
    await run('compare', 'circus', '--b-house', 'Ours', '--b', 'laps=1', ...flags)
  ).json;
  expect(a).toEqual({ ...(await run('simulate', 'circus', ...flags)).json, seconds: a.seconds });
  expect(b.meanTurns).toBe(5);
  expect(differences[0]).toMatchObject({
    measure: 'wins.red',
    difference: expect.closeTo((b.wins.red - a.wins.red) / 150),
    significant: true,
  });
  expect(verdict).toContain('more than noise');

  expect((await run('play', 'circus', '--house', 'Ours', '--json')).json.turns).toBe(9);
  await run('season', 'new', 'S', '--house', 'Ours', '--races', '1');
  expect((await run('season', 'run', 'S', '--json')).json.standings[0].points).toBe(9);
  expect((await run('rulebook', 'chariots', '--house', 'Ours')).out).toContain('lap 2 is followed');
  expect(await run('play', 'ancients-mirror', '--house', 'Ours')).toMatchObject({
    code: 1,
    err: expect.stringContaining('for Chariots, not for Simple Ancients'),
  });
  expect(await run('simulate', 'circus', '--house', 'Theirs', ...flags)).toMatchObject({
    code: 1,
    err: expect.stringContaining('There are "Ours"'),
  });
  expect((await run('check', '--json')).json.ok).toBe(true);
});

test('editing or deleting house rules changes no campaign that was begun under them', async () => {
  const { ask, file } = library();
  const run = commandLine(file);
  const addedRules = [{ name: 'Fury', test: 'ancients.melee', effect: 'dice' }];
  const { item } = await ask('house.create', {
    name: 'Ours',
    content: { rules: 'ancients', options: { addedRules, bowRange: 20 } },
  });
  await run('campaign', 'new', 'sea-peoples', '--name', 'C', '--house', 'Ours');
  await ask('house.save', { ...item, content: { rules: 'ancients', options: { bowRange: 1 } } });
  await ask('library.delete', item);
  const { battles } = (await run('campaign', 'run', 'C', '--battles', '1', '--json')).json;
  const match = await ask('match.open', { id: battles[0].matchId });
  expect(optionsIn(match.start).bowRange).toBe(20);
  expect(match.houseRules).toMatchObject([{ modifier: { reason: 'Fury', dice: 1 } }]);
});

test('a bad value is refused with its range, and what was saved stays', async () => {
  const { ask } = library();
  const { item, content } = await ask('house.create', {
    name: 'Ours',
    content: { rules: 'chariots', options: { laps: 2, combat: true } },
  });
  expect([content.options, item.summary]).toEqual([{ laps: 2 }, 'Chariots · laps: 2']);
  await expect(ask('house.save', { ...item, content: { ...content, options: { laps: 8 } } })).rejects.toThrow(
    'from 1 to 7',
  );
  expect((await ask('house.open', item)).content).toEqual(content);
});

test('an experiment is saved, opens after a restart, and is refused if it cannot be played', async () => {
  const { ask, file } = library();
  const content = experimentOn(BUILT_IN_GAMES, BUILT_IN_GAMES.scenario('circus'), { laps: 2 });
  const { item } = await ask('experiment.create', { name: 'E', content });
  expect((await library(file).ask('experiment.open', item)).content).toEqual(content);
  const design = { ...content.design, a: { ...content.design.a, players: { red: 'genius' } } };
  await expect(ask('experiment.save', { ...item, content: { ...content, design } })).rejects.toThrow(
    'no computer player "genius"',
  );
});
