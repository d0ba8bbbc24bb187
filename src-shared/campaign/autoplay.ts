import { positionOf } from '../core/dice/seeded';
import { startingState } from '../core/match/loop';
import { playOut } from '../core/play';
import { DEFAULT_LEVEL, playerAt } from '../opponents/levels';
import { ruleSetOf } from '../rules/registry';
import { applyAftermath } from './aftermath/aftermath';
import { withBattle } from './battle/battle';
import { frontOf, scenarioAt } from './battle/front';
import type { Campaign } from './campaign';
import { arrange, nextFixture } from './club/fixture';
import { endTurn } from './map/march';
import { umpire } from './umpire/umpire';

/** The computer takes every side as far as the next battle to be fought, or to the end. */
export function onToBattle(campaign: Campaign): Campaign {
  let now = frontOf(campaign)?.result ? applyAftermath(campaign) : campaign;
  while (!now.course.ending && !frontOf(now)) {
    const fixture = now.template.shape === 'open' && nextFixture(now);
    if (fixture === false) now = endTurn(now, null);
    else if (fixture) now = arrange(now, fixture);
    else return now.battles.length > 0 ? umpire(now, { rulings: [{ type: 'end' }] }) : now;
  }
  return now;
}

/** The battle at the front, fought by drilled players with no record kept, for trials of a campaign. */
export function foughtOut(campaign: Campaign): Campaign {
  const battle = frontOf(campaign);
  if (!battle) return campaign;
  const scenario = scenarioAt(campaign, battle);
  const rules = ruleSetOf(scenario.rules);
  const end = playOut(rules, startingState(rules, scenario), positionOf(battle.seed), () =>
    playerAt(DEFAULT_LEVEL),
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
