<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { withRoadToggled, type Ways } from '@shared/campaign/plan/map-edits';
import type { WarMap } from '@shared/campaign/template/map';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { capitalisedChoices } from './choices';
import { usePlanEditor } from './plan-editor';

/** The roads or the sea crossings from one place. */
const { place, ways } = defineProps<{ place: string; ways: Ways }>();

const WORDS = {
  roads: { label: 'Roads', add: 'Lay a road to…', remove: 'Take up the road to' },
  crossings: { label: 'Sea crossings', add: 'Open a crossing to…', remove: 'Close the crossing to' },
};

const { plan, change } = usePlanEditor<WarMap>();
const others = computed(() => plan.value.places.filter(({ id }) => id !== place));
const joined = computed(() =>
  others.value.filter(({ id }) =>
    plan.value[ways]?.some((ends) => ends.includes(place) && ends.includes(id)),
  ),
);
const toggle = (to: string): boolean => change(withRoadToggled(plan.value, place, to, ways));
</script>

<template>
  <ChoiceField
    :label="WORDS[ways].label"
    :blank="WORDS[ways].add"
    :value="null"
    :choices="capitalisedChoices(others.filter((other) => !joined.includes(other)))"
    @change="toggle"
  />
  <div v-if="joined.length > 0" class="row wrap">
    <button
      v-for="{ value, label } in capitalisedChoices(joined)"
      :key="value"
      type="button"
      class="chip"
      :aria-label="`${WORDS[ways].remove} ${label}`"
      @click="toggle(value)"
    >
      {{ label }}<X :size="13" />
    </button>
  </div>
</template>
