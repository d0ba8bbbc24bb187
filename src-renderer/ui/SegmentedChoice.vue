<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue';

defineProps<{ label: string; choices: readonly { value: Value; label: string }[] }>();
const chosen = defineModel<Value | null>({ required: true });
const group = useId();
</script>

<template>
  <div class="segments" role="radiogroup" :aria-label="label">
    <label v-for="choice in choices" :key="choice.value">
      <input v-model="chosen" type="radio" :name="group" :value="choice.value" />
      {{ choice.label }}
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
  flex: none;
  flex-wrap: wrap;
  justify-self: start;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--sunken);
}
label {
  position: relative;
  padding: 4px 11px;
  border-radius: 5px;
  color: var(--ink-soft);
  font-size: 13px;
  font-weight: 550;
  white-space: nowrap;
}
input[type='radio'] {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
label:has(:checked) {
  background: var(--raised);
  color: var(--ink);
  box-shadow:
    var(--shadow),
    0 0 0 1px var(--line-strong);
}
label:has(:focus-visible) {
  outline: 2px solid var(--focus);
}
</style>
