<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { sentenceCase } from '@shared/core/words';
import { rowOf, zonesOf } from '@shared/general/ground';
import { PREDICAMENTS, type Predicament } from '@shared/general/mind/advice';
import { STATUS_WORDS, type BlindView, type UnitView } from '@shared/general/shown/view';
import { TROOP_KIND_NAMES } from '@shared/rosters/troop-kinds';
import { ask } from '../../../client/ask';
import { useGeneral } from './battle-store';
import LossButtons from './LossButtons.vue';

/** All that can be asked or said of one unit or blind. */
const { piece } = defineProps<{ piece: UnitView | BlindView }>();
const advice = defineModel<string>('advice', { required: true });

const store = useGeneral();
const unit = computed(() => ('army' in piece ? piece : null));
const isHis = computed(() => piece.zone !== null && unit.value?.army !== 'mine');
const zones = computed(() => zonesOf(store.view.ground).sort((a, b) => rowOf(b) - rowOf(a)));
const predicament = ref<Predicament>('now');

watch(
  [predicament, () => store.opened.item.revision],
  async (_now, _before, onCleanup) => {
    let isCurrent = true;
    onCleanup(() => (isCurrent = false));
    const { id } = store.opened.item;
    const words = isHis.value
      ? await ask('general.advice', { id, unit: piece.id, predicament: predicament.value })
      : '';
    if (isCurrent) advice.value = words;
  },
  { immediate: true },
);

function mark(change: { lost?: number; zone?: string; gone?: 'fled' | 'left' }): Promise<void> {
  return store.act({ type: 'mark', unit: piece.id, ...change });
}
</script>

<template>
  <section class="unit stack gap-8 scrolls" :aria-label="piece.name">
    <div class="row">
      <h2 class="grow">{{ piece.name }}</h2>
      <span v-if="unit" class="soft lesser">
        {{ TROOP_KIND_NAMES[unit.kind] }},
        {{ unit.zone ? `${unit.strength} of ${unit.fullStrength}` : STATUS_WORDS[unit.status].toLowerCase() }}
      </span>
      <IconButton :icon="X" label="Close the card" @click="store.selected = null" />
    </div>
    <template v-if="isHis">
      <div v-if="unit" class="row wrap gap-4 lesser" role="group" aria-label="Ask him">
        <AppButton
          v-for="(label, value) in PREDICAMENTS"
          :key="value"
          class="selectable"
          :aria-pressed="predicament === value"
          @click="predicament = value"
          >{{ label }}</AppButton
        >
      </div>
      <p class="advice" role="status">{{ sentenceCase(advice.slice(piece.name.length + 2)) }}</p>
    </template>
    <LossButtons v-if="unit?.zone" class="lesser" :unit :most="10" />
    <div class="row align-top gap-12 lesser">
      <div
        class="zones"
        role="group"
        aria-label="Its zone"
        :style="{ gridTemplateColumns: `repeat(${store.view.ground.columns}, auto)` }"
      >
        <AppButton
          v-for="zone in zones"
          :key="zone"
          class="selectable"
          :aria-pressed="piece.zone === zone"
          :disabled="unit?.strength === 0"
          @click="piece.zone === zone || mark({ zone })"
          >{{ zone }}</AppButton
        >
      </div>
      <div class="row wrap gap-4 grow">
        <AppButton v-if="!unit" primary @click="store.act({ type: 'spot', blind: piece.id })"
          >It has been spotted</AppButton
        >
        <template v-else-if="unit.zone">
          <AppButton @click="mark({ lost: unit.strength })">Destroyed</AppButton>
          <AppButton @click="mark({ gone: 'fled' })">Fled</AppButton>
          <AppButton @click="mark({ gone: 'left' })">Marched off</AppButton>
        </template>
        <p v-else-if="unit.strength > 0" class="soft">If it is on the table, tap its zone.</p>
        <AppButton v-if="unit && unit.strength < unit.fullStrength" @click="mark({ lost: -1 })"
          >Give 1 back</AppButton
        >
      </div>
    </div>
  </section>
</template>

<style scoped>
.unit {
  flex: 1;
  padding: 0.5em 0.8em;
}
h2 {
  font-size: 1.15em;
}
.lesser {
  font-size: 0.75em;
}
.lesser :deep(.button) {
  min-height: 2.3em;
}
.advice {
  min-height: 4.4em;
  padding: 0.3em 0.5em;
  border-radius: var(--radius);
  background: var(--gold-wash);
}
.zones {
  display: grid;
  gap: 3px;
}
</style>
