<script setup lang="ts">
import { StickyNote } from '@lucide/vue';
import { computed } from 'vue';
import { ANY, remindersIn } from '@shared/core/rules/house-rules';
import { useOptionsInForce } from '../rulebook/in-force';
import { useMatch } from './match-store';

const store = useMatch();
const options = useOptionsInForce();
const all = computed(() => remindersIn(options.value));
const due = computed(() => all.value.filter(({ phase }) => [ANY, store.prompt?.phase].includes(phase)));
</script>

<template>
  <ul v-if="due.length > 0" class="reminders" aria-label="House rules to remember">
    <li v-for="{ id, name, text } in due" :key="id">
      <StickyNote :size="14" /> <strong>{{ name }}.</strong> {{ text }}
    </li>
  </ul>
</template>

<style scoped>
.reminders {
  flex: none;
  max-height: 96px;
  padding: 5px 12px;
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  background: var(--gold-wash);
  font-size: 12.5px;
  overflow-wrap: anywhere;
}
</style>
