import { expect, test } from 'vitest';
import { library } from '../support/library';

test('a first season meets the level in the settings', async () => {
  const { season } = await library().ask('season.create', {});
  expect(season.teams.map(({ player }) => player)).toEqual(['human', 'recruit', 'recruit', 'recruit']);
});

test('thinking that is interrupted leaves no trace, so the seed still repeats', async () => {
  const { ask } = library();
  const plan = { scenario: 'circus', seed: 'same', seats: {} };
  const [calm, disturbed] = [await ask('match.create', plan), await ask('match.create', plan)];
  const [unchanged] = await Promise.all([
    ask('match.proceed', disturbed.item),
    ask('match.interrupt', { id: disturbed.item.id }),
  ]);
  expect(unchanged).toEqual(disturbed);
  const { line } = await ask('match.proceed', calm.item);
  expect((await ask('match.proceed', disturbed.item)).line).toEqual(line);
});
