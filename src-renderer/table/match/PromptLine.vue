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
const inUserUnit = useLengths();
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
  <div v-if="store.prompt && store.rules" class="prompt row gap-12" :class="{ asked }" role="status">
    <span class="turn">{{ store.prompt.turn }}</span>
    <RuleTerm class="phase" :rules="store.rules" :rule="store.prompt.rule">{{ store.prompt.phase }}</RuleTerm>
    <SideBadge v-if="asked" :side="asked" />
    <span class="grow text">
      {{
        store.umpiring
          ? 'The game is stopped for the umpire, who may move or change any unit.'
          : inUserUnit(store.prompt.text)
      }}
    </span>
    <AppButton v-if="store.umpiring" primary small :icon="Play" @click="store.setUmpiring(false)">
      Play on <kbd>U</kbd>
    </AppButton>
    <AppButton v-else-if="store.running" small :icon="SkipForward" @click="store.skip()">
      {{ store.hasHuman ? 'Skip' : 'Skip to the end' }} <kbd>Space</kbd>
    </AppButton>
    <AppButton v-else-if="pondering" small :icon="Hourglass" @click="store.hurry()">Move now</AppButton>
    <HintButton v-else-if="asked" />
  </div>
</template>

<style scoped>
.prompt {
  flex: none;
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
