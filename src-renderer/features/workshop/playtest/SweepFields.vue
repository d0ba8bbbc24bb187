<script setup lang="ts">
import { computed } from 'vue';
import { cellInWords } from '@shared/core/options';
import { sentenceCase } from '@shared/core/words';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import type { Design } from '@shared/workshop/playtest/design';
import { dialsOf, MOST_POINTS, usualSweep, valuesBetween } from '@shared/workshop/playtest/dials';
import NumberField from '../../../ui/NumberField.vue';
import SelectMenu from '../../../ui/SelectMenu.vue';

const { rules, design } = defineProps<{ rules: RuleSet; design: Design }>();
const emit = defineEmits<{ change: [sweep: Design['sweep']] }>();

const dials = computed(() =>
  dialsOf(rules, design.a).filter(({ option }) => design.mode === 'sweep' || option.kind === 'number'),
);
const dial = computed(() => dials.value.find(({ id }) => id === design.sweep.dial));
const range = computed(() => (dial.value?.option.kind === 'number' ? dial.value.option : null));
const span = computed(() => {
  const { values } = design.sweep;
  return { from: Number(values[0]), to: Number(values.at(-1)), points: values.length };
});

const choices = computed(() =>
  dials.value.map(({ id, option: { label }, group }) => ({
    value: id,
    label: group === 'Rules' ? label : `${group.replace(/^.*: /, '')}: ${label}`,
    group,
  })),
);

function pick(picked: string): void {
  const chosen = dials.value.find(({ id }) => id === picked);
  if (chosen) emit('change', { dial: chosen.id, values: usualSweep(chosen) });
}

function stretch(change: Partial<typeof span.value>): void {
  const { from, to, points } = { ...span.value, points: Math.max(5, span.value.points), ...change };
  emit('change', {
    dial: design.sweep.dial,
    values: valuesBetween(from, to, points, range.value?.whole ?? true),
  });
}
</script>

<template>
  <label class="field">
    <span class="caption">What to turn</span>
    <SelectMenu
      label="What to turn"
      prompt="An option, a stat or a unit’s size…"
      :value="dial?.id"
      :choices
      @change="pick"
    />
  </label>
  <div v-if="range" class="span">
    <NumberField
      v-for="end in ['from', 'to'] as const"
      :key="end"
      :label="sentenceCase(end)"
      :value="span[end]"
      :min="range.min"
      :max="range.max"
      :step="range.whole ? 1 : 0.05"
      @change="stretch({ [end]: $event })"
    />
    <NumberField
      v-if="design.mode === 'sweep'"
      label="Values"
      :value="span.points"
      :min="2"
      :max="MOST_POINTS"
      @change="stretch({ points: $event })"
    />
  </div>
  <small v-if="dial" class="soft">
    It is now {{ cellInWords(dial.option, dial.value) }}.
    {{
      design.mode === 'sweep'
        ? `The sweep plays ${design.sweep.values.map((value) => cellInWords(dial!.option, value)).join(', ')}.`
        : 'The search tries both ends, and then halves the gap.'
    }}
  </small>
</template>

<style scoped>
.span {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 8px;
}
</style>
