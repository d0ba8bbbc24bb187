import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { OpenCampaign } from '@shared/api/campaigns';
import { present } from '@shared/core/refusal';
import type { Chances } from '@shared/opponents/win-chances';
import { ask } from '../../app/ask';
import { useOpenItem } from '../library/open-item';

const SAMPLES = 100;

/** The campaign on screen. */
export const useCampaign = defineStore('campaign', () => {
  const { stored, open, refresh, send, update } = useOpenItem((id) => ask('campaign.open', { id }));
  const busy = ref(false);
  const campaign = computed(() => present(stored.value, 'campaign').campaign);

  const forecasts = new WeakMap<OpenCampaign, Promise<Chances | null>>();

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
    beginBattle: () => alone(() => send((at) => ask('campaign.beginBattle', at))),
    resolveBattle: () => alone(() => update((at) => ask('campaign.resolveBattle', at))),
    applyAftermath: (battle: number) =>
      alone(() => update((at) => ask('campaign.applyAftermath', { ...at, battle }))),
  };
});
