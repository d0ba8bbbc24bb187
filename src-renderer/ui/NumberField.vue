<script setup lang="ts">
import { nextTick } from 'vue';
import { clamp } from '@shared/space/pose';

/** A number that is kept within its limits. Only a field with a `blank` may be left empty. */
const {
  min = 0,
  max,
  step = 1,
  ...props
} = defineProps<{
  label: string;
  value: number | null | undefined;
  min?: number;
  max: number;
  /** A step of 1 takes whole numbers only. */
  step?: number;
  suffix?: string;
  blank?: string;
}>();
const emit = defineEmits<{
  change: [value: number];
  'update:value': [value: number];
  clear: [];
  limited: [limit: number];
}>();

/** A parent may either bind `v-model:value` or listen for `change`. */
function take(value: number): void {
  emit('update:value', value);
  emit('change', value);
}

async function read(event: Event): Promise<void> {
  const field = event.target as HTMLInputElement;
  const typed = field.valueAsNumber;
  if (Number.isFinite(typed))
    take(clamp(step === 1 ? Math.round(typed) : Math.round(typed * 100) / 100, min, max) + 0);
  else if (props.blank) emit('clear');
  if (typed < min || typed > max) emit('limited', clamp(typed, min, max));
  await nextTick();
  field.value = String(props.value ?? '');
}
</script>

<template>
  <label class="number-field captioned">
    <span class="caption">{{ label }}</span>
    <span class="entry">
      <input type="number" :aria-label="label" :value :min :max :step :placeholder="blank" @change="read" />
      <span v-if="suffix && typeof value === 'number'" class="suffix soft">{{ suffix }}</span>
    </span>
  </label>
</template>

<style scoped>
.entry {
  position: relative;
}
input[type='number'] {
  width: 100%;
  padding-right: 3px;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
}
input::placeholder {
  font-weight: 400;
}
.suffix {
  position: absolute;
  top: 6px;
  right: 7px;
  font-size: 12.5px;
  line-height: 20px;
  pointer-events: none;
}
.entry:is(:hover, :focus-within) .suffix {
  right: 21px;
}
</style>
