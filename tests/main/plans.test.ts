import { expect, test } from 'vitest';
import { blankMap } from '@shared/campaign/plan/blank';
import { withoutPlace } from '@shared/campaign/plan/map-edits';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { library } from '../support/library';

const PNG = Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 1, 2, 3, 4]);
const pictures = (db) => db.prepare('SELECT count(*) FROM pictures').pluck().get();

test('a plan that cannot be played yet is kept, and says so', async () => {
  const { ask, file } = library();
  const made = await ask('plan.create', {
    name: 'Border War',
    content: blankMap(BUILT_IN_GAMES, 'ancients'),
  });
  expect(made.item.summary).toBe('Not ready to play: a map of 2 places');
  expect(await library(file).ask('plan.open', made.item)).toEqual(made);
  expect(await ask('library.check', {})).toEqual({ ok: true, problems: [] });
  await expect(ask('campaign.create', { template: made.content })).rejects.toThrow(/must have a force/);
});

test.each([
  [{ mostUnits: 0 }, /most units must be at least 1/],
  [{ rules: 'chariots' }, /no campaign can be fought under "chariots"/],
  [{ picture: 'a'.repeat(64) }, /picture of the map is no longer in the library/],
])('a plan with %o is refused with the cause, and nothing is written', async (spoilt, cause) => {
  const { ask } = library();
  const made = await ask('plan.create', { name: 'Mine', content: templateOf(BUILT_IN_GAMES, 'dead-march') });
  const content = { ...made.content, ...spoilt };
  await expect(ask('plan.save', { ...made.item, content })).rejects.toThrow(cause);
  await expect(ask('plan.create', { name: 'Another', content })).rejects.toThrow(cause);
  expect(await ask('plan.list', {})).toEqual([made]);
});

test('a campaign and a duplicate keep their map and its picture when the plan is changed and deleted', async () => {
  const { ask, db } = library();
  const { item, content } = await ask('plan.create', {
    name: 'Mine',
    content: templateOf(BUILT_IN_GAMES, 'dead-march'),
  });
  const story = await ask('story.addPhotograph', {
    item: item.id,
    part: 'map',
    fileName: 'a.png',
    bytes: PNG,
  });
  const pictured = { ...content, picture: story.photographs[0].picture };
  const saved = await ask('plan.save', { ...item, content: pictured });
  const war = await ask('campaign.create', { template: pictured });
  const twin = await ask('library.duplicate', item);

  await ask('plan.save', { ...saved, content: withoutPlace(pictured, 'harret') });
  await expect(ask('plan.save', { ...saved, content })).rejects.toMatchObject({ refusal: { code: 'stale' } });
  await ask('library.delete', item);
  expect(await ask('campaign.open', war.item)).toEqual(war);
  await ask('library.delete', war.item);
  expect((await ask('plan.open', twin)).content).toEqual(pictured);
  await ask('bin.empty', {});
  expect(pictures(db)).toBe(1);
  await ask('library.delete', twin);
  await ask('bin.empty', {});
  expect(pictures(db)).toBe(0);
});
