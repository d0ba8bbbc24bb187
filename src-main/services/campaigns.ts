import type { CheckedInputOf } from '@shared/api';
import type { OpenCampaign } from '@shared/api/campaigns';
import type { Revision } from '@shared/api/request';
import { amend, applyAftermath, draftAftermath } from '@shared/campaign/aftermath/aftermath';
import { draftFates } from '@shared/campaign/aftermath/duel';
import { takeBack } from '@shared/campaign/aftermath/take-back';
import { battleInHand } from '@shared/campaign/battle/battle';
import { trialsOf } from '@shared/campaign/battle/forecast';
import { giveCampOrder } from '@shared/campaign/chain/camp';
import { sequelOf } from '@shared/campaign/chronicle/chronicle';
import { buyBack } from '@shared/campaign/club/buying-back';
import { arrange } from '@shared/campaign/club/fixture';
import { overrulingOf } from '@shared/campaign/corrections/correction';
import { carryOn } from '@shared/campaign/course/course';
import { newCampaign, reseeded } from '@shared/campaign/course/founding';
import { sendEnvoy } from '@shared/campaign/diplomacy/envoys';
import { duelInHand } from '@shared/campaign/duels/duel';
import { choose } from '@shared/campaign/events/dilemmas';
import { endTurn } from '@shared/campaign/map-turn/end-turn';
import { respond, responsesOpen } from '@shared/campaign/map-turn/responses';
import { viewerOf, watchedBy } from '@shared/campaign/map/audience';
import { placeSetup } from '@shared/campaign/map/battlefield';
import { giveCommands } from '@shared/campaign/map/orders';
import { viewFor } from '@shared/campaign/map/view';
import {
  briefingOf,
  nextBattleOf,
  battleToFight,
  matchAt,
  recordMatch,
  scenarioAt,
  whyOffScreen,
  withoutBattleInHand,
  type NextBattle,
} from '@shared/campaign/next-battle/next-battle';
import { recordReport } from '@shared/campaign/next-battle/report';
import type { Campaign } from '@shared/campaign/record/campaign';
import { ransom } from '@shared/campaign/record/heroes';
import { chosenOptions } from '@shared/campaign/rule-sets';
import { onToBattle } from '@shared/campaign/running/autoplay';
import { playOn, settleOthers, withBattleSettled } from '@shared/campaign/running/settling';
import { historyOf } from '@shared/campaign/running/playback';
import { checkedTemplate } from '@shared/campaign/template/faults';
import { isPaperWar } from '@shared/campaign/template/template';
import { umpire } from '@shared/campaign/umpire/umpire';
import { requireSides, settle } from '@shared/core/match/loop';
import { Refused } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { standInsFor } from '@shared/players/levels';
import { FIRST_TEMPLATE, templateOf } from '@shared/ready-campaigns';
import { binMatchByItself } from '../store/bin';
import { insertCampaign, updateCampaign } from '../store/campaigns';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { numberedNames, freeName, itemAtRevision, itemOf } from '../store/items';
import { insertMatch, loadMatch } from '../store/matches';
import { CAMPAIGN_IN_PLAY } from '../store/revision-cache';
import { keepMapPicture, storiesOf } from '../store/stories';
import { finishedByComputer, storePlayed } from './computer-play';
import { freshSeed, writing, type Context, type Handlers } from './context';
import { refreshMatchSummary } from './item-kinds';
import { settingsIn } from './settings';

export function nextBattleView(catalog: Catalog, campaign: Campaign): NextBattle | null {
  const battle = nextBattleOf(catalog, campaign);
  if (!battle) return null;
  const [{ template }, offScreen] = [campaign, whyOffScreen(catalog, campaign, battle)];
  return {
    battle: { ...battle, seed: '' },
    briefing: briefingOf(campaign, battle),
    scenario: offScreen || battle.result ? null : scenarioAt(catalog, campaign, battle),
    field:
      template.shape === 'map' && !battle.result ? placeSetup(catalog, campaign, template, battle) : null,
    responses: responsesOpen(campaign, battle),
    offScreen,
    draft: battle.result && draftAftermath(catalog, campaign, battle),
    sequel: battle.result
      ? sequelOf(catalog, viewFor(applyAftermath(catalog, campaign), viewerOf(campaign)))
      : '',
  };
}

function duelFor(catalog: Catalog, campaign: Campaign): OpenCampaign['duel'] {
  const duel = duelInHand(campaign);
  return duel && { duel: { ...duel, seed: '' }, draft: duel.result && draftFates(catalog, campaign, duel) };
}

function latest(db: Database, id: number): Campaign {
  const item = itemOf(db, id, 'campaign');
  // A renaming is no new revision, so the one that is kept may have the old name.
  return { ...CAMPAIGN_IN_PLAY.at(db, item), name: item.name };
}

