<script setup lang="ts">
import { computed } from 'vue';
import type { Part } from '@shared/sandbox/draft';
import { outlineOf } from '@shared/sandbox/handles';
import { isOpening } from '@shared/space/rooms';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import type { Drawing } from './drawing';
import { useScenarioEditor } from './editor';
import LengthField from './LengthField.vue';

const props = defineProps<{ drawing: Drawing }>();
defineEmits<{ finish: [] }>();

const MANNERS = [
  { value: 'stamp', label: 'Stamp' },
  { value: 'outline', label: 'Outline' },
] as const;
const HINTS: Record<Part['kind'], string> = {
  feature:
    'Drag it, its knob, or a square to reshape it. Pull a dot for a new point; double-click a square to lose one.',
  unit: 'Drag the unit to place it, and its knob to turn it. Shift-click others to move them together.',
  zone: 'Drag the zone to move it, or a corner to resize it.',
  wave: 'Drag the strip along its edge to where the reinforcements come on.',
  term: 'Drag the place to move it, or the square on its rim to resize it.',
};

const { tool, chosen, selection, scene, armoury } = useScenarioEditor();
const { manner, width, isLine, isPainting, points, canFinish } = props.drawing;

const hint = computed(() => {
  if (tool.value === 'eraser') return 'Click a cell to clear it, or drag across several.';
  if (isPainting.value) return 'Click a cell to paint it, or drag across several.';
  if (!tool.value && selection.value.length > 1)
    return `${selection.value.length} units are chosen. Drag one or press an arrow key, and all move. Delete removes them.`;
  if (!tool.value && armoury.table.grid && chosen.value?.kind === 'feature')
    return 'Drag it to other cells. To reshape it, paint beside it or erase some of it.';
  if (!tool.value)
    return chosen.value && outlineOf(scene.value, chosen.value).length > 0
      ? HINTS[chosen.value.kind]
      : 'Pick terrain on the left to draw it, or click anything on the table to change it.';
  if (tool.value === 'objective') return 'Click the place that is to be held.';
  if (points.value.length > 0) return 'Click the next point. Click the last one again to finish.';
  if (isLine.value) return `Click along the ${tool.value}, or draw it in one stroke.`;
  if (isOpening(tool.value) && manner.value === 'stamp')
    return `Click the wall of a room, and the ${tool.value} goes into it.`;
  return manner.value === 'stamp'
    ? 'Click to put one down, or drag out its size.'
    : 'Click round its edge, or draw it in one stroke.';
});
</script>

<template>
  <div class="row hints">
    <span class="grow clip" role="status">{{ hint }}</span>
    <template v-if="tool">
      <LengthField
        v-if="isLine && !isPainting"
        class="width"
        label="Width"
        :value="width"
        :min="0.3"
        :max="24"
        @change="width = $event"
      />
      <SegmentedChoice
        v-else-if="tool !== 'objective' && !isPainting"
        v-model="manner"
        label="How to draw"
        :choices="MANNERS"
      />
      <AppButton v-if="points.length > 0" primary small :disabled="!canFinish" @click="$emit('finish')">
        Finish
      </AppButton>
      <AppButton small @click="tool = null">{{ isPainting ? 'Done' : 'Cancel' }}</AppButton>
    </template>
  </div>
</template>

<style scoped>
.hints {
  height: 40px;
  padding: 0 8px 0 14px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
  font-size: 13px;
}
.hints .width {
  grid-template-columns: auto 76px;
  align-items: center;
  gap: 6px;
}
</style>
