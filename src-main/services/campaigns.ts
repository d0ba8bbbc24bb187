import type { CheckedInputOf } from '@shared/api';
import type { OpenCampaign } from '@shared/api/campaigns';
import type { Revision } from '@shared/api/request';
import { amend, applyAftermath, draftAftermath } from '@shared/campaign/aftermath/aftermath';
import { draftFates } from '@shared/campaign/aftermath/duel';
import { takeBack } from '@shared/campaign/aftermath/take-back';
import { onToBattle } from '@shared/campaign/autoplay';
import { battleInHand } from '@shared/campaign/battle/battle';
import { trialsOf } from '@shared/campaign/battle/forecast';
import type { Campaign } from '@shared/campaign/campaign';
import { sequelOf } from '@shared/campaign/chronicle/chronicle';
import { buyBack } from '@shared/campaign/club/buying-back';
import { arrange } from '@shared/campaign/club/fixture';
import { overrulingOf } from '@shared/campaign/corrections/correction';
import { duelInHand } from '@shared/campaign/duels/duel';
import { newCampaign, reseeded } from '@shared/campaign/founding';
import { ransom } from '@shared/campaign/heroes';
import { giveCommands } from '@shared/campaign/map/orders';
import { endTurn } from '@shared/campaign/map-turn/march';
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
import { chosenOptions } from '@shared/campaign/rule-sets';
import { soundTemplate } from '@shared/campaign/template/faults';
import { umpire } from '@shared/campaign/umpire/umpire';
import { viewerOf, viewFor, watchedBy } from '@shared/campaign/view';
import { requireSides, settle } from '@shared/core/match/loop';
import { Refused } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/catalog';
import { standInsFor } from '@shared/players/levels';
import { FIRST_TEMPLATE, templateOf } from '@shared/ready-campaigns';
import { binMatchByItself } from '../store/bin';
import { insertCampaign, keepMapPicture, loadCampaign, storiesOf, updateCampaign } from '../store/campaigns';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { freeName, itemAt, itemOf } from '../store/items';
import { insertMatch, loadMatch, updateMatch } from '../store/matches';
import { finishedByComputer } from './computer';
import { freshSeed, type Context, type Handlers } from './context';
import { restateMatch } from './kinds';
import { settingsIn } from './settings';

