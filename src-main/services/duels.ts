import type { Revision } from '@shared/api/request';
import { amendDuel, applyDuel, recordDuel, withoutDuelInHand } from '@shared/campaign/aftermath/duel';
import type { Campaign } from '@shared/campaign/campaign';
import { challenge, haunting, type DuelPlan } from '@shared/campaign/duels/challenge';
import { duelInHand } from '@shared/campaign/duels/duel';
import { beginMatch, settle } from '@shared/core/match/loop';
import { Refused } from '@shared/core/refusal';
import { standInsFor } from '@shared/players/levels';
import { binMatchByItself } from '../store/bin';
import { updateCampaign } from '../store/campaigns';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { itemAt, itemOf } from '../store/items';
import { insertMatch, loadMatch, updateMatch } from '../store/matches';
import { campaignAt, change, openedCampaign } from './campaigns';
import { finishedByComputer } from './computer';
import { freshSeed, type Handlers } from './context';

function begin(
  db: Database,
  at: Revision,
  summon: (campaign: Campaign) => DuelPlan,
): ReturnType<typeof change> {
  return change(db, at, (campaign) => {
    const { duel, plan } = summon(campaign);
    const match = settle(beginMatch(catalogOf(db).duellingGame(), { ...plan, seed: freshSeed() }));
    return recordDuel(
      catalogOf(db),
      campaign,
      { ...duel, matchId: insertMatch(db, duel.name, match, at.id) },
      match.state,
    );
  });
}

export const duelHandlers: Handlers<'duel'> = {
  'duel.challenge': ({ db }, input) =>
    begin(db, input, (campaign) => challenge(catalogOf(db), campaign, input)),
  'duel.faceHaunting': ({ db }, input) => begin(db, input, (campaign) => haunting(catalogOf(db), campaign)),

  async 'duel.resolve'({ db, work }, input) {
    const { before, duel, item, begun } = read(db, () => {
      const before = campaignAt(db, input);
      const duel = duelInHand(before);
      if (!duel?.matchId || duel.result) throw new Refused('no-duel', 'No duel is waiting to be fought.');
      return { before, duel, item: itemOf(db, duel.matchId), begun: loadMatch(db, duel.matchId) };
    });
    const match = await finishedByComputer(catalogOf(db), work, begun, standInsFor(begun.record.seats));
    return write(db, () => {
      itemAt(db, 'campaign', input);
      updateMatch(db, itemAt(db, 'match', item).id, match);
      const after = recordDuel(catalogOf(db), before, duel, match.state);
      updateCampaign(db, input.id, before, after);
      return openedCampaign(db, input.id, after);
    });
  },

  'duel.amend': ({ db }, input) => change(db, input, (campaign) => amendDuel(campaign, input.line)),
  'duel.applyAftermath': ({ db }, input) =>
    change(db, input, (campaign) => applyDuel(catalogOf(db), campaign)),
  'duel.callOff': ({ db }, input) =>
    change(db, input, (campaign) => {
      const matchId = duelInHand(campaign)?.matchId;
      if (matchId) binMatchByItself(db, matchId);
      return withoutDuelInHand(campaign);
    }),
};
