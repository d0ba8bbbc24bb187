import { beforeAll, expect, test } from 'vitest';
import { ACTIVITIES } from '../../scripts/bench/kills/receipts';
import { buildVictim, killOnce } from '../../scripts/bench/kills/trial';
import { scratchFolder } from '../support/library';

beforeAll(buildVictim);

// `npm run bench -- kills` does this 200 times.
test.each(ACTIVITIES)(
  'a kill at a random moment in %s loses nothing that was shown as done',
  async (activity) => {
    const { problems } = await killOnce(scratchFolder(), activity, 100 + Math.random() * 200);
    expect(problems).toEqual([]);
  },
);
