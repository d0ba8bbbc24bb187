<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import { nearestSite, openGround } from '@shared/campaign/plan/chart-edits';
import { withPlace } from '@shared/campaign/plan/map-edits';
import { powerOf, type WarMap } from '@shared/campaign/template/map';
import { moneyOf } from '@shared/campaign/template/periods';
import { sentenceCase } from '@shared/core/words';
import ListRow from '../../../ui/ListRow.vue';
import PlaceFields from './PlaceFields.vue';
import { usePlanEditor } from './plan-editor';

const { plan, chosen, change, choose } = usePlanEditor<WarMap>();
const place = computed(() => plan.value.places.find(({ id }) => id === chosen.value));
const sites = computed(() =>
  plan.value.places
    .map(({ id, name, holder, income, worth }) => ({
      id,
      title: sentenceCase(name),
      text: `${holder ? powerOf(plan.value, holder).side.name : 'Nobody’s'} · ${income} ${moneyOf(plan.value)} · worth ${worth}`,
    }))
    .sort((a, b) => a.title.localeCompare(b.title)),
);

function add(): void {
  const spot = openGround(plan.value);
  const grown = withPlace(plan.value, spot, nearestSite(plan.value, spot)?.id);
  if (change(grown)) choose(grown.places.at(-1)?.id ?? null);
}
</script>

<template>
  <PlaceFields v-if="place" :key="place.id" :place />
  <div v-else class="stack">
    <AppButton :icon="Plus" @click="add">Add a place</AppButton>
    <ul aria-label="Places">
      <ListRow v-for="{ id, title, text } in sites" :key="id" :title :text @open="choose(id)" />
    </ul>
  </div>
</template>
