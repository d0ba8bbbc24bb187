<script setup lang="ts">
import { Eye, Ruler } from '@lucide/vue';
import { LENGTH_UNITS } from '@shared/kit/measure';
import { useSettings } from '../../client/settings';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import { useLengths } from '../match/lengths';

/** What the ruler and the sight tool read. Each is null while its tool is put away. */
defineProps<{ ruler: string | null; sight: string | null }>();

const UNITS = LENGTH_UNITS.map((value) => ({ value, label: value === 'inches' ? 'Inches' : 'cm' }));

const settings = useSettings();
const inUserUnit = useLengths();
</script>

<template>
  <section v-if="ruler !== null || sight !== null" class="notes small stack gap-4 line-above panel-part">
    <div v-if="ruler !== null" class="row">
      <Ruler :size="15" />
      <span class="grow figure" role="status" aria-label="Ruler">{{ inUserUnit(ruler) }}</span>
      <SegmentedChoice
        label="Measure in"
        :choices="UNITS"
        :model-value="settings.current.lengths"
        @update:model-value="$event && settings.change({ lengths: $event })"
      />
    </div>
    <div v-if="sight !== null" class="row">
      <Eye :size="15" /><span class="grow" role="status" aria-label="Sight">{{ sight }}</span>
    </div>
  </section>
</template>

<style scoped>
.notes {
  background: var(--gold-wash);
  line-height: 1.3;
}
.notes :deep(label) {
  padding: 2px 7px;
  font-size: 12px;
}
</style>
