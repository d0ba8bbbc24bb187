import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { servicesOf } from '@main/services';
import { openDatabase } from '@main/store/database';
import { jobRunnerFor } from '@main/workers/jobs';
import { clubTemplate } from '@shared/campaign/club/template';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { scratchFolder } from '../support/library';

/** A built-in game under a name that no code has heard of. */
function stranger(id, original) {
  const rules = BUILT_IN_GAMES.ruleSet(original);
  const scenarios = rules.scenarios.map((scenario) => ({
    ...scenario,
    id: `${id}-${scenario.id}`,
    rules: id,
  }));
  return { ...rules, id, name: id, scenarios };
}

function libraryOf(...ruleSets) {
  const [db, catalog] = [openDatabase(join(scratchFolder(), 'library.sandtable')), new Catalog(ruleSets)];
  onTestFinished(() => void db.close());
  return servicesOf(catalog, { db, work: jobRunnerFor(catalog) });
}

test('a season is run under whichever racing game is handed in', async () => {
  const ask = libraryOf(stranger('sledges', 'chariots'));
  const { item } = await ask('season.create', { races: 1 });
  const { season } = await ask('season.runRace', item);
  expect((await ask('match.open', { id: season.races[0].matchId })).rules).toBe('sledges');
  expect((await ask('library.check', {})).problems).toEqual([]);
});

test('a campaign is fought under a game that is handed in, and one that is not is unknown', async () => {
  const hoplites = stranger('hoplites', 'ancients');
  const ask = libraryOf(hoplites);
  const template = clubTemplate(new Catalog([hoplites]), 'hoplites', hoplites.armoury.lists.slice(0, 2));
  const begun = await ask('campaign.create', { template });
  const camps = begun.campaign.sides.map(({ id }) => [id]);
  const { item } = await ask('campaign.arrange', { ...begun.item, fixture: { camps } });
  const { campaign } = await ask('campaign.resolveBattle', item);
  expect((await ask('match.open', { id: campaign.battles[0].matchId })).rules).toBe('hoplites');
  await expect(ask('match.create', { scenario: 'circus' })).rejects.toThrow('There is no scenario "circus"');
});
