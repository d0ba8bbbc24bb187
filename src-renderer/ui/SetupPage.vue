<script setup lang="ts">
import type { Component } from 'vue';
import { useAttempt } from './attempt';
import PageFrame from './PageFrame.vue';

/** A form of two cards that starts something. A refusal shows above them. */
defineProps<{ title: string; verb: string; icon: Component; submit: () => unknown }>();
const { attempt, working, problem } = useAttempt();
</script>

<template>
  <PageFrame>
    <form class="stack" novalidate @submit.prevent="attempt(submit)">
      <div class="row">
        <h1 class="grow">{{ title }}</h1>
        <AppButton type="submit" primary large :icon :disabled="working">{{ verb }}</AppButton>
      </div>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <div class="columns">
        <section class="card stack"><slot name="left" /></section>
        <section class="card stack"><slot name="right" /></section>
      </div>
    </form>
  </PageFrame>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 3fr) minmax(420px, 2fr);
}
@media (width < 1200px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
