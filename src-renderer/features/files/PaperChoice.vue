<script setup lang="ts">
import { PAPERS } from '@shared/api/files';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import { usePaper } from './saving';

const paper = usePaper();
</script>

<template>
  <SegmentedChoice
    v-model="paper"
    label="Paper"
    :choices="PAPERS.map((value) => ({ value, label: value }))"
  />
</template>
