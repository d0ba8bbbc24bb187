import type { OpenCampaign } from '@shared/api/campaigns';
import type { Revision } from '@shared/api/request';
import { amendDuel, applyDuel, recordDuel, withoutDuelInHand } from '@shared/campaign/aftermath/duel';
import { challenge, haunting, type DuelPlan } from '@shared/campaign/duels/challenge';
import { duelInHand } from '@shared/campaign/duels/duel';
import type { Campaign } from '@shared/campaign/record/campaign';
import { beginMatch, settle } from '@shared/core/match/loop';
import { Refused } from '@shared/core/refusal';
import { standInsFor } from '@shared/players/levels';
import { binMatchByItself } from '../store/bin';
import { catalogOf } from '../store/catalog';
import { read, type Database } from '../store/database';
import { itemAtRevision, itemOf } from '../store/items';
import { insertMatch, loadMatch, updateMatch } from '../store/matches';
import { campaignAt, changeCampaign } from './campaigns';
import { finishedByComputer } from './computer-play';
import { freshSeed, type Handlers } from './context';

function begin(db: Database, at: Revision, arrange: (campaign: Campaign) => DuelPlan): OpenCampaign {
  const catalog = catalogOf(db);
  return changeCampaign(db, at, (campaign) => {
    const { duel, plan } = arrange(campaign);
    const match = settle(beginMatch(catalog.duellingGame(), { ...plan, seed: freshSeed() }));
    const matchId = insertMatch(db, duel.name, match, at.id);
    return recordDuel(catalog, campaign, { ...duel, matchId }, match.state);
  });
}

export const duelHandlers: Handlers<'duel'> = {
  'duel.challenge': ({ db, catalog }, input) =>
    begin(db, input, (campaign) => challenge(catalog, campaign, input)),
  'duel.faceHaunting': ({ db, catalog }, input) =>
    begin(db, input, (campaign) => haunting(catalog, campaign)),

  async 'duel.resolve'({ db, catalog, work }, input) {
    const { before, duel, item, begun } = read(db, () => {
      const before = campaignAt(db, input);
      const duel = duelInHand(before);
      if (!duel?.matchId || duel.result) throw new Refused('no-duel', 'No duel is waiting to be fought.');
      return { before, duel, item: itemOf(db, duel.matchId), begun: loadMatch(db, duel.matchId) };
    });
    const match = await finishedByComputer(work, begun, standInsFor(begun.record.seats));
    const record = (): Campaign => {
      updateMatch(db, itemAtRevision(db, 'match', item).id, match);
      return recordDuel(catalog, before, duel, match.state);
    };
    return changeCampaign(db, input, record, before);
  },

  'duel.amend': ({ db }, input) => changeCampaign(db, input, (campaign) => amendDuel(campaign, input.line)),
  'duel.applyAftermath': ({ db, catalog }, input) =>
    changeCampaign(db, input, (campaign) => applyDuel(catalog, campaign)),
  'duel.callOff': ({ db }, input) =>
    changeCampaign(db, input, (campaign) => {
      const matchId = duelInHand(campaign)?.matchId;
      if (matchId) binMatchByItself(db, matchId);
      return withoutDuelInHand(campaign);
    }),
};
