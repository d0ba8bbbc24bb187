import { counted } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { countedBattles } from '../battle/battle';
import { leagueOf } from '../club/league';
import { nextBattleOf } from '../next-battle/next-battle';
import { nextNumber, type Campaign } from '../record/campaign';
import { dateOf } from '../template/calendar';
import { lengthOf } from '../template/chain';

/** Where a campaign stands, in one line. */
export function campaignSummary(catalog: Catalog, campaign: Campaign): string {
  const { template, course } = campaign;
  const fought = counted(countedBattles(campaign).length, 'battle');
  if (course.ending) return `${course.ending.name}, after ${fought}`;
  const front = nextBattleOf(catalog, campaign);
  const state = front?.result ? ', awaiting its aftermath' : front?.matchId ? ', under way' : '';
  const next = front ? `${front.name}${state}` : 'orders are due';
  if (template.shape === 'chain')
    return `Battle ${nextNumber(campaign)} of ${lengthOf(template)}: ${front ? next : 'a choice waits'}`;
  if (template.shape === 'map') {
    const turn = `${course.turn} of ${template.victory.turns}`;
    return `${template.firstYear === undefined ? `Turn ${turn}` : `${dateOf(template, course.turn)}, turn ${turn}`}: ${next}`;
  }
  if (front) return next;
  const [first, second] = leagueOf(campaign);
  const lead =
    first && second?.rank !== 1 && first.played > 0
      ? `, ${first.side.player || first.side.name} leading`
      : '';
  return `${counted(campaign.sides.length, 'side')}, ${fought}${lead}`;
}
