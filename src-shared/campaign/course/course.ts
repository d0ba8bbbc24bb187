import { HUMAN } from '../../core/match/record';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { battleInHand } from '../battle/battle';
import { withGoldSpent, withRoadChosen } from '../chain/quartermaster';
import { chainEnding } from '../chain/road';
import { hasRunItsLength, leagueEnding } from '../club/league';
import { holdCouncils } from '../diplomacy/envoys';
import { duelInHand } from '../duels/duel';
import { withDilemmasSettled } from '../events/dilemmas';
import { withEvent } from '../events/draw';
import { contestedPlaces } from '../map/forces';
import { nextTurn } from '../map/turn';
import { suddenEnding, withoutTheFallen } from '../map/victory';
import { armyOf } from '../record/books';
import { sideOf, type Campaign, type Ending } from '../record/campaign';
import { LogWriter } from '../record/log-writer';
import type { Chain } from '../template/chain';

/** The name of an ending that the umpire gave, which no result can change. */
export const UMPIRES_WORD = 'By the umpire’s word';

function endingDue(catalog: Catalog, campaign: Campaign): Ending | null {
  const { template } = campaign;
  if (template.shape === 'map') return suddenEnding(campaign, template);
  if (template.shape === 'open') return hasRunItsLength(campaign) ? leagueEnding(catalog, campaign) : null;
  return armyOf(campaign, template.side.id).length === 0
    ? chainEnding(template, template.annihilation)
    : null;
}

export function endedBy(campaign: Campaign, ending: Ending): Campaign {
  const writer = new LogWriter(campaign);
  writer.steer({ ending });
  return writer.close('turn');
}

function isLedByPerson(campaign: Campaign, chain: Chain): boolean {
  return sideOf(campaign, chain.side.id).commander === HUMAN;
}

/** The road, then the event, and then the camp. With `byComputer` it makes a chain's choices, and otherwise they wait. */
export function betweenBattles(catalog: Catalog, campaign: Campaign, byComputer: boolean): Campaign {
  const { template, battles } = campaign;
  const chain = byComputer && template.shape === 'chain' ? template : null;
  if (battleInHand(campaign) || campaign.course.ending) return campaign;
  let now = chain ? withRoadChosen(catalog, campaign, chain) : campaign;
  if (!now.course.atFork && battles.length > (now.course.eventAfter ?? 0))
    now = withEvent(catalog, now, battles.length);
  return chain && !now.course.ending ? withGoldSpent(catalog, withDilemmasSettled(catalog, now), chain) : now;
}

/** Does whatever needs no choice: ends a campaign that is decided, or closes a turn whose battles are all fought. */
export function carryOn(catalog: Catalog, campaign: Campaign): Campaign {
  const { template, course } = campaign;
  if (course.ending || battleInHand(campaign) || duelInHand(campaign)) return campaign;
  const ending = endingDue(catalog, campaign);
  if (ending) return endedBy(campaign, ending);
  if (template.shape !== 'map')
    return betweenBattles(
      catalog,
      campaign,
      template.shape === 'chain' && !isLedByPerson(campaign, template),
    );
  const now = withoutTheFallen(campaign, template);
  if (now !== campaign) return carryOn(catalog, now);
  if (!course.marched || contestedPlaces(now).length > 0) return now;
  const computers = now.sides.filter(({ commander }) => commander !== HUMAN).map(({ id }) => id);
  return holdCouncils(
    catalog,
    withEvent(catalog, nextTurn(catalog, now, template), course.turn),
    template,
    computers,
  );
}
