<script setup lang="ts">
import { Trash2 } from '@lucide/vue';

/** One of several things of a kind, with a way to remove it. */
defineProps<{ name: string }>();
defineEmits<{ remove: [] }>();
</script>

<template>
  <section class="fields part" :aria-label="name">
    <div class="row whole align-bottom">
      <slot name="head" />
      <AppButton quiet :icon="Trash2" :aria-label="`Remove ${name}`" @click="$emit('remove')" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.part {
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
</style>
