import { positionOf } from '../core/dice/seeded';

import { playOut } from '../core/play';
import { Refused } from '../core/refusal';
import { DEFAULT_LEVEL, playerAt } from '../opponents/levels';
import { ruleSetOf } from '../rules/registry';
import { applyAftermath } from './aftermath/aftermath';
import { withBattle } from './battle/battle';
import { frontOf, matchAt } from './battle/front';
import type { Campaign } from './campaign';
import { arrange, nextFixture } from './club/fixture';
import { endTurn } from './map/march';
import { rulesOf } from './rule-sets';
import { umpire } from './umpire/umpire';

/** The computer takes every side as far as the next battle to be fought, or to the end. */
export function onToBattle(campaign: Campaign): Campaign {
  if (!rulesOf(campaign.template))
    throw new Refused('off-screen', `${campaign.name} has no built-in rules, so its results are typed in.`);
  let now = frontOf(campaign)?.result ? applyAftermath(campaign) : campaign;
  while (!now.course.ending && !frontOf(now)) {
    const fixture = now.template.shape === 'open' && nextFixture(now);
    if (fixture === false) now = endTurn(now, null);
    else if (fixture) now = arrange(now, fixture);
    else if (now.battles.length > 0) now = umpire(now, { rulings: [{ type: 'end' }] });
    else
      throw new Refused(
        'no-armies',
        `${now.name} needs two sides with armies before the computer can play it.`,
      );
  }
  return now;
}

/** The battle at the front, fought by drilled players with no record kept, for trials of a campaign. */
export function foughtOut(campaign: Campaign): Campaign {
  const battle = frontOf(campaign);
  if (!battle) return campaign;
  const rules = ruleSetOf(campaign.template.rules);
  const { start, seats } = matchAt(campaign, battle, { seed: battle.seed }).record;
  const end = playOut(rules, start, positionOf(battle.seed), (side) =>
    playerAt(DEFAULT_LEVEL, seats[side]?.temperament),
  );
  return withBattle(campaign, {
    ...battle,
    result: { outcome: rules.outcome(end), source: 'computer', fates: [] },
  });
}

/** A trial of a whole campaign, or of so many of its battles. */
export function playedThrough(campaign: Campaign, battles: number = Infinity): Campaign {
  let now = campaign;
  for (let fought = 0; fought < battles; fought++) {
    now = onToBattle(now);
    if (!frontOf(now)) break;
    now = applyAftermath(foughtOut(now));
  }
  return now;
}
