import { isDeepStrictEqual } from 'node:util';
import { recordDuel } from '@shared/campaign/aftermath/duel';
import { battlePart } from '@shared/campaign/chronicle/chronicle';
import { overrulingOf } from '@shared/campaign/corrections/correction';
import { closureOf, recordMatch } from '@shared/campaign/next-battle/next-battle';
import { problemsInBooks } from '@shared/campaign/record/audit';
import type { CampaignBattle } from '@shared/campaign/record/battle-record';
import type { Campaign } from '@shared/campaign/record/campaign';
import { isOver } from '@shared/core/match/loop';
import type { Casualty } from '@shared/core/rules/rules';
import { parseCampaign } from '../files/sandfile-contents';
import { battleOfMatch, insertCampaign, loadCampaign, updateCampaign } from '../store/campaigns';
import { catalogOf } from '../store/catalog';
import type { Database } from '../store/database';
import { loadMatch } from '../store/matches';
import type { ItemBehaviour } from './context';

function lossesIn(casualties: readonly Casualty[]): Map<string, number[]> {
  return new Map(casualties.map(({ rosterId, fielded, lost }) => [rosterId, [fielded, lost]]));
}

function agreesWithReplay(db: Database, { matchId, result }: CampaignBattle): boolean {
  if (matchId === null) return !result || result.source === 'typed' || result.source === 'settled';
  const match = loadMatch(db, matchId);
  if (!result || !isOver(match)) return !result && !isOver(match);
  const { winner, casualties } = match.ruleSet.outcome(match.state);
  return (
    winner === result.outcome.winner &&
    isDeepStrictEqual(lossesIn(casualties), lossesIn(result.outcome.casualties))
  );
}

export const campaignKind: ItemBehaviour<Campaign> = {
  load: loadCampaign,
  parse: parseCampaign,
  insert: (db, name, campaign, { copyMatch }) => insertCampaign(db, { ...campaign, name }, copyMatch),

  check(db, id) {
    const campaign = loadCampaign(db, id);
    const astray = campaign.battles.filter((battle) => !agreesWithReplay(db, battle));
    return [
      ...astray.map(({ number }) => `battle ${number} has a result that differs from its replay`),
      ...problemsInBooks(campaign),
    ];
  },

  whyClosed(db, id, matchId) {
    const campaign = loadCampaign(db, id);
    const settled = campaign.duels.some((duel) => duel.matchId === matchId && duel.fates);
    return settled
      ? 'The aftermath of this duel has been applied, so the duel is closed.'
      : closureOf(campaign, matchId);
  },

  overruling(db, id, matchId) {
    const text = overrulingOf(loadCampaign(db, id), matchId);
    return text === null ? null : { text };
  },

  matchChanged(db, id, matchId, match) {
    const campaign = loadCampaign(db, id);
    const duel = campaign.duels.find((known) => known.matchId === matchId);
    const after = duel
      ? recordDuel(catalogOf(db), campaign, duel, match.state)
      : recordMatch(catalogOf(db), campaign, matchId, match);
    updateCampaign(db, id, campaign, after);
  },

  storyOfMatch(db, id, matchId) {
    const battle = battleOfMatch(db, matchId);
    return battle === undefined ? undefined : { item: id, part: battlePart(battle) };
  },
};
