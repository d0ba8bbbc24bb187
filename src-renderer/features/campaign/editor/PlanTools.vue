<script setup lang="ts">
import { Eraser, MapPinPlus, Mountain, MousePointer2, Route, Trees, Waves } from '@lucide/vue';
import { computed, watch, type Component } from 'vue';
import { useHotkeys } from '../../../ui/hotkeys';
import { usePlanEditor, type PlanTool } from './plan-editor';

const TOOLS: Record<PlanTool, { label: string; icon: Component; hint: string }> = {
  move: {
    label: 'Choose',
    icon: MousePointer2,
    hint: 'Click a place to change it, and drag it to move it.',
  },
  place: {
    label: 'Place',
    icon: MapPinPlus,
    hint: 'Click where the new place goes. A road joins it to the nearest.',
  },
  road: {
    label: 'Road',
    icon: Route,
    hint: 'Click two places to lay a road between them, or to take one up.',
  },
  wood: { label: 'Wood', icon: Trees, hint: 'Click or drag to plant trees. Scenery changes no rule.' },
  mountains: { label: 'Mountains', icon: Mountain, hint: 'Drag along the range. Scenery changes no rule.' },
  river: { label: 'River', icon: Waves, hint: 'Drag from the source to the mouth. Scenery changes no rule.' },
  rubber: { label: 'Rub out', icon: Eraser, hint: 'Click or drag over scenery to rub it out.' },
};

const { plan, tool, chosen } = usePlanEditor();
const offered = computed((): PlanTool[] => [
  'move',
  ...(plan.value.shape === 'map' ? (['place', 'road'] as const) : []),
  ...(plan.value.picture ? [] : (['wood', 'mountains', 'river', 'rubber'] as const)),
]);

function take(wanted: PlanTool): void {
  tool.value = wanted;
  if (wanted === 'road') chosen.value = null;
}

watch(offered, () => offered.value.includes(tool.value) || take('move'));
useHotkeys(({ key }) => {
  if (key === 'Escape') [tool.value, chosen.value] = ['move', null];
  return key === 'Escape';
});
</script>

<template>
  <div class="row wrap tools" role="toolbar" aria-label="Tools">
    <AppButton
      v-for="name in offered"
      :key="name"
      class="selectable"
      small
      :icon="TOOLS[name].icon"
      :aria-pressed="tool === name"
      @click="take(name)"
    >
      {{ TOOLS[name].label }}
    </AppButton>
    <p class="soft small">
      {{ TOOLS[tool].hint }}
      <template v-if="plan.shape === 'chain' && tool === 'move'"
        >Solid arrows follow victory, and dashed ones defeat.</template
      >
    </p>
  </div>
</template>

<style scoped>
.tools {
  justify-content: center;
  gap: 4px 6px;
}
p {
  width: 100%;
  text-align: center;
}
</style>
