<script setup lang="ts">
import { computed } from 'vue';
import { withFeature } from '@shared/sandbox/edits';
import { withMember } from '@shared/sandbox/form';
import { bandAlong, courseOf, stretchedTo } from '@shared/sandbox/shapes';
import { boundsOf } from '@shared/space/polygon';
import type { Feature } from '@shared/space/terrain';
import ChoiceField from '../../ui/ChoiceField.vue';
import TextField from '../../ui/TextField.vue';
import { TERRAIN_CHOICES } from './choices';
import { useScenarioEditor } from './editor';
import LengthField from './LengthField.vue';
import { TERRAIN_HELP } from './terrain-kinds';

const props = defineProps<{ feature: Feature; index: number }>();
const { setup, change } = useScenarioEditor();
const course = computed(() => courseOf(props.feature));
const bounds = computed(() => boundsOf(props.feature.outline));

function set<Key extends keyof Feature>(key: Key, value: Feature[Key]): void {
  change(withFeature(setup.value, props.index, (feature) => withMember(feature, key, value)));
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
    <ChoiceField
      label="Kind"
      :value="feature.kind"
      :choices="TERRAIN_CHOICES"
      @change="set('kind', $event)"
    />
    <LengthField
      v-if="course"
      label="Width"
      :value="course.width"
      :min="0.3"
      :max="24"
      @change="set('outline', bandAlong({ ...course, width: $event }))"
    />
    <template v-else>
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
    <p class="soft small whole">{{ TERRAIN_HELP[feature.kind] }}</p>
  </div>
</template>
