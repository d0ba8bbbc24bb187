import { positionOf } from '../../core/dice/seeded';
import { present, Refused } from '../../core/refusal';
import { playOut } from '../../core/rules/play';
import { total } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { DEFAULT_LEVEL } from '../../players/level-names';
import { playerAt, standInsFor } from '../../players/levels';
import { applyAftermath } from '../aftermath/aftermath';
import { battleInHand, withBattle } from '../battle/battle';
import { quickResult } from '../battle/quick-battle';
import { awaited, endTurn } from '../map-turn/end-turn';
import { peopleIn } from '../map/audience';
import { battleToFight, matchAt, nextBattleOf } from '../next-battle/next-battle';
import type { CampaignBattle, Result } from '../record/battle-record';
import type { Campaign } from '../record/campaign';
import { rulesOf } from '../rule-sets';
import { isPaperWar } from '../template/template';

/** Fought under the game's own rules, at its sides' levels, with no record kept. */
function playedOut(catalog: Catalog, campaign: Campaign, battle: CampaignBattle): Result {
  const rules = present(rulesOf(catalog, campaign.template), 'rule set');
  const { start, seats } = matchAt(catalog, campaign, battle, { seed: battle.seed }).record;
  const levels = standInsFor(seats);
  const end = playOut(rules, start, positionOf(battle.seed), (side) => {
    // A master would keep a person waiting for minutes over a battle that he never sees.
    const level = levels[side] ?? DEFAULT_LEVEL;
    return playerAt(level === 'master' ? 'veteran' : level, seats[side]?.temperament);
  });
  return { outcome: rules.outcome(end), source: 'settled', fates: [] };
}

/** The next battle gets a result without a replay: by its game's rules, or on paper by the quick resolver. */
export function withBattleSettled(catalog: Catalog, campaign: Campaign): Campaign {
  const { template } = campaign;
  const battle = battleToFight(catalog, campaign);
  if (battle.matchId !== null)
    throw new Refused(
      'under-way',
      `${battle.name} is under way on screen. Finish it there, or call it off first.`,
    );
  const result = isPaperWar(template)
    ? quickResult(campaign, template, battle)
    : playedOut(catalog, campaign, battle);
  return withBattle(campaign, { ...battle, result });
}

/** Settles the turn's battles one after another, with their aftermaths, for as long as they are `unwanted`. */
export function settleWhile(
  catalog: Catalog,
  campaign: Campaign,
  unwanted: (battle: CampaignBattle) => boolean,
): Campaign {
  let now = campaign;
  while (now.template.shape === 'map' && !battleInHand(now)) {
    const battle = nextBattleOf(catalog, now);
    if (!battle || !unwanted(battle)) break;
    now = applyAftermath(catalog, withBattleSettled(catalog, now));
  }
  return now;
}

/** Where people are playing, the battles in which none of them has a part settle themselves. */
export function settleOthers(catalog: Catalog, campaign: Campaign): Campaign {
  const people = peopleIn(campaign);
  return settleWhile(
    catalog,
    campaign,
    ({ camps }) =>
      people.length > 0 && !camps.some(({ sides }) => sides.some((side) => people.includes(side))),
  );
}

/** One step for an onlooker: past the battle that waits, or else through a turn, and on to one of `stopAt` units or more. */
export function playOn(catalog: Catalog, campaign: Campaign, stopAt: number | null): Campaign {
  if (awaited(campaign).length > 0)
    throw new Refused('commanded', 'A person commands a nation in this war, so it cannot run by itself.');
  const waiting = nextBattleOf(catalog, campaign);
  const stepped = waiting
    ? applyAftermath(catalog, waiting.result ? campaign : withBattleSettled(catalog, campaign))
    : endTurn(catalog, campaign, null);
  return settleWhile(
    catalog,
    settleOthers(catalog, stepped),
    ({ camps }) => stopAt === null || total(camps, ({ units }) => units.length) < stopAt,
  );
}
