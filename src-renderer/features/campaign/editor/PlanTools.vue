<script setup lang="ts">
import {
  Castle,
  Eraser,
  Footprints,
  LandPlot,
  MapPinPlus,
  Mountain,
  MousePointer2,
  Route,
  Sailboat,
  Spline,
  Trees,
  Type,
  Waves,
} from '@lucide/vue';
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
  crossing: {
    label: 'Crossing',
    icon: Sailboat,
    hint: 'Click two ports to open a way by sea between them, or to close one.',
  },
  land: {
    label: 'Land',
    icon: LandPlot,
    hint: 'Draw a loop to raise land inside it, or click for an islet. Provinces end at the shore.',
  },
  sea: {
    label: 'Sea',
    icon: Waves,
    hint: 'Draw a loop to flood it, or a line to cut a strait. Provinces end at the shore.',
  },
  citadel: { label: 'Citadel', icon: Castle, hint: 'Click where it stands. Scenery changes no rule.' },
  approach: {
    label: 'Way in',
    icon: Footprints,
    hint: 'Drag along the way by which the army comes to its first battle.',
  },
  lettering: {
    label: 'Lettering',
    icon: Type,
    hint: 'Click to write a name. Click one to change it, and drag it, the title or the compass to move them.',
  },
  wood: { label: 'Wood', icon: Trees, hint: 'Click or drag to plant trees. Scenery changes no rule.' },
  mountains: { label: 'Mountains', icon: Mountain, hint: 'Drag along the range. Scenery changes no rule.' },
  river: {
    label: 'River',
    icon: Spline,
    hint: 'Drag from the source to the mouth. Scenery changes no rule.',
  },
  rubber: { label: 'Rub out', icon: Eraser, hint: 'Click or drag over scenery to rub it out.' },
};

const { plan, tool, chosen } = usePlanEditor();
const offered = computed((): PlanTool[] => {
  const [isMap, isDrawn] = [plan.value.shape === 'map', !plan.value.picture];
  const when = (wanted: boolean, ...tools: PlanTool[]): PlanTool[] => (wanted ? tools : []);
  return [
    'move',
    ...when(isMap, 'place', 'road', 'crossing'),
    ...when(isMap || isDrawn, 'land', 'sea'),
    ...when(isDrawn, 'wood', 'mountains', 'river'),
    ...when(isDrawn && !isMap, 'citadel', 'approach'),
    ...when(isMap || isDrawn, 'lettering'),
    ...when(isDrawn, 'rubber'),
  ];
});

function take(wanted: PlanTool): void {
  tool.value = wanted;
  if (wanted === 'road' || wanted === 'crossing') chosen.value = null;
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
  gap: 4px 3px;
}
.tools > .button {
  gap: 4px;
  padding-inline: 6px;
}
p {
  width: 100%;
  text-align: center;
}
</style>
