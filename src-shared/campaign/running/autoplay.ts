import { positionOf } from '../../core/dice/seeded';
import { Refused } from '../../core/refusal';
import { playOut } from '../../core/rules/play';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { DEFAULT_LEVEL, playerAt, standInsFor } from '../../players/levels';
import { applyAftermath } from '../aftermath/aftermath';
import { withBattle } from '../battle/battle';
import { buyBackAll } from '../club/buying-back';
import { arrange, nextFixture } from '../club/fixture';
import { armedSides, leagueEnding } from '../club/league';
import { endedBy } from '../course/course';
import { requireNoDuel } from '../duels/duel';
import { endTurn } from '../map-turn/march';
import { nextBattleOf, matchAt } from '../next-battle/next-battle';
import type { Campaign } from '../record/campaign';
import { ransomAffordable } from '../record/heroes';
import { rulesOf } from '../rule-sets';

/** Each side of a club spends its gold, and the next battle is arranged. */
function onToFixture(catalog: Catalog, campaign: Campaign): Campaign {
  requireNoDuel(campaign);
  const refitted = armedSides(campaign).reduce(
    (now, { id }) => buyBackAll(catalog, ransomAffordable(now, id), id),
    campaign,
  );
  const fixture = nextFixture(refitted);
  if (fixture) return arrange(catalog, refitted, fixture);
  if (campaign.battles.length > 0) return endedBy(campaign, leagueEnding(catalog, campaign));
  throw new Refused(
    'no-armies',
    `${campaign.name} needs two sides with armies before the computer can play it.`,
  );
}

/** The computer takes every side as far as the next battle to be fought, or to the end. */
export function onToBattle(catalog: Catalog, campaign: Campaign): Campaign {
  if (!rulesOf(catalog, campaign.template))
    throw new Refused('off-screen', `${campaign.name} has no built-in rules, so its results are typed in.`);
  let now = nextBattleOf(catalog, campaign)?.result ? applyAftermath(catalog, campaign) : campaign;
  while (!now.course.ending && !nextBattleOf(catalog, now))
    now = now.template.shape === 'open' ? onToFixture(catalog, now) : endTurn(catalog, now, null);
  return now;
}

/** The battle at the front, fought at its sides' levels with no record kept, for trials of a campaign. */
function foughtOut(catalog: Catalog, campaign: Campaign): Campaign {
  const battle = nextBattleOf(catalog, campaign);
  if (!battle) return campaign;
  const rules = catalog.ruleSet(campaign.template.rules);
  const { start, seats } = matchAt(catalog, campaign, battle, { seed: battle.seed }).record;
  const levels = standInsFor(seats);
  const end = playOut(rules, start, positionOf(battle.seed), (side) =>
    playerAt(levels[side] ?? DEFAULT_LEVEL, seats[side]?.temperament),
  );
  return withBattle(campaign, {
    ...battle,
    result: { outcome: rules.outcome(end), source: 'computer', fates: [] },
  });
}

/** A trial of a whole campaign, or of so many of its battles. */
export function playedThrough(catalog: Catalog, campaign: Campaign, battles: number = Infinity): Campaign {
  let now = campaign;
  for (let fought = 0; fought < battles; fought++) {
    now = onToBattle(catalog, now);
    if (!nextBattleOf(catalog, now)) break;
    now = applyAftermath(catalog, foughtOut(catalog, now));
  }
  return now;
}
