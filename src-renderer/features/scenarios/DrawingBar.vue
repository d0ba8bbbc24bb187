<script setup lang="ts">
import { computed } from 'vue';
import { clamp } from '@shared/field/pose';
import type { Part } from '@shared/sandbox/draft';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import type { Drawing } from './drawing';
import { useEditor } from './editor';

const props = defineProps<{ drawing: Drawing }>();
defineEmits<{ finish: [] }>();

const MANNERS = [
  { value: 'stamp', label: 'Stamp' },
  { value: 'outline', label: 'Outline' },
] as const;
const HINTS: Record<Part['kind'], string> = {
  feature:
    'Drag it, its knob, or a square to reshape it. Pull a dot for a new point; double-click a square to lose one.',
  unit: 'Drag the unit to place it, and its knob to turn it.',
  zone: 'Drag the zone to move it, or a corner to resize it.',
  wave: 'Drag the strip along its edge to where the reinforcements come on.',
  term: 'A place to hold can be dragged, and resized by the square on its rim.',
};

const { tool, chosen } = useEditor();
const { manner, width, isLine, points, canFinish } = props.drawing;

const hint = computed(() => {
  if (!tool.value)
    return chosen.value
      ? HINTS[chosen.value.kind]
      : 'Pick terrain on the left to draw it, or click anything on the table to change it.';
  if (tool.value === 'objective') return 'Click the place that is to be held.';
  if (points.value.length > 0) return 'Click the next point. Click the last one again to finish.';
  if (isLine.value) return `Click along the ${tool.value}, or draw it in one stroke.`;
  return manner.value === 'stamp'
    ? 'Click to put one down, or drag out its size.'
    : 'Click round its edge, or draw it in one stroke.';
});

function widen(event: Event): void {
  const field = event.target as HTMLInputElement;
  width.value = clamp(field.valueAsNumber || width.value, 0.3, 24);
  field.value = String(width.value);
}
</script>

<template>
  <div class="row hints">
    <span class="grow clip" role="status">{{ hint }}</span>
    <template v-if="tool">
      <label v-if="isLine" class="row small"
        >Width<input type="number" min="0.3" max="24" step="0.1" :value="width" @change="widen"
      /></label>
      <SegmentedChoice
        v-else-if="tool !== 'objective'"
        v-model="manner"
        label="How to draw"
        :choices="MANNERS"
      />
      <button
        v-if="points.length > 0"
        type="button"
        class="button primary small"
        :disabled="!canFinish"
        @click="$emit('finish')"
      >
        Finish
      </button>
      <button type="button" class="button small" @click="tool = null">Cancel</button>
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
input[type='number'] {
  width: 64px;
  min-height: 28px;
  padding-block: 0;
}
</style>
