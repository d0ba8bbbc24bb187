<script setup lang="ts">
/** What has just happened, along the foot of a play surface. The slot follows the words. */
defineProps<{ text: string }>();
</script>

<template>
  <p v-if="text" class="commentary row" aria-live="polite">
    <span class="clip">{{ text }}</span><slot />
  </p>
</template>

<style scoped>
.commentary {
  position: absolute;
  bottom: 6px;
  left: 50%;
  width: max-content;
  max-width: calc(100% - 32px);
  padding: 3px 20px;
  border: 1px solid #a9822f;
  border-radius: 16px;
  translate: -50%;
  background: var(--wood);
  color: var(--on-wood);
  font: 16px/24px var(--font-prose);
  pointer-events: none;
}
</style>
