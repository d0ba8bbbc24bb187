import { defineStore } from 'pinia';
import type { CampOrder } from '@shared/campaign/chain/camp';
import type { Envoy } from '@shared/campaign/diplomacy/envoys';
import { awaited } from '@shared/campaign/map-turn/end-turn';
import type { MeetingResponse } from '@shared/campaign/map-turn/responses';
import { computed, ref } from 'vue';
import type { InputOf } from '@shared/api';
import type { OpenCampaign } from '@shared/api/campaigns';
import type { Revision } from '@shared/api/request';
import type { Forecast } from '@shared/campaign/battle/forecast';
import { isVeiled } from '@shared/campaign/map/audience';
import type { Command } from '@shared/campaign/map/orders';
import type { Report } from '@shared/campaign/next-battle/report';
import type { Amendments } from '@shared/campaign/record/amendments';
import { rulesAt } from '@shared/campaign/record/campaign';
import { campaignSupportOf } from '@shared/campaign/rule-sets';
import { moneyOf } from '@shared/campaign/template/periods';
import { HUMAN } from '@shared/core/match/record';
import { present } from '@shared/core/refusal';
import type { SideId } from '@shared/core/side';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useOpenItem } from '../../items/open-item';

type Asked<Name extends 'campaign.umpire' | 'campaign.arrange' | 'campaign.beginBattle'> = Omit<
  InputOf<Name>,
  keyof Revision
>;

/** The campaign on screen. */
export const useCampaign = defineStore('campaign', () => {
  const { stored, open, refresh, send, update } = useOpenItem((id) => ask('campaign.open', { id }));
  const busy = ref(false);
  const now = computed(() => present(stored.value, 'campaign'));
  const campaign = computed(() => now.value.campaign);
  const forecasts = new WeakMap<OpenCampaign, Map<number, Promise<Forecast | null>>>();

  /** Each step changes what the next can be, so a press during one is dropped, not queued. */
  async function alone<Answer>(work: () => Promise<Answer>): Promise<Answer | null> {
    if (busy.value) return null;
    busy.value = true;
    try {
      return await work();
    } finally {
      busy.value = false;
    }
  }
  const step = (request: (at: Revision) => Promise<OpenCampaign>): Promise<unknown> =>
    alone(() => update(request));

  /** It takes the computer a second or two, so it is kept for as long as the campaign stands still. */
  function forecast(samples: number): Promise<Forecast | null> {
    const known = forecasts.get(now.value) ?? new Map<number, Promise<Forecast | null>>();
    const answer = known.get(samples) ?? ask('campaign.forecast', { id: now.value.item.id, samples });
    forecasts.set(now.value, known.set(samples, answer));
    return answer;
  }

  return {
    stored,
    campaign,
    busy,
    open,
    refresh,
    forecast,
    step,
    id: computed(() => now.value.item.id),
    viewer: computed(() => now.value.viewer),
    /** The viewer's side, unless he has given it to the computer. */
    commanded: computed(
      () =>
        campaign.value.sides.find(({ id, commander }) => id === now.value.viewer && commander === HUMAN)
          ?.id ?? null,
    ),
    /** No person has a nation in the war. */
    isOnlooker: computed(
      () =>
        campaign.value.template.shape === 'map' &&
        awaited({ ...campaign.value, course: { ...campaign.value.course, ready: [] } }).length === 0,
    ),
    front: computed(() => now.value.front),
    stories: computed(() => now.value.stories),
    money: computed(() => moneyOf(campaign.value.template)),
    tables: computed(() => rulesAt(campaign.value).tables),
    campaignSupport: computed(() => campaignSupportOf(useCatalog(), campaign.value.template)),

    /** Whether fog hides a side's gold and whereabouts. */
    isVeiled: (side: SideId) => isVeiled(campaign.value, now.value.viewer, side),
    /** Whether whoever is at the screen may spend a side's gold and send its challenges. */
    actsFor: (side: SideId) =>
      side === (now.value.viewer ?? side) && !isVeiled(campaign.value, now.value.viewer, side),

    command: (side: SideId, ...commands: Command[]) =>
      update((at) => ask('campaign.command', { ...at, side, commands })),
    endTurn: (side: SideId | null) => step((at) => ask('campaign.endTurn', { ...at, side })),
    arrange: (input: Asked<'campaign.arrange'>) => step((at) => ask('campaign.arrange', { ...at, ...input })),
    envoy: (side: SideId, envoy: Envoy) => step((at) => ask('campaign.envoy', { ...at, side, envoy })),
    respond: (side: SideId, response: MeetingResponse) =>
      step((at) => ask('campaign.respond', { ...at, side, response })),
    camp: (order: CampOrder) => update((at) => ask('campaign.camp', { ...at, order })),
    choose: (side: SideId, choice: number) => step((at) => ask('campaign.choose', { ...at, side, choice })),
    playOn: (stopAt: number | null) => step((at) => ask('campaign.playOn', { ...at, stopAt })),
    beginBattle: (how: Asked<'campaign.beginBattle'> = {}) =>
      alone(() => send((at) => ask('campaign.beginBattle', { ...at, ...how }))),
    resolveBattle: () => step((at) => ask('campaign.resolveBattle', at)),
    reportBattle: (report: Report) => step((at) => ask('campaign.reportBattle', { ...at, report })),
    callOff: () => step((at) => ask('campaign.callOff', at)),
    /** The change is made when its turn in the queue comes, so that quick changes build on each other. */
    amend: (change: (amendments: Amendments) => Amendments) =>
      update((at) =>
        ask('campaign.amend', {
          ...at,
          amendments: change(present(now.value.front, 'front').battle.amendments),
        }),
      ),
    applyAftermath: (battle: number) => step((at) => ask('campaign.applyAftermath', { ...at, battle })),
    takeBack: () => step((at) => ask('campaign.takeBack', at)),
    ransom: (hero: string) => step((at) => ask('campaign.ransom', { ...at, hero })),
    buyBack: (unit: string) => step((at) => ask('campaign.buyBack', { ...at, unit })),
    umpire: (input: Asked<'campaign.umpire'>) => update((at) => ask('campaign.umpire', { ...at, ...input })),
  };
});