export function frontFor(catalog: Catalog, campaign: Campaign): NextBattle | null {
  const battle = nextBattleOf(catalog, campaign);
  if (!battle) return null;
  const offScreen = whyOffScreen(catalog, campaign, battle);
  return {
    battle: { ...battle, seed: '' },
    briefing: briefingOf(campaign, battle),
    scenario: offScreen || battle.result ? null : scenarioAt(catalog, campaign, battle),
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

export function openedCampaign(
  db: Database,
  id: number,
  campaign: Campaign = loadCampaign(db, id),
): OpenCampaign {
  const viewer = viewerOf(campaign);
  return {
    item: itemOf(db, id, 'campaign'),
    campaign: viewFor(campaign, viewer),
    viewer,
    front: frontFor(catalogOf(db), campaign),
    duel: duelFor(catalogOf(db), campaign),
    stories: storiesOf(db, id),
  };
}

export function campaignAt(db: Database, at: Revision): Campaign {
  return loadCampaign(db, itemAt(db, 'campaign', at).id);
}

/** One action, one transaction. */
export function change(db: Database, at: Revision, act: (campaign: Campaign) => Campaign): OpenCampaign {
  return write(db, () => {
    const before = campaignAt(db, at);
    const after = act(before);
    if (after !== before) updateCampaign(db, at.id, before, after);
    for (const { matchId } of after.battles)
      if (matchId !== null && overrulingOf(after, matchId) !== overrulingOf(before, matchId))
        restateMatch(db, matchId);
    return openedCampaign(db, at.id, after);
  });
}

/** Only the window gives orders and rulings, so whoever has the screen then is a player. */
function watched(campaign: Campaign): Campaign {
  return watchedBy(campaign, viewerOf(campaign));
}

async function resolveBattle(
  { db, work }: Context,
  input: CheckedInputOf<'campaign.resolveBattle'>,
): Promise<OpenCampaign> {
  const { before, ready, seen } = read(db, () => {
    const before = campaignAt(db, input);
    requireSides(
      before.sides.map(({ id }) => id),
      Object.keys(input.players),
    );
    const changed = Object.keys(chosenOptions(catalogOf(db), before.template, input.options)).length > 0;
    const seeded = reseeded(before, input.seed);
    const ready = input.run ? onToBattle(catalogOf(db), seeded) : seeded;
    const { matchId = null, name } = battleInHand(ready) ?? {};
    if (changed && matchId !== null)
      throw new Refused('under-way', `${name} is under way, so its rules cannot be changed.`);
    return {
      before,
      ready,
      seen: matchId === null ? null : { item: itemOf(db, matchId), match: loadMatch(db, matchId) },
    };
  });
  const store = (after: () => Campaign): OpenCampaign =>
    write(db, () => {
      itemAt(db, 'campaign', input);
      const campaign = after();
      updateCampaign(db, input.id, before, campaign);
      return openedCampaign(db, input.id, campaign);
    });
  if (input.run && ready.course.ending) return store(() => ready);

  const front = battleToFight(catalogOf(db), ready);
  const begun =
    seen?.match ??
    matchAt(catalogOf(db), ready, front, {
      seed: input.seed ? front.seed : freshSeed(),
      options: input.options,
    });
  const match = await finishedByComputer(catalogOf(db), work, begun, {
    ...standInsFor(begun.record.seats),
    ...input.players,
  });
  return store(() => {
    if (seen) updateMatch(db, itemAt(db, 'match', seen.item).id, match);
    const fought = recordMatch(
      catalogOf(db),
      ready,
      seen?.item.id ?? insertMatch(db, front.name, match, input.id),
      match,
    );
    return input.run ? applyAftermath(catalogOf(db), fought) : fought;
  });
}

export const campaignHandlers: Handlers<'campaign'> = {
  'campaign.create': ({ db }, { template: given = FIRST_TEMPLATE, name, seed = freshSeed(), ...founding }) =>
    write(db, () => {
      const template =
        typeof given === 'string'
          ? templateOf(catalogOf(db), given, { seed })
          : soundTemplate(catalogOf(db), given);
      const series = (attempt: number): string =>
        attempt === 1 ? template.name : `${template.name.slice(0, 110)} ${attempt}`;
      const campaign = newCampaign(catalogOf(db), template, {
        ...founding,
        opponent: founding.opponent ?? settingsIn(db).opponent,
        seed,
        name: name ?? freeName(db, 'campaign', series),
      });
      const id = insertCampaign(db, campaign);
      if ('picture' in template && template.picture) keepMapPicture(db, id, template.picture);
      return openedCampaign(db, id);
    }),

  'campaign.open': ({ db }, { id }) => read(db, () => openedCampaign(db, id)),

  'campaign.command': ({ db }, input) =>
    change(db, input, (it) => giveCommands(catalogOf(db), watched(it), input.side, input.commands)),
  'campaign.endTurn': ({ db }, input) =>
    change(db, input, (campaign) => endTurn(catalogOf(db), watched(campaign), input.side)),
  'campaign.arrange': ({ db }, { fixture, report, apply, ...at }) =>
    change(db, at, (campaign) => {
      const arranged = arrange(catalogOf(db), campaign, fixture);
      if (!report) return arranged;
      return apply
        ? applyAftermath(catalogOf(db), recordReport(catalogOf(db), arranged, report))
        : recordReport(catalogOf(db), arranged, report);
    }),

  'campaign.beginBattle': ({ db }, input) =>
    write(db, () => {
      const campaign = campaignAt(db, input);
      const front = battleToFight(catalogOf(db), campaign);
      if (front.matchId !== null) return { matchId: front.matchId };
      const match = settle(matchAt(catalogOf(db), campaign, front, { seed: freshSeed() }));
      const matchId = insertMatch(db, front.name, match, input.id);
      updateCampaign(db, input.id, campaign, recordMatch(catalogOf(db), campaign, matchId, match));
      return { matchId };
    }),

  'campaign.resolveBattle': resolveBattle,
  'campaign.reportBattle': ({ db }, input) =>
    change(db, input, (campaign) => recordReport(catalogOf(db), campaign, input.report)),
  'campaign.callOff': ({ db }, input) =>
    change(db, input, (campaign) => {
      const matchId = battleInHand(campaign)?.matchId;
      if (matchId) binMatchByItself(db, matchId);
      return withoutBattleInHand(campaign);
    }),

  async 'campaign.forecast'({ db, work }, { id, samples }) {
    const match = read(db, () => {
      const campaign = loadCampaign(db, id);
      const front = nextBattleOf(catalogOf(db), campaign);
      if (!front || front.result || whyOffScreen(catalogOf(db), campaign, front)) return null;
      return front.matchId === null
        ? matchAt(catalogOf(db), campaign, front, { seed: 'forecast' })
        : loadMatch(db, front.matchId);
    });
    if (!match) return null;
    const chances = await work('winChances', { rules: match.ruleSet.id, ...trialsOf(match, samples) });
    return { ...chances, levels: standInsFor(match.record.seats) };
  },

  'campaign.amend': ({ db }, input) => change(db, input, (campaign) => amend(campaign, input.amendments)),
  'campaign.applyAftermath': ({ db }, input) =>
    write(db, () => {
      const campaign = loadCampaign(db, input.id);
      const battle = campaign.battles[input.battle - 1];
      if (battle?.aftermath) return openedCampaign(db, input.id, campaign);
      itemAt(db, 'campaign', input);
      if (!battle?.result)
        throw new Refused('no-aftermath', `Battle ${input.battle} has yet to be fought out.`);
      const after = applyAftermath(catalogOf(db), campaign);
      updateCampaign(db, input.id, campaign, after);
      return openedCampaign(db, input.id, after);
    }),
  'campaign.takeBack': ({ db }, input) => change(db, input, takeBack),

  'campaign.ransom': ({ db }, input) => change(db, input, (campaign) => ransom(campaign, input.hero)),
  'campaign.buyBack': ({ db }, input) =>
    change(db, input, (campaign) => buyBack(catalogOf(db), campaign, input.unit)),
  'campaign.umpire': ({ db }, input) =>
    change(db, input, (campaign) => {
      const before = watched(campaign);
      const after = umpire(catalogOf(db), before, input);
      return after === before ? campaign : after;
    }),
};
