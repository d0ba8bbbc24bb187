<script setup lang="ts">
import { Dices, Eraser } from '@lucide/vue';
import { computed } from 'vue';
import { sentenceCase } from '@shared/core/words';
import { TABLE_SIDE } from '@shared/kit/scenario';
import { regridded } from '@shared/sandbox/cell-edits';
import { LONGEST_DESCRIPTION } from '@shared/sandbox/draft';
import { resized, withTerrain } from '@shared/sandbox/edits';
import { spanOf } from '@shared/space/cell-spans';
import { CELL, GRID_SIDE } from '@shared/space/grid';
import { randomTable } from '@shared/space/random-table';
import { CLOTHS } from '@shared/space/terrain';
import CanvasPicture from '../../ui/CanvasPicture.vue';
import ChoiceField from '../../ui/ChoiceField.vue';
import { wordChoices } from '../../ui/choices';
import NumberField from '../../ui/NumberField.vue';
import TextField from '../../ui/TextField.vue';
import { CELL_SUFFIXES } from './choices';
import { useScenarioEditor } from './editor';
import LengthField from './LengthField.vue';
import { anySeed } from './new-scenario';
import PartRow from './PartRow.vue';
import { SAMPLES } from './terrain-kinds';

const SIDES = [
  ['columns', 'Table width'],
  ['rows', 'Table depth'],
] as const;

const { editing, setup, armoury, change } = useScenarioEditor();
const { content } = editing;
const grid = computed(() => setup.value.table.grid);

function resize(way: 'width' | 'depth', inches: number): void {
  const { width, depth } = setup.value.table;
  change(resized(setup.value, { width, depth, [way]: inches }));
}

function scatter(): void {
  const { table, armies } = setup.value;
  const { close, ownTerrain } = armoury.table;
  const zones = armies.map(({ zone }) => (table.grid ? spanOf(table.grid, zone) : zone));
  const zoneDepth =
    Math.max(...zones.map(({ width, depth }) => Math.min(width, depth))) * (table.grid ? CELL : 1);
  change(
    withTerrain(
      setup.value,
      randomTable(anySeed(), { ...table, zoneDepth, close, ownTerrain }).table.terrain,
    ),
  );
}
</script>

<template>
  <div class="stack">
    <TextField
      label="Briefing"
      :value="content.description"
      :rows="4"
      :longest="LONGEST_DESCRIPTION"
      placeholder="Who has come here, and why."
      @change="editing.change({ ...content, description: $event })"
    />
    <div class="fields">
      <template v-if="grid">
        <NumberField
          v-for="[way, label] in SIDES"
          :key="way"
          :label
          :value="grid[way]"
          v-bind="GRID_SIDE"
          :suffix="CELL_SUFFIXES[grid.kind]"
          @change="change(regridded(setup, grid, { ...grid, [way]: $event }))"
        />
      </template>
      <template v-else>
        <LengthField
          label="Table width"
          :value="setup.table.width"
          v-bind="TABLE_SIDE"
          @change="resize('width', $event)"
        />
        <LengthField
          label="Table depth"
          :value="setup.table.depth"
          v-bind="TABLE_SIDE"
          @change="resize('depth', $event)"
        />
      </template>
      <ChoiceField
        label="Cloth"
        :value="setup.table.cloth ?? 'grass'"
        :choices="wordChoices(CLOTHS)"
        @change="change({ ...setup, table: { ...setup.table, cloth: $event } })"
      />
    </div>
    <div class="row">
      <h3 class="grow">Terrain</h3>
      <AppButton small :icon="Dices" title="Replace it all with a fair random table" @click="scatter">
        Random
      </AppButton>
      <AppButton
        small
        :icon="Eraser"
        :disabled="setup.table.terrain.length === 0"
        @click="change(withTerrain(setup, []))"
      >
        Clear
      </AppButton>
    </div>
    <p v-if="setup.table.terrain.length === 0" class="soft small">
      A bare plain. Pick some terrain on the left, and draw it on the table.
    </p>
    <ul v-else aria-label="Terrain">
      <PartRow
        v-for="({ kind, name }, index) in setup.table.terrain"
        :key="index"
        :part="{ kind: 'feature', index }"
        :title="
          name === undefined || name === armoury.table.ownTerrain?.names[kind]
            ? sentenceCase(name ?? kind)
            : name
        "
        ><CanvasPicture :picture="SAMPLES[kind]" cover class="sample"
      /></PartRow>
    </ul>
  </div>
</template>

<style scoped>
.sample {
  width: 34px;
  height: 25px;
  border-radius: 4px;
}
</style>
