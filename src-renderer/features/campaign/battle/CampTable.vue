<script setup lang="ts">
import { computed } from 'vue';
import { coloursOf } from '@shared/campaign/battle/line-up';
import type { CampaignArmy } from '@shared/campaign/record/battle-record';
import { heroOf, unitOf } from '@shared/campaign/record/campaign';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCampaign } from '../campaign-store';

/** One army of a battle as a form: its units and then its heroes, each under two headings of their own. */
const { camp } = defineProps<{ camp: CampaignArmy; unitColumns: string[]; heroColumns: string[] }>();

const store = useCampaign();
const side = computed(() => coloursOf(store.campaign, camp));
</script>

<template>
  <table v-if="camp.units.length + camp.heroes.length > 0" class="table" :aria-label="side.name">
    <thead>
      <tr>
        <th>
          <span class="row"
            ><SideBadge :side :size="18" /><span class="clip">{{ side.name }}</span></span
          >
        </th>
        <th v-for="(column, at) in unitColumns" :key="at" class="column">
          {{ camp.units.length > 0 ? column : '' }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="id in camp.units" :key="id">
        <slot name="unit" :unit="unitOf(store.campaign, id)" />
      </tr>
    </tbody>
    <tbody v-if="camp.heroes.length > 0">
      <tr class="eyebrow">
        <th v-for="(column, at) in ['Heroes', ...heroColumns]" :key="at" scope="col">{{ column }}</th>
      </tr>
      <tr v-for="id in camp.heroes" :key="id">
        <slot name="hero" :hero="heroOf(store.campaign, id)" />
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table {
  table-layout: fixed;
}
.table :deep(:is(th, td)) {
  height: 32px;
  padding: 2px 4px;
}
.column {
  width: 92px;
}
:deep(select) {
  width: 100%;
  min-height: 28px;
  padding: 0 4px;
}
</style>
