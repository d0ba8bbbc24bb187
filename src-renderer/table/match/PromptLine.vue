<script setup lang="ts">
import { Hourglass, Play, SkipForward } from '@lucide/vue';
import { useTimeout } from '@vueuse/core';
import { computed, watch } from 'vue';
import SideBadge from '../../ui/SideBadge.vue';
import RuleTerm from '../rulebook/RuleTerm.vue';
import HintButton from './HintButton.vue';
import { useLengths } from './lengths';
import { useMatch } from './match-store';

const NOTICED_MS = 300;

const store = useMatch();
const measured = useLengths();
const asked = computed(() =>
  store.live && !store.umpiring ? store.sides.find(({ id }) => id === store.match?.chooser) : undefined,
);

const thinking = computed(() => store.waiting > 0 && Boolean(store.match?.computerToChoose));
const timer = useTimeout(NOTICED_MS, { controls: true, immediate: false });
/** Set once the computer has been thinking for long enough to notice. */
const pondering = computed(() => thinking.value && timer.ready.value);
watch(thinking, (isSo) => isSo && timer.start(), { immediate: true });
</script>

<template>
  <div v-if="store.prompt && store.rules" class="prompt" :class="{ asked }" role="status">
    <span class="turn">{{ store.prompt.turn }}</span>
    <RuleTerm class="phase" :rules="store.rules" :rule="store.prompt.rule">{{ store.prompt.phase }}</RuleTerm>
    <SideBadge v-if="asked" :side="asked" />
    <span class="grow text">
      {{
        store.umpiring
          ? 'The game is stopped for the umpire, who may move or change any unit.'
          : measured(store.prompt.text)
      }}
    </span>
    <button
      v-if="store.umpiring"
      type="button"
      class="button small primary"
      @click="store.setUmpiring(false)"
    >
      <Play :size="14" />Play on <kbd>U</kbd>
    </button>
    <button v-else-if="store.running" type="button" class="button small" @click="store.skip()">
      <SkipForward :size="14" />{{ store.hasHuman ? 'Skip' : 'Skip to the end' }} <kbd>Space</kbd>
    </button>
    <button v-else-if="pondering" type="button" class="button small" @click="store.hurry()">
      <Hourglass :size="14" />Move now
    </button>
    <HintButton v-else-if="asked" />
  </div>
</template>

<style scoped>
.prompt {
  display: flex;
  flex: none;
  align-items: center;
  gap: 12px;
  height: 44px;
  padding: 0 14px;
  border-bottom: 1px solid var(--line-strong);
  background: var(--surface);
}
.asked {
  background: var(--gold-wash);
}
.turn {
  font: 700 15px var(--font-display);
  white-space: nowrap;
}
.phase {
  color: var(--accent-ink);
  font-weight: 650;
  white-space: nowrap;
}
.text {
  max-height: 36px;
  overflow: hidden;
  line-height: 18px;
}
.asked .text {
  font-weight: 550;
}
</style>
