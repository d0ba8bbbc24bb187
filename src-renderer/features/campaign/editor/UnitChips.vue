<script setup lang="ts" generic="Unit extends Entry">
import { Crown, X } from '@lucide/vue';
import type { Entry } from '@shared/kit/armoury';

defineProps<{ units: readonly Unit[]; summary: (unit: Unit) => string; isHero: (unit: Unit) => boolean }>();
defineEmits<{ open: [index: number]; remove: [index: number] }>();
</script>

<template>
  <ul v-if="units.length > 0" class="row wrap gap-4">
    <li v-for="(entry, index) in units" :key="entry.id" class="row">
      <button type="button" class="clip hoverable" :title="summary(entry)" @click="$emit('open', index)">
        <Crown v-if="entry.hero || isHero(entry)" :size="13" /> {{ entry.name }}
      </button>
      <button
        type="button"
        class="soft hoverable"
        :aria-label="`Remove ${entry.name}`"
        @click="$emit('remove', index)"
      >
        <X :size="14" />
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  gap: 0;
  max-width: 100%;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
}
li button {
  padding: 3px 6px;
}
.clip svg {
  color: var(--gold);
}
</style>
