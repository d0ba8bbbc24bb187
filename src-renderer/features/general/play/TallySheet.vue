<script setup lang="ts">
import { LIVERIES } from '@shared/general/shown/figures';
import { STATUS_WORDS } from '@shared/general/shown/view';
import { useGeneral } from './battle-store';
import LossButtons from './LossButtons.vue';

const store = useGeneral();
const ARMIES = [
  { army: 'enemy', title: 'His army' },
  { army: 'mine', title: 'Your army' },
] as const;
</script>

<template>
  <div class="sheet scrolls">
    <p class="soft hint">
      {{
        store.view.turn === 0
          ? 'Deploy your own army, and drag each unit to its zone.'
          : 'Tap what each unit lost. Drag any that is not where it is shown.'
      }}
    </p>
    <ul
      v-for="{ army, title } in ARMIES"
      :key="army"
      :aria-label="title"
      :style="{ '--colour': LIVERIES[army].colour }"
    >
      <li
        v-for="unit in store.view.units.filter((it) => it.army === army)"
        :key="unit.id"
        :data-status="unit.status"
      >
        <button type="button" class="row line hoverable" @click="store.selected = unit.id">
          <strong class="grow clip">{{ unit.name }}</strong>
          <span v-if="unit.zone" class="figure"
            >{{ unit.strength }}<span class="soft">/{{ unit.fullStrength }}</span></span
          >
          <span v-else class="soft">{{ STATUS_WORDS[unit.status] }}</span>
        </button>
        <LossButtons v-if="unit.zone" class="boxes" :unit :most="6" />
      </li>
    </ul>
    <p v-for="(note, at) in store.view.notes" :key="at" class="hint">{{ note }}</p>
  </div>
</template>

<style scoped>
.sheet {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-content: start;
  gap: 0.2em 0.8em;
  padding: 0.3em 0.8em;
  font-size: 0.85em;
}
.hint {
  grid-column: 1 / -1;
  font-size: 0.85em;
}
/* A line keeps its height when its unit is gone, so that the buttons below stay under the finger. */
li {
  height: 3.15em;
  padding-left: 0.4em;
  border-left: 4px solid var(--colour);
}
li:not([data-status='seen']) strong {
  color: var(--ink-soft);
}
li:is([data-status='destroyed'], [data-status='fled']) strong {
  text-decoration: line-through;
}
.line {
  width: 100%;
}
.boxes {
  font-size: 0.88em;
}
</style>
