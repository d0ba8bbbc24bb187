<script setup lang="ts">
import { computed } from 'vue';
import type { PaperUnit } from '@shared/campaign/real-table';
import { readRoster } from '@shared/campaign/typed-roster';
import { messageOf } from '../../client/notices';

/** A roster that is typed or pasted, with how it is being read beside it. */
const text = defineModel<string>({ required: true });
const reading = computed((): { units: PaperUnit[]; problem: string | null } => {
  try {
    return { units: readRoster(text.value), problem: null };
  } catch (error) {
    return { units: [], problem: messageOf(error) };
  }
});
</script>

<template>
  <label class="field">
    <span>Roster, one unit to a line</span>
    <textarea
      v-model="text"
      rows="6"
      :placeholder="'Hero: Captain Vane (80)\n10 Pikemen (120)\nDragoons x6'"
    />
    <span class="soft small"
      >Give the models as 10 or x10, and the points in brackets. Both may be left out.</span
    >
  </label>
  <p v-if="reading.problem" class="problem" role="status">{{ reading.problem }}</p>
  <div
    v-else-if="reading.units.length > 0"
    class="preview"
    tabindex="0"
    role="region"
    aria-label="As it is read"
  >
    <table class="table small compact">
      <thead>
        <tr>
          <th>Read as</th>
          <th class="number">Models</th>
          <th class="number">Points</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, isHero, strength, points }, at) in reading.units" :key="at">
          <td>{{ name }} <span v-if="isHero" class="chip gold">hero</span></td>
          <td class="number">{{ strength }}</td>
          <td class="number">{{ points ?? '–' }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.preview {
  max-height: 170px;
  overflow-y: auto;
}
</style>
