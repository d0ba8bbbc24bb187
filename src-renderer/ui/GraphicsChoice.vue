<script setup lang="ts">
import { GRAPHICS, useGraphics } from '../client/graphics';
import SegmentedChoice from './SegmentedChoice.vue';
import { labelledChoices } from './choices';

const LABEL = 'Drawing on this computer';
const { choice } = useGraphics();
</script>

<template>
  <div class="field">
    <span>{{ LABEL }}</span>
    <SegmentedChoice v-model="choice" :label="LABEL" :choices="labelledChoices(GRAPHICS)" />
  </div>
</template>
