<script setup lang="ts">
import type { RegulationsDraft } from './regulations';

const draft = defineModel<RegulationsDraft>({ required: true });
</script>

<template>
  <div class="scoring gap-8">
    <label class="field">
      <span>Scoring</span>
      <select v-model="draft.lowPoint">
        <option :value="false">The purse: most wins</option>
        <option :value="true">Low-point: fewest wins</option>
      </select>
    </label>
    <label class="field" title="Only a team’s best so many races count. The rest are dropped.">
      <span>Races that count</span
      ><input v-model.number="draft.best" type="number" min="1" placeholder="All" />
    </label>
    <label
      class="field"
      title="The most that one team can earn in a race besides its place, as for a fastest lap."
    >
      <span>Bonus on offer</span
      ><input v-model.number="draft.bonus" type="number" min="0" step="any" placeholder="None" />
    </label>
  </div>
</template>

<style scoped>
.scoring {
  display: grid;
  grid-template-columns: minmax(0, 5fr) repeat(2, minmax(0, 3fr));
}
.scoring input {
  width: 100%;
}
</style>
