<script setup lang="ts">
import { computed } from 'vue';
import { nationsLeft, relationOf } from '@shared/campaign/map/relations';
import { sideOf } from '@shared/campaign/record/campaign';
import type { WarMap } from '@shared/campaign/template/map';
import { useCampaign } from '../campaign-store';
import ChoiceField from '../../../ui/ChoiceField.vue';
const { map } = defineProps<{ map: WarMap }>();

const STATES = [
  { value: 'war', label: 'At war' },
  { value: 'peace', label: 'At peace' },
  { value: 'alliance', label: 'Allied' },
] as const;

const store = useCampaign();
const pairs = computed(() => {
  const sides = nationsLeft(store.campaign.course, map).map((id) => sideOf(store.campaign, id));
  return sides.flatMap((a, index) => sides.slice(index + 1).map((b) => ({ a, b })));
});
</script>

<template>
  <section class="card stack" aria-label="War and peace">
    <h3>War and peace</h3>
    <div class="field-grid">
      <ChoiceField
        v-for="{ a, b } in pairs"
        :key="`${a.id} ${b.id}`"
        :label="`${a.name} and ${b.name}`"
        :value="relationOf(store.campaign.course, a.id, b.id).state"
        :choices="STATES"
        @change="store.umpire({ rulings: [{ type: 'relation', sides: [a.id, b.id], state: $event }] })"
      />
    </div>
  </section>
</template>
