import type { Revision } from '@shared/api/request';
import type { OpenCampaign } from '@shared/api/campaigns';
import { applyAftermath } from '@shared/campaign/aftermath/aftermath';
import { frontToFight, matchAt, recordMatch, requireSound } from '@shared/campaign/battle-day';
import { frontOf, type Campaign } from '@shared/campaign/campaign';
import { newCampaign } from '@shared/campaign/founding';
import { FIRST_TEMPLATE, templateOf } from '@shared/campaign/templates';
import { settle } from '@shared/core/match/loop';
import { viewOf } from '@shared/core/play';
import { Refused } from '@shared/core/refusal';
import { insertCampaign, loadCampaign, updateCampaign } from '../store/campaigns';
import { read, write, type Database } from '../store/database';
import { freeName, itemAt, itemOf } from '../store/items';
import { insertMatch, loadMatch, updateMatch } from '../store/matches';
import { finishedByComputer } from './computer';
import { freshSeed, type Handlers } from './context';

function opened(db: Database, id: number): OpenCampaign {
  return { item: itemOf(db, id, 'campaign'), campaign: loadCampaign(db, id) };
}

function campaignAt(db: Database, at: Revision): Campaign {
  return loadCampaign(db, itemAt(db, 'campaign', at).id);
}

export const campaignHandlers: Handlers<'campaign'> = {
  'campaign.create': ({ db }, { template = FIRST_TEMPLATE, name, options }) =>
    write(db, () => {
      const chain = templateOf(template);
      const series = (attempt: number): string => (attempt === 1 ? chain.name : `${chain.name} ${attempt}`);
      const campaign = newCampaign(chain, name ?? freeName(db, 'campaign', series), options);
      return opened(db, insertCampaign(db, campaign));
    }),

  'campaign.open': ({ db }, { id }) => read(db, () => opened(db, id)),

  'campaign.beginBattle': ({ db }, input) =>
    write(db, () => {
      const campaign = campaignAt(db, input);
      const front = frontToFight(campaign);
      if (front.battle) return { matchId: front.battle.matchId };
      const match = settle(matchAt(campaign, front, freshSeed()));
      const matchId = insertMatch(db, front.stage.name, match, input.id);
      updateCampaign(db, input.id, campaign, recordMatch(campaign, matchId, match));
      return { matchId };
    }),

  async 'campaign.resolveBattle'({ db, work }, input) {
    const { campaign, front, seen, begun } = read(db, () => {
      const campaign = campaignAt(db, input);
      const front = frontToFight(campaign);
      requireSound(campaign, input);
      const seen = front.battle && itemOf(db, front.battle.matchId);
      const seed = `${input.seed ?? freshSeed()}/${front.number}`;
      const begun = seen ? loadMatch(db, seen.id) : matchAt(campaign, front, seed, input.options);
      return { campaign, front, seen, begun };
    });
    const match = await finishedByComputer(work, begun, input.players);
    return write(db, () => {
      itemAt(db, 'campaign', input);
      if (seen) updateMatch(db, itemAt(db, 'match', seen).id, match);
      const matchId = seen?.id ?? insertMatch(db, front.stage.name, match, input.id);
      const fought = recordMatch(campaign, matchId, match);
      updateCampaign(db, input.id, campaign, input.apply ? applyAftermath(fought) : fought);
      return opened(db, input.id);
    });
  },

  'campaign.applyAftermath': ({ db }, input) =>
    write(db, () => {
      const campaign = loadCampaign(db, input.id);
      const battle = campaign.battles[input.battle - 1];
      if (battle?.aftermath) return opened(db, input.id);
      itemAt(db, 'campaign', input);
      if (!battle?.result)
        throw new Refused('no-aftermath', `Battle ${input.battle} has yet to be fought out.`);
      updateCampaign(db, input.id, campaign, applyAftermath(campaign));
      return opened(db, input.id);
    }),

  'campaign.forecast'({ db, work }, { id, samples }) {
    const question = read(db, () => {
      const campaign = loadCampaign(db, id);
      const front = frontOf(campaign);
      if (!front || front.battle?.result) return null;
      const { ruleSet, state, record } = front.battle
        ? loadMatch(db, front.battle.matchId)
        : matchAt(campaign, front, 'forecast');
      const viewer = campaign.chain.side.id;
      const view = viewOf(ruleSet, state, viewer);
      return { rules: ruleSet.id, view, viewer, houseRules: record.houseRules, samples };
    });
    return question && work('winChances', question);
  },
};
