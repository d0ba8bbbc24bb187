<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { computed, nextTick, ref } from 'vue';
import type { Field } from '@shared/core/fields';
import { cellInWords, isUsual, rangeInWords, readValue, type OptionValue } from '@shared/core/options';

/** One option that is no table of records. With `marked`, a value other than the default shows, and can be put back. */
const { option, value } = defineProps<{
  option: Field;
  value: OptionValue | undefined;
  marked?: boolean;
  terse?: boolean;
}>();
const emit = defineEmits<{ change: [value: OptionValue]; clear: [] }>();

const LONGEST_LIST = 13;
const fault = ref<string | null>(null);

/** The values to pick from, or null where there are too many and one is typed. */
const choices = computed((): readonly (string | number)[] | null => {
  if ('choices' in option) return option.choices.map((choice) => choice.value);
  if (option.kind !== 'number' || !option.whole || option.max - option.min >= LONGEST_LIST) return null;
  return [
    ...option.words,
    ...Array.from({ length: option.max - option.min + 1 }, (_, index) => option.min + index),
  ];
});
const range = computed(() =>
  option.kind === 'number' && !choices.value ? ` From ${option.min} to ${option.max}.` : '',
);

async function take(event: Event, face?: number): Promise<void> {
  const field = event.target as HTMLInputElement;
  if (option.blank && field.value === '') {
    fault.value = null;
    return emit('clear');
  }
  const typed =
    face !== undefined
      ? (value as string[]).with(face, field.value)
      : field.type === 'checkbox'
        ? field.checked
        : field.value;
  const read = readValue(option, typed);
  fault.value =
    read === undefined
      ? `${option.label} must be ${rangeInWords(option)}, so it stays at ${String(value ?? option.blank?.toLowerCase())}.`
      : null;
  if (read !== undefined) emit('change', read);
  await nextTick();
  if (face === undefined && field.type !== 'checkbox') field.value = String(value ?? '');
}
</script>

<template>
  <div class="option" :class="[option.kind, { changed: marked && !isUsual(option, value) }]">
    <span class="grow" :title="terse ? option.description + range : undefined">
      <strong>{{ option.label }}</strong>
      <small v-if="!terse" class="soft">{{ option.description }}{{ range }}</small>
    </span>
    <IconButton
      v-if="marked && option.default !== undefined && !isUsual(option, value)"
      class="soft"
      :icon="RotateCcw"
      :label="`Put back the usual: ${option.label}`"
      title="Put back the usual"
      @click="emit('change', option.default)"
    />
    <input
      v-if="option.kind === 'switch'"
      type="checkbox"
      :aria-label="option.label"
      :checked="value === true"
      @change="take"
    />
    <div v-else-if="option.kind === 'table'" class="faces thirds">
      <label v-for="(result, face) in value as string[]" :key="face" class="row figure">
        {{ face + 1 }}
        <select
          class="grow"
          :aria-label="`${option.label}: ${face + 1}`"
          :value="result"
          @change="take($event, face)"
        >
          <option v-for="choice in choices" :key="choice" :value="choice">
            {{ cellInWords(option, choice) }}
          </option>
        </select>
      </label>
    </div>
    <select v-else-if="choices" :aria-label="option.label" :value @change="take">
      <option v-for="choice in choices" :key="choice" :value="choice">
        {{ cellInWords(option, choice) }}
      </option>
    </select>
    <textarea
      v-else-if="option.kind === 'text'"
      rows="3"
      :aria-label="option.label"
      :maxlength="option.longest"
      :value="String(value)"
      @change="take"
    />
    <input
      v-else-if="option.kind === 'number'"
      :type="option.words.length > 0 ? 'text' : 'number'"
      class="typed"
      :aria-label="option.label"
      :min="option.min"
      :max="option.max"
      :step="option.whole ? 1 : 'any'"
      :placeholder="option.blank"
      :value
      @change="take"
    />
    <p v-if="fault" class="problem small" role="alert">{{ fault }}</p>
  </div>
</template>

<style scoped>
.option {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 10px;
  padding: 6px 0;
  border-top: 1px solid var(--line);
}
strong {
  display: block;
  font-size: 13px;
  font-weight: 600;
}
.changed strong {
  color: var(--gold);
}
.changed :is(select, .typed) {
  border-color: var(--gold);
  background: var(--gold-wash);
}
.option > select {
  max-width: 55%;
}
.typed {
  width: 76px;
}
.faces {
  gap: 6px 12px;
}
.faces,
textarea,
.problem {
  width: 100%;
}
</style>
