import { applyAftermath } from '@shared/campaign/aftermath/aftermath';
import { marchingOut, scenarioAt } from '@shared/campaign/battle-day';
import { frontOf, withBattle } from '@shared/campaign/campaign';
import { newCampaign } from '@shared/campaign/founding';
import { templateOf } from '@shared/campaign/templates';
import { positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import { playOut } from '@shared/core/play';
import { playerAt } from '@shared/opponents/levels';
import { ruleSetOf } from '@shared/rules/registry';

export const chain = templateOf('sea-peoples');
export const rules = ruleSetOf(chain.rules);
export const fresh = () => newCampaign(chain, 'Test');

function withOutcome(campaign, outcome, seed) {
  const { number, stage } = frontOf(campaign);
  const result = { outcome, source: 'computer' };
  return withBattle(campaign, { number, stage: stage.id, matchId: number, seed, result, aftermath: null });
}

/** The next battle with a result made up, and its aftermath still to come. `lost` and `broke` go by unit id. */
export function fought(campaign, { winner = 'sea-peoples', lost = {}, broke = {}, seed = 'seed' } = {}) {
  const casualties = marchingOut(campaign).flatMap(({ id, strength, hero }) => {
    const loss = Math.min(strength, lost[id] ?? 0);
    const own = { rosterId: id, side: 'sea-peoples', fielded: strength, lost: loss, broke: broke[id] ?? 0 };
    return hero ? [own, { ...own, rosterId: hero.id, fielded: 1, lost: Number(loss === strength) }] : [own];
  });
  return withOutcome(campaign, { winner, turns: 6, places: [], casualties, stats: {} }, seed);
}

export const startOf = (campaign) => startingState(rules, scenarioAt(campaign, frontOf(campaign)));

/** A whole campaign under the real rules, with drilled players on both sides. */
export function computerRun(seed) {
  let campaign = fresh();
  while (frontOf(campaign)) {
    const battleSeed = `${seed}/${frontOf(campaign).number}`;
    const end = playOut(rules, startOf(campaign), positionOf(battleSeed), () => playerAt('drilled'));
    campaign = applyAftermath(withOutcome(campaign, rules.outcome(end), battleSeed));
  }
  return campaign;
}
