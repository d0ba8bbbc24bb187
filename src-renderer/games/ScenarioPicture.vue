<script setup lang="ts">
import { shallowRef, watchEffect } from 'vue';
import type { Scenario } from '@shared/core/rule-set';
import type { Picture } from '@shared/scene/shapes';
import ScenePicture from '../ui/ScenePicture.vue';
import { GAMES } from '.';

const props = defineProps<{ scenario: Scenario }>();
const picture = shallowRef<Picture>();

watchEffect(async () => (picture.value = await GAMES[props.scenario.rules]?.picture?.(props.scenario)));
</script>

<template>
  <span class="scenario-picture"><ScenePicture v-if="picture" :picture="picture" cover /></span>
</template>

<style scoped>
.scenario-picture {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  overflow: hidden;
  background: var(--sunken);
}
</style>
