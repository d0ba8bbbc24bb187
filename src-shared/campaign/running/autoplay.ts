import { Refused } from '../../core/refusal';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { applyAftermath } from '../aftermath/aftermath';
import { buyBackAll } from '../club/buying-back';
import { arrange, nextFixture } from '../club/fixture';
import { armedSides, leagueEnding } from '../club/league';
import { betweenBattles, endedBy } from '../course/course';
import { requireNoDuel } from '../duels/duel';
import { withDilemmasSettled } from '../events/dilemmas';
import { endTurn } from '../map-turn/end-turn';
import { respondForAll } from '../map-turn/responses';
import { nextBattleOf } from '../next-battle/next-battle';
import type { Campaign } from '../record/campaign';
import { ransomAffordable } from '../record/heroes';
import { rulesOf } from '../rule-sets';
import { isPaperWar } from '../template/template';
import { withBattleSettled } from './settling';

/** Each side of a club spends its gold, and the next battle is arranged. */
function onToFixture(catalog: Catalog, campaign: Campaign): Campaign {
  requireNoDuel(campaign);
  const refitted = armedSides(campaign).reduce(
    (now, { id }) => buyBackAll(catalog, ransomAffordable(now, id), id),
    withDilemmasSettled(catalog, campaign),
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
  if (!rulesOf(catalog, campaign.template) && !isPaperWar(campaign.template))
    throw new Refused('off-screen', `${campaign.name} has no built-in rules, so its results are typed in.`);
  let now = nextBattleOf(catalog, campaign)?.result ? applyAftermath(catalog, campaign) : campaign;
  if (now.template.shape === 'chain') return betweenBattles(catalog, now, true);
  now = respondForAll(catalog, now);
  while (!now.course.ending && !nextBattleOf(catalog, now))
    now =
      now.template.shape === 'open'
        ? onToFixture(catalog, now)
        : respondForAll(catalog, endTurn(catalog, now, null));
  return now;
}

/** A trial of a whole campaign, or of so many of its battles. */
export function playedThrough(catalog: Catalog, campaign: Campaign, battles: number = Infinity): Campaign {
  let now = campaign;
  for (let fought = 0; fought < battles; fought++) {
    now = onToBattle(catalog, now);
    if (!nextBattleOf(catalog, now)) break;
    now = applyAftermath(catalog, withBattleSettled(catalog, now));
  }
  return now;
}

/** A club that has no set length plays one round, in which each side meets every other. */
export function usualRun({ template, sides }: Campaign): number {
  const playing = sides.filter(({ retired }) => !retired).length;
  return template.shape === 'open' && template.length === null
    ? Math.max(1, (playing * (playing - 1)) / 2)
    : Infinity;
}
