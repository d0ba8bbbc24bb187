<script setup lang="ts">
import { MapIcon, Newspaper, RotateCcw } from '@lucide/vue';
import type { Revelation } from '@shared/general/shown/revelation';
import { resultInWords } from '@shared/general/shown/view';
import { useAttempt } from '../../../ui/attempt';
import { useGeneral } from './battle-store';

defineProps<{ revelation: Revelation }>();
const store = useGeneral();
const { attempt, working, problem } = useAttempt();
</script>

<template>
  <section class="ending stack gap-8 scrolls" aria-label="His plan" tabindex="0">
    <p class="soft lesser">{{ resultInWords(store.view) }}. His plan was this.</p>
    <h2>{{ revelation.title }}</h2>
    <p v-for="line in revelation.lines" :key="line" class="lesser">{{ line }}</p>
  </section>
  <div class="row wrap ways line-above">
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template v-for="campaign in store.opened.campaign ? [store.opened.campaign] : []" :key="campaign.id">
      <AppButton v-if="campaign.hasResult" primary large :icon="MapIcon" :to="`/campaign/${campaign.id}`"
        ><span class="clip">On to {{ campaign.name }}</span></AppButton
      >
      <AppButton
        v-else
        primary
        large
        :icon="MapIcon"
        :disabled="working"
        data-once
        @click="attempt(store.handIn)"
        ><span class="clip">Send the result to {{ campaign.name }}</span></AppButton
      >
    </template>
    <AppButton
      large
      :primary="!store.opened.campaign"
      :icon="Newspaper"
      :to="`/report/${store.opened.item.id}`"
      >The report</AppButton
    >
    <AppButton large :icon="RotateCcw" :to="`/new/general?again=${store.opened.item.id}`"
      >Fight it again</AppButton
    >
  </div>
</template>

<style scoped>
.ending {
  flex: 1;
  padding: 0.6em 0.8em;
  outline-offset: -2px;
}
h2 {
  color: var(--accent-ink);
  font-size: 1.15em;
}
.lesser {
  font: 0.82em/1.35 var(--font-prose);
}
.ways {
  padding: 10px 16px;
  font-size: 14px;
}
.ways > * {
  max-width: 100%;
  flex: auto;
}
</style>
