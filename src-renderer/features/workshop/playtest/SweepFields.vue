<script setup lang="ts">
import { computed } from 'vue';
import { cellInWords } from '@shared/core/options';
import type { RuleSet } from '@shared/kit/rule-set';
import type { Design } from '@shared/workshop/playtest/design';
import { dialsOf, MOST_POINTS, usualSweep, valuesBetween } from '@shared/workshop/playtest/dials';
import NumberField from '../../../ui/NumberField.vue';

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

function pick(event: Event): void {
  const chosen = dials.value.find(({ id }) => id === (event.target as HTMLSelectElement).value);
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
    <select :value="dial?.id ?? ''" aria-label="What to turn" @change="pick">
      <option value="" disabled>An option, a stat or a unit’s size…</option>
      <optgroup v-for="[group, within] in Map.groupBy(dials, (it) => it.group)" :key="group" :label="group">
        <option v-for="{ id, option } in within" :key="id" :value="id">
          {{ group === 'Rules' ? option.label : `${group.replace(/^.*: /, '')}: ${option.label}` }}
        </option>
      </optgroup>
    </select>
  </label>
  <div v-if="range" class="span">
    <NumberField
      label="From"
      :value="span.from"
      :min="range.min"
      :max="range.max"
      :step="range.whole ? 1 : 0.05"
      @change="stretch({ from: $event })"
    />
    <NumberField
      label="To"
      :value="span.to"
      :min="range.min"
      :max="range.max"
      :step="range.whole ? 1 : 0.05"
      @change="stretch({ to: $event })"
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
