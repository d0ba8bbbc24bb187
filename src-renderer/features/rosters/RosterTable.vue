<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { computed, ref } from 'vue';
import { warningsOn, type ForeignRoster } from '@shared/rosters/foreign-roster';

/** With `count`, the number of models in each unit can be changed. */
const { roster, count } = defineProps<{
  roster: ForeignRoster;
  count?: (unit: number, models: number) => void;
}>();

const opened = ref<number | null>(null);
const warnings = computed(() => warningsOn(roster));
</script>

<template>
  <p v-for="warning in warnings" :key="warning" class="caution">{{ warning }}</p>
  <table class="table" aria-label="Units">
    <thead>
      <tr>
        <th>Unit</th>
        <th class="models">Models</th>
        <th class="points">Points</th>
      </tr>
    </thead>
    <tbody>
      <template v-for="(unit, index) in roster.units" :key="index">
        <tr>
          <th scope="row">
            <button
              type="button"
              class="row name"
              :aria-expanded="opened === index"
              @click="opened = opened === index ? null : index"
            >
              <ChevronRight :size="14" class="soft" />{{ unit.name }}
            </button>
          </th>
          <td class="models figure">
            <AppButton
              v-if="count && unit.likelyModels !== undefined"
              small
              @click="count(index, unit.likelyModels)"
            >
              Make it {{ unit.likelyModels }}
            </AppButton>
            <span v-else-if="(unit.likelyModels ?? unit.models) !== unit.models" class="soft small"
              >probably {{ unit.likelyModels }}</span
            >
            <input
              v-if="count"
              type="number"
              min="1"
              :value="unit.models"
              :aria-label="`Models in ${unit.name}`"
              @change="count(index, ($event.target as HTMLInputElement).valueAsNumber)"
            />
            <template v-else>{{ unit.models }}</template>
          </td>
          <td class="points figure">{{ unit.points }}</td>
        </tr>
        <tr v-if="opened === index">
          <td colspan="3" class="profiles small">
            <p v-if="unit.keywords.length > 0" class="soft">{{ unit.keywords.join(', ') }}</p>
            <p v-for="(line, at) in unit.profiles" :key="at">
              <strong>{{ line.name }}</strong>
              <span v-for="(stat, place) in line.stats" :key="place"
                ><span class="soft">{{ stat.label }}</span> {{ stat.value }}</span
              >
            </p>
            <p v-if="unit.profiles.length === 0" class="soft">The file has no profile for it.</p>
          </td>
        </tr>
      </template>
    </tbody>
  </table>
</template>

<style scoped>
.name {
  gap: 4px;
  text-align: left;
  overflow-wrap: anywhere;
}
.name[aria-expanded='true'] svg {
  rotate: 90deg;
}
.table .models,
.table .points {
  text-align: right;
  white-space: nowrap;
}
.points {
  width: 6rem;
}
.models > * {
  margin-right: 8px;
}
.models input {
  width: 5rem;
  margin: 0;
  padding-block: 2px;
}
.table .profiles {
  padding: 4px 10px 10px 28px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.profiles p {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
  margin-top: 4px;
}
</style>
