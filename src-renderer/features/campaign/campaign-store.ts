import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { OpenCampaign } from '@shared/api/campaigns';
import { present, Refused } from '@shared/core/refusal';
import type { Chances } from '@shared/opponents/win-chances';
import { ask } from '../../app/ask';

type At = { id: number; revision: number };

const SAMPLES = 100;

/** The campaign on screen. */
export const useCampaign = defineStore('campaign', () => {
  const stored = shallowRef<OpenCampaign | null>(null);
  const busy = ref(false);
  const campaign = computed(() => present(stored.value, 'campaign').campaign);

  const forecasts = new WeakMap<OpenCampaign, Promise<Chances | null>>();

  async function open(id: number): Promise<void> {
    stored.value = await ask('campaign.open', { id });
  }

  /** An answer that comes after the user has gone to another campaign is let go. */
  function keep(answer: OpenCampaign): void {
    if (answer.item.id === stored.value?.item.id) stored.value = answer;
  }

  async function refresh(): Promise<void> {
    if (stored.value) keep(await ask('campaign.open', { id: stored.value.item.id }));
  }

  /** Each step changes what the next can be, so a press during one is dropped, not queued. */
  async function send<Answer>(request: (at: At) => Promise<Answer>): Promise<Answer | null> {
    if (busy.value) return null;
    const { id, revision } = present(stored.value, 'campaign').item;
    busy.value = true;
    try {
      return await request({ id, revision });
    } catch (error) {
      if (error instanceof Refused && error.refusal.code === 'stale') await refresh();
      throw error;
    } finally {
      busy.value = false;
    }
  }

  /** It takes the computer a second or two, so it is kept for as long as the campaign stands still. */
  function forecast(): Promise<Chances | null> {
    const now = present(stored.value, 'campaign');
    const answer = forecasts.get(now) ?? ask('campaign.forecast', { id: now.item.id, samples: SAMPLES });
    forecasts.set(now, answer);
    return answer;
  }

  return {
    stored,
    campaign,
    busy,
    open,
    refresh,
    forecast,
    beginBattle: () => send((at) => ask('campaign.beginBattle', at)),
    resolveBattle: () => send(async (at) => keep(await ask('campaign.resolveBattle', at))),
    applyAftermath: (battle: number) =>
      send(async (at) => keep(await ask('campaign.applyAftermath', { ...at, battle }))),
  };
});
