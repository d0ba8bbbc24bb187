import { counted } from '../core/words';
import { endingOf, frontOf, isVictory, type Battle, type Campaign } from './campaign';
import { lengthOf } from './chain';

export type Verdict = 'victory' | 'defeat' | 'draw';

/** Null while the battle is being fought. */
export function verdictOf(campaign: Campaign, battle: Battle): Verdict | null {
  if (!battle.result) return null;
  if (battle.result.outcome.winner === null) return 'draw';
  return isVictory(campaign, battle) ? 'victory' : 'defeat';
}

/** Where a campaign stands, in one line. */
export function campaignSummary(campaign: Campaign): string {
  const front = frontOf(campaign);
  if (!front) {
    const won = campaign.battles.filter((battle) => isVictory(campaign, battle)).length;
    return `${endingOf(campaign)?.name}, after ${won === 0 ? 'no victory' : counted(won, 'victory', 'victories')} in ${counted(campaign.battles.length, 'battle')}`;
  }
  const state = front.battle ? (front.battle.result ? ', awaiting its aftermath' : ', under way') : '';
  return `Battle ${front.number} of ${lengthOf(campaign.chain)}: ${front.stage.name}${state}`;
}
