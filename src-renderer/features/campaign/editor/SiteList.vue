<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { usePlanEditor } from './plan-editor';

defineProps<{ label: string; sites: readonly { id: string; title: string; text: string }[] }>();
const { choose } = usePlanEditor();
</script>

<template>
  <ul :aria-label="label">
    <li v-for="{ id, title, text } in sites" :key="id">
      <button type="button" class="row" @click="choose(id)">
        <span class="grow">
          <strong class="clip">{{ title }}</strong>
          <span class="soft small clip">{{ text }}</span>
        </span>
        <ChevronRight :size="16" class="soft" />
      </button>
    </li>
  </ul>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line);
}
button {
  width: 100%;
  padding: 5px 6px;
  line-height: 1.3;
}
button:hover {
  background: var(--gold-wash);
}
.clip {
  display: block;
}
</style>
