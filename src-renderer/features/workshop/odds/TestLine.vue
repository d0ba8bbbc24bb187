<script setup lang="ts">
import { computed } from 'vue';
import { fieldsOf } from '@shared/core/fields';
import { keyInWords, percent } from '@shared/core/words';
import { useCatalog } from '../../../client/catalog';
import OptionField from '../../../ui/OptionField.vue';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import HouseRulesPicker from './HouseRulesPicker.vue';
import type { LabLine, LabQuestion } from './lab-store';

type Asked = Extract<LabQuestion, { test: string }>;
const { question, line } = defineProps<{ line: LabLine; question: Asked }>();
const emit = defineEmits<{ change: [question: Asked] }>();

const catalog = useCatalog();
const test = computed(() => catalog.test(question.test));
const rules = computed(() => catalog.testWithRules(question.test).rules);
/** Outcomes that are words have no place on the chart, and yes or no is clearer in words. */
const worded = computed(() => line.odds?.outcomes.filter(({ outcome }) => typeof outcome !== 'number') ?? []);

function clear(name: string): void {
  const kept = Object.entries(question.parameters).filter(([key]) => key !== name);
  emit('change', { ...question, parameters: Object.fromEntries(kept) });
}
</script>

<template>
  <div class="row">
    <strong class="grow"
      >{{ rules.name }}: {{ keyInWords(question.test.split('.')[1] ?? '').toLowerCase() }}</strong
    >
    <slot />
  </div>
  <small class="soft">{{ test.description }}</small>
  <div>
    <OptionField
      v-for="option in fieldsOf(test.parameters).filter(({ unlisted }) => !unlisted)"
      :key="option.key"
      :option
      :value="question.parameters[option.key]"
      terse
      @change="emit('change', { ...question, parameters: { ...question.parameters, [option.key]: $event } })"
      @clear="clear(option.key)"
    />
  </div>
  <HouseRulesPicker
    :rules="rules.id"
    :model-value="question.options"
    @update:model-value="emit('change', { ...question, options: $event })"
  />
  <SegmentedChoice
    v-if="line.fields.length > 1"
    label="Outcome shown"
    :model-value="question.field ?? line.fields[0] ?? null"
    :choices="line.fields.map((value) => ({ value, label: keyInWords(value) }))"
    @update:model-value="emit('change', { ...question, field: $event })"
  />
  <p v-if="line.problem" class="problem small" role="alert">{{ line.problem.text }}</p>
  <div v-for="{ outcome, chance, probability } in worded" :key="String(outcome)" class="outcome small figure">
    <span>{{
      typeof outcome === 'boolean'
        ? `${keyInWords(question.field ?? line.fields[0] ?? '')}: ${outcome ? 'yes' : 'no'}`
        : keyInWords(String(outcome))
    }}</span>
    <span><span class="fill" :style="{ width: `${100 * chance}%`, background: line.colour }" /></span>
    <span class="soft clip" :title="probability">{{ probability }}</span>
    <b>{{ percent(chance) }}</b>
  </div>
</template>

<style scoped>
.outcome {
  display: grid;
  grid-template-columns: 100px minmax(0, 1fr) 70px 36px;
  align-items: center;
  gap: 6px;
}
.outcome > :nth-child(n + 3) {
  text-align: right;
}
.fill {
  display: block;
  height: 10px;
  border-radius: 2px;
}
</style>
