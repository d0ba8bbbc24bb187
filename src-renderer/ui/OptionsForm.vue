<script setup lang="ts">
import { computed } from 'vue';
import type { Option, OptionValue, OptionValues } from '@shared/core/options';
import type { RuleSet } from '@shared/core/rule-set';
import { sentenceCase } from '@shared/core/words';
import SegmentedChoice from './SegmentedChoice.vue';

/** `main` are the options always in view. The model holds only what has been set. */
const { rules, main = [] } = defineProps<{
  rules: Pick<RuleSet, 'options' | 'presets'>;
  main?: readonly string[];
}>();
const values = defineModel<OptionValues>({ required: true });

const groups = computed(() => {
  const all = Object.entries(rules.options);
  return [all.filter(([name]) => main.includes(name)), all.filter(([name]) => !main.includes(name))];
});

function valueOf(name: string): OptionValue | undefined {
  return values.value[name] ?? rules.options[name]?.default;
}

function set(name: string, event: Event, row?: number): void {
  const field = event.target as HTMLInputElement;
  const rows = valueOf(name);
  const text = field.value !== '' && Number.isFinite(Number(field.value)) ? Number(field.value) : field.value;
  const value = Array.isArray(rows)
    ? rows.with(row ?? 0, field.value)
    : field.type === 'checkbox'
      ? field.checked
      : text;
  values.value = { ...values.value, [name]: value };
}

const LONGEST_LIST = 13;

/** The values to pick from, or null where there are too many and a number is typed. */
function choicesOf(option: Option): readonly (string | number)[] | null {
  if (option.kind === 'choice' || option.kind === 'table') return option.choices;
  if (option.kind !== 'number' || !option.whole || option.max - option.min >= LONGEST_LIST) return null;
  return [
    ...option.words,
    ...Array.from({ length: option.max - option.min + 1 }, (_, index) => option.min + index),
  ];
}

function inWords(choice: string | number): string {
  return /\d/.test(String(choice)) ? String(choice) : sentenceCase(String(choice).replaceAll('-', ' '));
}

const preset = computed({
  get: () =>
    rules.presets?.find(({ options }) =>
      Object.entries(options).every(([name, value]) => valueOf(name) === value),
    )?.id ?? null,
  set: (id) =>
    (values.value = { ...values.value, ...rules.presets?.find((known) => known.id === id)?.options }),
});
</script>

<template>
  <div class="stack">
    <div v-if="rules.presets" class="field">
      <SegmentedChoice
        v-model="preset"
        label="Preset"
        :choices="rules.presets.map(({ id, name }) => ({ value: id, label: name }))"
      />
      <small class="soft">{{
        rules.presets.find(({ id }) => id === preset)?.description ?? 'Your own mix of rules.'
      }}</small>
    </div>
    <component
      :is="index === 0 ? 'div' : 'details'"
      v-for="(group, index) in groups"
      v-show="group.length > 0"
      :key="index"
    >
      <summary v-if="index > 0" class="link">
        {{ main.length > 0 ? 'More rule options' : 'Rule options' }}
      </summary>
      <div v-for="[name, option] in group" :key="name" class="option" :class="option.kind">
        <span class="grow">
          <strong>{{ option.label }}</strong>
          <small class="soft"
            >{{ option.description }}
            {{
              option.kind === 'number' && !choicesOf(option) ? `From ${option.min} to ${option.max}.` : ''
            }}</small
          >
        </span>
        <input
          v-if="option.kind === 'switch'"
          type="checkbox"
          :aria-label="option.label"
          :checked="valueOf(name) === true"
          @change="set(name, $event)"
        />
        <div v-else-if="option.kind === 'table'" class="faces">
          <label v-for="(result, row) in valueOf(name) as string[]" :key="row" class="row figure">
            {{ row + 1 }}
            <select class="grow" :value="result" @change="set(name, $event, row)">
              <option v-for="choice in option.choices" :key="choice" :value="choice">
                {{ inWords(choice) }}
              </option>
            </select>
          </label>
        </div>
        <select
          v-else-if="choicesOf(option)"
          :aria-label="option.label"
          :value="valueOf(name)"
          @change="set(name, $event)"
        >
          <option v-for="choice in choicesOf(option)" :key="choice" :value="choice">
            {{ inWords(choice) }}
          </option>
        </select>
        <input
          v-else-if="option.kind === 'number'"
          type="number"
          :aria-label="option.label"
          :min="option.min"
          :max="option.max"
          :step="option.whole ? 1 : 0.05"
          :value="valueOf(name)"
          @change="set(name, $event)"
        />
      </div>
    </component>
  </div>
</template>

<style scoped>
.option {
  display: flex;
  align-items: center;
  gap: 6px 16px;
  padding: 7px 0;
  border-top: 1px solid var(--line);
}
.option.table {
  flex-wrap: wrap;
}
strong {
  display: block;
  font-size: 13px;
  font-weight: 600;
}
summary {
  margin-bottom: 6px;
  cursor: pointer;
}
.faces {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
  gap: 6px 12px;
  width: 100%;
}
</style>
