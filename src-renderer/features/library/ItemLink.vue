<script setup lang="ts">
import type { Item } from '@shared/api/library';
import { momentInWords } from '../../ui/dates';
import { iconOf, nounOf, pathOf } from './items';

defineProps<{ item: Item }>();
</script>

<template>
  <RouterLink :to="pathOf(item)" class="item">
    <span class="icon" :class="{ finished: item.finished }"><component :is="iconOf(item)" :size="19" /></span>
    <span class="grow">
      <strong class="clip">{{ item.name }}</strong>
      <span class="soft small clip">{{ item.summary }}</span>
    </span>
    <span class="when soft small">
      <span class="eyebrow">{{ nounOf(item) }}</span>{{ momentInWords(item.touchedAt) }}
    </span>
  </RouterLink>
</template>

<style scoped>
.item {
  display: flex;
  align-items: center;
  gap: 12px;
  min-width: 0;
}
.item:hover strong {
  color: var(--accent-ink);
}
.icon {
  display: grid;
  flex: none;
  place-content: center;
  width: 38px;
  height: 38px;
  border-radius: 50%;
  background: var(--accent);
  color: var(--on-accent);
}
.icon.finished {
  background: var(--gold-wash);
  color: var(--gold);
}
.clip {
  display: block;
}
.when {
  display: grid;
  justify-items: end;
  white-space: nowrap;
}
</style>
