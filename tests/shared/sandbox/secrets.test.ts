import { expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { firefight } from '@shared/games/firefight';
import { draftOf } from '@shared/sandbox/draft';
import { withoutSecrets } from '@shared/sandbox/secrets';
import { plainDraft } from '../../support/sandbox';

const FARM = draftOf(
  BUILT_IN_GAMES,
  firefight.scenarios.find(({ id }) => id === 'clear-the-farm'),
);
const [OURS, THEIRS] = FARM.setup.armies.map(({ units }) => units.length);
const shown = (...given) =>
  withoutSecrets(BUILT_IN_GAMES, ...given).setup.armies.map(({ units }) => units.length);

test('a picture of a scenario leaves out an army that an onlooker has not spotted', () => {
  expect(shown(FARM, ['regulars'])).toEqual([OURS, 0]);
  expect(shown(FARM, ['partisans'])).toEqual([0, THEIRS]);
  expect(shown(FARM)).toEqual([0, 0]);
});

test('a draft that cannot be played yet keeps its secrets too', () => {
  const armies = FARM.setup.armies.map((army) => ({ ...army, zone: { x: 0, y: 0, width: 1, depth: 1 } }));
  expect(shown({ ...FARM, setup: { ...FARM.setup, armies } })).toEqual([0, 0]);
});

test('it leaves out nobody if no person plays, or if nobody hides', () => {
  expect(shown(FARM, [])).toEqual([OURS, THEIRS]);
  expect(shown({ ...FARM, options: { hiddenMen: false } })).toEqual([OURS, THEIRS]);
  expect(withoutSecrets(BUILT_IN_GAMES, plainDraft())).toEqual(plainDraft());
});
