<script setup lang="ts">
import PrintDialog from './PrintDialog.vue';
import { usePrinting } from './sharing';

/** Anything can be printed from any screen. */
const printing = usePrinting();
</script>

<template>
  <PrintDialog v-if="printing.job" v-bind="printing.job" @close="printing.job = null" />
</template>
