<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { HistoryFrame } from '@shared/campaign/running/playback';
import type { WarMap } from '@shared/campaign/template/map';
import { ask } from '../../../client/ask';
import { useCampaign } from '../campaign-store';
import HistoryPlayer from './HistoryPlayer.vue';

defineProps<{ map: WarMap }>();

const store = useCampaign();
const frames = shallowRef<HistoryFrame[] | null>(null);
/** Frames are for one viewer of one state of the campaign, so they are put away as soon as either changes. */
const subject = computed(() => `${store.id} ${store.stored?.item.revision} ${store.viewer}`);

watch(
  subject,
  async (asked) => {
    frames.value = null;
    const answer = await ask('campaign.history', { id: store.id });
    if (asked === subject.value) frames.value = answer;
  },
  { immediate: true },
);
</script>

<template>
  <HistoryPlayer v-if="frames" :map :frames />
  <p v-else class="soft" role="status">Going through the dispatches…</p>
</template>
