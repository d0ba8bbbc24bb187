<script setup lang="ts">
import { computed } from 'vue';
import { withFeature } from '@shared/sandbox/edits';
import { withMember } from '@shared/sandbox/form';
import { bandAlong, courseOf, stretchedTo } from '@shared/sandbox/shapes';
import { featureOf } from '@shared/space/own-terrain';
import { boundsOf } from '@shared/space/polygon';
import type { Feature, TerrainKind } from '@shared/space/terrain';
import ChoiceField from '../../ui/ChoiceField.vue';
import TextField from '../../ui/TextField.vue';
import { useScenarioEditor } from './editor';
import LengthField from './LengthField.vue';
import { terrainChoices, terrainHelp } from './terrain-kinds';

const props = defineProps<{ feature: Feature; index: number }>();
const { setup, armoury, change } = useScenarioEditor();
const course = computed(() => courseOf(props.feature));
const bounds = computed(() => boundsOf(props.feature.outline));

function set<Key extends keyof Feature>(key: Key, value: Feature[Key]): void {
  change(withFeature(setup.value, props.index, (feature) => withMember(feature, key, value)));
}

/** A name that is only the game's word for the old kind goes with that kind. */
function setKind(kind: TerrainKind): void {
  const [{ ownTerrain }, { name, outline, kind: old }] = [armoury.table, props.feature];
  if (name !== undefined && name !== ownTerrain?.names[old]) set('kind', kind);
  else change(withFeature(setup.value, props.index, () => featureOf(ownTerrain, kind, outline)));
}
</script>

<template>
  <div class="fields">
    <TextField
      label="Name"
      :value="feature.name"
      placeholder="None"
      @change="set('name', $event || undefined)"
    />
    <ChoiceField label="Kind" :value="feature.kind" :choices="terrainChoices(armoury)" @change="setKind" />
    <LengthField
      v-if="course && !setup.table.grid"
      label="Width"
      :value="course.width"
      :min="0.3"
      :max="24"
      @change="set('outline', bandAlong({ ...course, width: $event }))"
    />
    <template v-else-if="!setup.table.grid">
      <LengthField
        v-for="[way, label] in [
          ['width', 'Across'],
          ['depth', 'Down'],
        ] as const"
        :key="way"
        :label
        :value="bounds[way]"
        :min="0.5"
        :max="240"
        @change="set('outline', stretchedTo(feature.outline, { [way]: $event }))"
      />
    </template>
    <p class="soft small whole">{{ terrainHelp(armoury, feature.kind) }}</p>
  </div>
</template>
