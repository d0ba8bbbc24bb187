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
/** Of two people, one has just given his side to the computer, and the other's secrets are next. */
const leaving = ref(false);
const people = computed(
  () => Object.values(store.match?.seats ?? {}).filter(({ player }) => player === HUMAN).length,
);

const next = computed(() => {
  const viewer = store.match?.viewer ?? null;
  // What is being played out is for both to watch.
  if (
    !props.secrets ||
    (people.value < 2 && !leaving.value) ||
    alone.value ||
    (store.running && !store.replaying && !leaving.value) ||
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
watch(
  people,
  (now, before) => (leaving.value = now < before && now > 0 && store.match?.viewer !== looking.value),
);
watch(looking, (side) => side !== null && (leaving.value = false));
watch(button, () => (button.value?.$el as HTMLElement | undefined)?.focus());
</script>

<template>
  <div v-if="next" class="curtain" role="dialog" aria-modal="true" aria-label="Pass the screen">
    <SideBadge :side="next" :size="96" />
    <h2>Pass the screen to {{ next.name }}</h2>
    <p>Their orders are secret, so the other player should look away.</p>
    <AppButton ref="button" primary large @click="looking = next.id">
      Show the table to {{ next.name }}
    </AppButton>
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
