import { describe, expect, it } from 'vitest';
import { clubTemplate } from '@shared/campaign/club/template';
import { newCampaign } from '@shared/campaign/course/founding';
import { generatedMap } from '@shared/campaign/map/generate';
import { blankChain } from '@shared/campaign/plan/blank';
import { withBattle } from '@shared/campaign/plan/chain-edits';
import { playedThrough } from '@shared/campaign/running/autoplay';
import { faultsOf } from '@shared/campaign/template/faults';
import type { Template } from '@shared/campaign/template/template';
import { withArrival } from '@shared/sandbox/army-edits';
import { quickBattle } from '@shared/sandbox/quick-battle';
import { newTerm } from '@shared/sandbox/terms';
import { EXAMPLE_IDS, EXAMPLES } from '../../support/example-games';

describe.each(EXAMPLE_IDS)('the computer plays a campaign of %s to its end', (rules) => {
  const { lists } = EXAMPLES.armoury(rules);
  const pair = [lists[0], lists.at(-1)] as const;

  function expectToEnd(template: Template): void {
    expect(faultsOf(EXAMPLES, template)).toEqual([]);
    const { course, battles } = playedThrough(
      EXAMPLES,
      newCampaign(EXAMPLES, template, { opponent: 'drilled' }),
    );
    expect(course.ending).toBeTruthy();
    expect(battles.length).toBeGreaterThan(0);
  }

  it('as a chain, with an objective and reinforcements', () => {
    const chain = ['first', 'second', 'third'].reduce(
      (now, seed) => {
        const { name, draft } = quickBattle(EXAMPLES, rules, pair, seed);
        const late = withArrival(draft.setup, draft.setup.armies[1].units[0].id, 'new');
        const setup = { ...late, victory: [...late.victory, newTerm(late, 'hold')] };
        return withBattle(EXAMPLES, now, name, { ...draft, setup }, 0);
      },
      blankChain(EXAMPLES, rules),
    );
    expectToEnd(chain);
  });

  it('on a map', () => expectToEnd(generatedMap(EXAMPLES, rules, pair, 'war')));

  it('as a club', () => expectToEnd(clubTemplate(EXAMPLES, rules, [...pair, lists[0]], 4)));
});
