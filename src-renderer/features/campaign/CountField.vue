<script setup lang="ts">
import { useNotices } from '../../client/notices';
import NumberField from '../../ui/NumberField.vue';

/** A whole number in a table's cell, where the column's heading is its caption. */
const { min = 0, max = 1000 } = defineProps<{ label: string; value: number; min?: number; max?: number }>();
defineEmits<{ change: [value: number] }>();

const notices = useNotices();
</script>

<template>
  <NumberField
    class="count"
    :class="{ nil: value === 0 }"
    :label
    :value
    :min
    :max
    @change="$emit('change', $event)"
    @limited="notices.say(`${label}: the ${$event === max ? 'most' : 'least'} that it can be is ${$event}.`)"
  />
</template>

<style scoped>
.count {
  width: 58px;
}
.count :deep(.caption) {
  display: none;
}
.count :deep(input) {
  width: 100%;
  height: 28px;
  min-height: 0;
  padding: 0 2px 0 8px;
}
.nil :deep(input:not(:focus)) {
  border-color: var(--line);
  background: transparent;
  color: var(--ink-soft);
}
</style>