function openedCampaign(db: Database, id: number, campaign: Campaign = latest(db, id)): OpenCampaign {
  const viewer = viewerOf(campaign);
  return {
    item: itemOf(db, id, 'campaign'),
    campaign: viewFor(campaign, viewer),
    viewer,
    front: nextBattleView(catalogOf(db), campaign),
    duel: duelFor(catalogOf(db), campaign),
    stories: storiesOf(db, id),
  };
}

export function campaignAt(db: Database, at: Revision): Campaign {
  return latest(db, itemAtRevision(db, 'campaign', at).id);
}

/** One action, one transaction. `loaded` is the campaign at that revision, where the caller has it already. */
export function changeCampaign(
  db: Database,
  at: Revision,
  act: (campaign: Campaign) => Campaign,
  loaded?: Campaign,
): OpenCampaign {
  const { after, answer } = write(db, () => {
    const { id } = itemAtRevision(db, 'campaign', at);
    const before = loaded ?? latest(db, id);
    const after = act(before);
    if (after !== before) updateCampaign(db, at.id, before, after);
    for (const { matchId } of after.battles)
      if (matchId !== null && overrulingOf(after, matchId) !== overrulingOf(before, matchId))
        refreshMatchSummary(db, matchId);
    return { after, answer: openedCampaign(db, at.id, after) };
  });
  CAMPAIGN_IN_PLAY.keep(db, answer.item, after);
  return answer;
}

/** Only the window gives orders and rulings, so whoever has the screen then is a player. */
function watched(campaign: Campaign): Campaign {
  return watchedBy(campaign, viewerOf(campaign));
}

async function resolveBattle(
  { db, catalog, work }: Context,
  input: CheckedInputOf<'campaign.resolveBattle'>,
): Promise<OpenCampaign> {
  const { before, ready, seen } = read(db, () => {
    const before = campaignAt(db, input);
    requireSides(
      before.sides.map(({ id }) => id),
      Object.keys(input.players),
    );
    const changed = Object.keys(chosenOptions(catalog, before.template, input.options)).length > 0;
    const seeded = reseeded(before, input.seed);
    const ready = input.run ? onToBattle(catalog, seeded) : seeded;
    const { matchId = null, name } = battleInHand(ready) ?? {};
    if (changed && matchId !== null)
      throw new Refused('under-way', `${name} is under way, so its rules cannot be changed.`);
    return {
      before,
      ready,
      seen: matchId === null ? null : { item: itemOf(db, matchId), match: loadMatch(db, matchId) },
    };
  });
  if (input.run && ready.course.ending) return changeCampaign(db, input, () => ready, before);

  if (isPaperWar(ready.template)) {
    const settled = withBattleSettled(catalog, ready);
    return changeCampaign(db, input, () => (input.run ? applyAftermath(catalog, settled) : settled), before);
  }
  const front = battleToFight(catalog, ready);
  const begun =
    seen?.match ??
    matchAt(catalog, ready, front, { seed: input.seed ? front.seed : freshSeed(), options: input.options });
  const players = { ...standInsFor(begun.record.seats), ...input.players };
  const match = await finishedByComputer(work, begun, players);
  const record = (): Campaign => {
    const matchId = storePlayed(db, seen?.item, front.name, match, input.id);
    const fought = recordMatch(catalog, ready, matchId, match);
    return input.run ? applyAftermath(catalog, fought) : fought;
  };
  return changeCampaign(db, input, record, before);
}

