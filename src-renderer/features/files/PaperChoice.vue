<script setup lang="ts">
import { PAPERS } from '@shared/api/setting-choices';
import { usePaper } from '../../items/saving';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';

const paper = usePaper();
</script>

<template>
  <SegmentedChoice
    v-model="paper"
    label="Paper"
    :choices="PAPERS.map((value) => ({ value, label: value }))"
  />
</template>
