<script setup lang="ts">
import { Eraser, Flag, MousePointer2 } from '@lucide/vue';
import CanvasPicture from '../../ui/CanvasPicture.vue';
import HoverTip from '../../ui/HoverTip.vue';
import { useScenarioEditor, type ScenarioTool } from './editor';
import { SAMPLES, terrainChoices, terrainHelp } from './terrain-kinds';

const { tool, armoury, choose } = useScenarioEditor();

function take(wanted: ScenarioTool): void {
  choose(null);
  tool.value = tool.value === wanted ? null : wanted;
}
</script>

<template>
  <div class="palette" role="toolbar" aria-label="Draw">
    <button type="button" class="wide" :aria-pressed="tool === null" @click="tool = null">
      <MousePointer2 :size="16" />Choose
    </button>
    <HoverTip
      v-for="{ value: kind, label } in terrainChoices(armoury)"
      :key="kind"
      :text="terrainHelp(armoury, kind)"
      side="right"
    >
      <button type="button" :aria-pressed="tool === kind" @click="take(kind)">
        <CanvasPicture :picture="SAMPLES[kind]" cover class="sample" /><span class="name clip">{{
          label
        }}</span>
      </button>
    </HoverTip>
    <HoverTip v-if="armoury.table.grid" text="Takes all the terrain off a cell." side="right">
      <button type="button" :aria-pressed="tool === 'eraser'" @click="take('eraser')">
        <span class="sample flag"><Eraser :size="20" /></span>Erase
      </button>
    </HoverTip>
    <HoverTip text="A place that scores for the side that holds it at the turn limit." side="right">
      <button type="button" :aria-pressed="tool === 'objective'" @click="take('objective')">
        <span class="sample flag"><Flag :size="20" /></span>Objective
      </button>
    </HoverTip>
  </div>
</template>

<style scoped>
.palette {
  display: grid;
  grid-template-columns: repeat(2, 62px);
  align-content: start;
  gap: 4px 2px;
  padding: 5px;
  overflow: hidden auto;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
button {
  display: grid;
  justify-items: center;
  gap: 2px;
  padding: 4px 0 3px;
  border-radius: var(--radius);
  font-size: 11.5px;
  font-weight: 550;
  outline-offset: -2px;
}
button:hover {
  background: var(--sunken);
}
button[aria-pressed='true'] {
  background: var(--gold-wash);
  box-shadow: inset 0 0 0 2px var(--gold-bright);
}
.wide {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: 30px;
  padding: 0;
  font-size: 13px;
}
.sample {
  width: 54px;
  height: 42px;
  border-radius: 5px;
}
.name {
  max-width: 60px;
}
.flag {
  display: grid;
  place-content: center;
  background: #7d914a;
  color: #ffe9a0;
}
</style>