export const campaignHandlers: Handlers<'campaign'> = {
  'campaign.create': (
    { db, catalog },
    { template: given = FIRST_TEMPLATE, name, seed = freshSeed(), ...founding },
  ) =>
    write(db, () => {
      const template =
        typeof given === 'string' ? templateOf(catalog, given, { seed }) : checkedTemplate(catalog, given);
      const campaign = newCampaign(catalog, template, {
        ...founding,
        opponent: founding.opponent ?? settingsIn(db).opponent,
        seed,
        name: name ?? freeName(db, 'campaign', numberedNames(template.name)),
      });
      const id = insertCampaign(db, campaign);
      if ('picture' in template && template.picture) keepMapPicture(db, id, template.picture);
      return openedCampaign(db, id);
    }),

  'campaign.open'({ db }, { id }) {
    const { campaign, answer } = read(db, () => {
      const campaign = latest(db, id);
      return { campaign, answer: openedCampaign(db, id, campaign) };
    });
    CAMPAIGN_IN_PLAY.keep(db, answer.item, campaign);
    return answer;
  },
  'campaign.history'({ db, catalog }, { id }) {
    const campaign = read(db, () => latest(db, id));
    const { template } = campaign;
    return template.shape === 'map' ? historyOf(catalog, campaign, template, viewerOf(campaign)) : [];
  },

  'campaign.command': ({ db, catalog }, input) =>
    changeCampaign(db, input, (it) => giveCommands(catalog, watched(it), input.side, input.commands)),
  'campaign.endTurn': ({ db, catalog }, input) =>
    changeCampaign(db, input, (campaign) =>
      settleOthers(catalog, endTurn(catalog, watched(campaign), input.side)),
    ),

  'campaign.envoy': ({ db, catalog }, input) =>
    changeCampaign(db, input, (campaign) => sendEnvoy(catalog, watched(campaign), input.side, input.envoy)),

  'campaign.respond': ({ db, catalog }, input) =>
    changeCampaign(db, input, (campaign) =>
      settleOthers(catalog, respond(catalog, campaign, input.side, input.response)),
    ),

  'campaign.camp': ({ db, catalog }, input) =>
    changeCampaign(db, input, (campaign) => carryOn(catalog, giveCampOrder(catalog, campaign, input.order))),

  'campaign.choose': ({ db, catalog }, input) =>
    changeCampaign(db, input, (campaign) => choose(catalog, campaign, input.side, input.choice)),

  'campaign.playOn': ({ db, catalog }, input) =>
    changeCampaign(db, input, (campaign) => playOn(catalog, campaign, input.stopAt)),
  'campaign.arrange': ({ db, catalog }, { fixture, report, apply, ...at }) =>
    changeCampaign(db, at, (campaign) => {
      const arranged = arrange(catalog, campaign, fixture);
      if (!report) return arranged;
      const reported = recordReport(catalog, arranged, report);
      return apply ? applyAftermath(catalog, reported) : reported;
    }),

  'campaign.beginBattle': writing(({ db, catalog }, input) => {
    const campaign = campaignAt(db, input);
    const front = battleToFight(catalog, campaign);
    if (front.matchId !== null) return { matchId: front.matchId };
    const { takeOver, table } = input;
    const match = settle(matchAt(catalog, campaign, front, { seed: freshSeed(), takeOver, table }));
    const matchId = insertMatch(db, front.name, match, input.id);
    updateCampaign(db, input.id, campaign, recordMatch(catalog, campaign, matchId, match));
    return { matchId };
  }),

  'campaign.resolveBattle': resolveBattle,
  'campaign.reportBattle': ({ db, catalog }, input) =>
    changeCampaign(db, input, (campaign) => recordReport(catalog, campaign, input.report)),
  'campaign.callOff': ({ db }, input) =>
    changeCampaign(db, input, (campaign) => {
      const matchId = battleInHand(campaign)?.matchId;
      if (matchId) binMatchByItself(db, matchId);
      return withoutBattleInHand(campaign);
    }),

  async 'campaign.forecast'({ db, catalog, work }, { id, samples }) {
    const match = read(db, () => {
      const campaign = latest(db, id);
      const front = nextBattleOf(catalog, campaign);
      if (!front || front.result || whyOffScreen(catalog, campaign, front)) return null;
      return front.matchId === null
        ? matchAt(catalog, campaign, front, { seed: 'forecast' })
        : loadMatch(db, front.matchId);
    });
    if (!match) return null;
    const chances = await work('winChances', { rules: match.ruleSet.id, ...trialsOf(match, samples) });
    return { ...chances, levels: standInsFor(match.record.seats) };
  },

  'campaign.amend': ({ db }, input) =>
    changeCampaign(db, input, (campaign) => amend(campaign, input.amendments)),
  'campaign.applyAftermath'({ db, catalog }, input) {
    const campaign = read(db, () => latest(db, input.id));
    const battle = campaign.battles[input.battle - 1];
    if (battle?.aftermath) return openedCampaign(db, input.id, campaign);
    itemAtRevision(db, 'campaign', input);
    if (!battle?.result)
      throw new Refused('no-aftermath', `Battle ${input.battle} has yet to be fought out.`);
    return changeCampaign(db, input, (now) => applyAftermath(catalog, now));
  },
  'campaign.takeBack': ({ db }, input) => changeCampaign(db, input, takeBack),

  'campaign.ransom': ({ db }, input) => changeCampaign(db, input, (campaign) => ransom(campaign, input.hero)),
  'campaign.buyBack': ({ db, catalog }, input) =>
    changeCampaign(db, input, (campaign) => buyBack(catalog, campaign, input.unit)),
  'campaign.umpire': ({ db, catalog }, input) =>
    changeCampaign(db, input, (campaign) => {
      const before = watched(campaign);
      const after = umpire(catalog, before, input);
      return after === before ? campaign : after;
    }),
};
