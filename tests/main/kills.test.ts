import { beforeAll, expect, test } from 'vitest';
import { ACTIVITIES, factsIn } from '../../scripts/bench/kills/receipts';
import { buildVictim, killOnce } from '../../scripts/bench/kills/trial';
import { library, scratchFolder } from '../support/library';

beforeAll(buildVictim);

// `npm run bench -- kills` does this 210 times.
test.each(ACTIVITIES)(
  'a kill at a random moment in %s loses nothing that was shown as done',
  async (activity) => {
    const { problems } = await killOnce(scratchFolder(), activity, 100 + Math.random() * 200);
    expect(problems).toEqual([]);
  },
);

test('an aftermath only adds to the facts that were shown, so a kill before its receipt is not taken for a loss', async () => {
  const { ask } = library();
  const { item, campaign } = await ask('campaign.create', { template: 'open' });
  const camps = campaign.sides.map(({ id }) => [id]);
  const arranged = await ask('campaign.arrange', { ...item, fixture: { camps } });
  const units = arranged.front.battle.camps.flatMap((camp) => camp.units.slice(0, 2));
  const report = { winner: null, units: units.map((unit) => ({ unit, lost: 1 })) };
  const reported = await ask('campaign.reportBattle', { ...arranged.item, report });
  const applied = await ask('campaign.applyAftermath', { ...reported.item, battle: 1 });
  expect(factsIn(applied)).toEqual([...factsIn(reported), [1, 'applied']]);
});
