<script setup lang="ts">
import PageFrame from './PageFrame.vue';

defineProps<{ title: string; problem: string | null }>();
defineEmits<{ submit: [] }>();
</script>

<template>
  <PageFrame>
    <form class="stack" novalidate @submit.prevent="$emit('submit')">
      <div class="row">
        <h1 class="grow">{{ title }}</h1>
        <slot name="action" />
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
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(420px, 2fr);
  align-items: start;
  gap: 20px;
}
</style>
