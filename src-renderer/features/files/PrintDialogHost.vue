<script setup lang="ts">
import { usePrinting } from '../../items/sharing';
import PrintDialog from './PrintDialog.vue';

/** Anything can be printed from any screen. */
const printing = usePrinting();
</script>

<template>
  <PrintDialog v-if="printing.job" v-bind="printing.job" @close="printing.job = null" />
</template>
