<script setup lang="ts">
import { Plus } from '@lucide/vue';
import type { CampaignSide } from '@shared/campaign/record/campaign';
import SideBadge from '../../../ui/SideBadge.vue';

/** Who fights whom. The model has a list of allies for each army, and with `many` there can be more than two. */
defineProps<{ sides: readonly CampaignSide[]; many: boolean }>();
const armies = defineModel<string[][]>({ required: true });

function toggle(index: number, id: string): void {
  armies.value = armies.value.map((army, at) =>
    at === index && !army.includes(id) ? [...army, id] : army.filter((other) => other !== id),
  );
}
</script>

<template>
  <div
    v-for="(army, index) in armies"
    :key="index"
    class="row wrap"
    role="group"
    :aria-label="`Army ${index + 1}`"
  >
    <strong class="lead">{{ index === 0 ? 'Who' : 'against' }}</strong>
    <AppButton
      v-for="side in sides"
      :key="side.id"
      small
      :primary="army.includes(side.id)"
      :aria-pressed="army.includes(side.id)"
      @click="toggle(index, side.id)"
    >
      <SideBadge :side :size="16" />{{ side.player || side.name }}
    </AppButton>
  </div>
  <div v-if="sides.length > 2" class="row soft small">
    Pick several in a row for allies.
    <button
      v-if="many && armies.length < sides.length"
      type="button"
      class="link"
      @click="armies = [...armies, []]"
    >
      <Plus :size="13" /> Another army
    </button>
  </div>
</template>

<style scoped>
.lead {
  width: 62px;
}
</style>
