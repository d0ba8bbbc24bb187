<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';

/** A line of an editor's list, which opens the thing that it names. The slot has its picture. */
defineProps<{ title: string; text?: string }>();
defineEmits<{ open: [] }>();
</script>

<template>
  <li>
    <button type="button" class="row hoverable" @click="$emit('open')">
      <slot />
      <span class="grow">
        <strong class="clip">{{ title }}</strong>
        <span v-if="text" class="soft small">{{ text }}</span>
      </span>
      <ChevronRight :size="16" class="soft" />
    </button>
  </li>
</template>

<style scoped>
li {
  margin-inline: -6px;
}
button {
  width: 100%;
  padding: 4px 6px;
  line-height: 1.3;
}
</style>
