import { battleInHand } from './battle/battle';
import { armyOf } from './books';
import type { Campaign, Ending } from './campaign';
import { chainEnding } from './chain/road';
import { leagueEnding } from './club/league';
import { duelInHand } from './duels/duel';
import { contestedPlaces } from './map/forces';
import { nextTurn } from './map/turn';
import { suddenEnding } from './map/victory';
import { Scribe } from './scribe';

function endingDue(campaign: Campaign): Ending | null {
  const { template, battles } = campaign;
  if (template.shape === 'map') return suddenEnding(campaign, template);
  if (template.shape === 'open') return battles.length === template.length ? leagueEnding(campaign) : null;
  return armyOf(campaign, template.side.id).length === 0
    ? chainEnding(template, template.annihilation)
    : null;
}

/** Does whatever needs no choice: ends a campaign that is decided, or closes a turn whose battles are all fought. */
export function carryOn(campaign: Campaign): Campaign {
  const { template, course } = campaign;
  if (course.ending || battleInHand(campaign) || duelInHand(campaign)) return campaign;
  const ending = endingDue(campaign);
  if (ending) {
    const scribe = new Scribe(campaign);
    scribe.steer({ ending });
    return scribe.close('turn');
  }
  const closes = template.shape === 'map' && course.marched && contestedPlaces(campaign).length === 0;
  return closes ? nextTurn(campaign, template) : campaign;
}
