<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { HUMAN } from '@shared/core/match/record';
import SideBadge from '../../ui/SideBadge.vue';
import { useMatch } from './match-store';

/** Covers the match whenever it comes to show the secrets of another person at the same screen. */
const props = defineProps<{ secrets: boolean }>();

const store = useMatch();
const button = useTemplateRef('button');
/** The side whose player last had the screen to himself. */
const looking = ref<string | null>(null);
const alone = ref(false);

const next = computed(() => {
  const { seats = {}, viewer = null } = store.match ?? {};
  const people = Object.values(seats).filter(({ player }) => player === HUMAN).length;
  // What is being played out is for both to watch.
  if (
    !props.secrets ||
    people < 2 ||
    alone.value ||
    (store.running && !store.replaying) ||
    viewer === looking.value
  )
    return undefined;
  return store.sides.find(({ id }) => id === viewer);
});

// Both have watched the last turn, so a new one needs the curtain even if the same player begins it.
watch(
  () => store.prompt?.turn,
  () => (looking.value = null),
);
watch(button, () => button.value?.focus());
</script>

<template>
  <div v-if="next" class="curtain" role="dialog" aria-modal="true" aria-label="Pass the screen">
    <SideBadge :side="next" :size="96" />
    <h2>Pass the screen to {{ next.name }}</h2>
    <p>Their orders are secret, so the other player should look away.</p>
    <button ref="button" type="button" class="button primary large" @click="looking = next.id">
      Show the table to {{ next.name }}
    </button>
    <button type="button" class="tool" @click="alone = true">I am playing both sides</button>
  </div>
</template>

<style scoped>
.curtain {
  position: absolute;
  z-index: 40;
  inset: var(--bar) 0 0;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 16px;
  background:
    radial-gradient(transparent, #000000a0),
    repeating-linear-gradient(90deg, #3a1210, #5c1d18 36px, #3a1210 72px);
  color: var(--on-wood);
}
h2 {
  color: var(--gold-bright);
  font-size: 28px;
}
</style>
