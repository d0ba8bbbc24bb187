<script setup lang="ts">
import { mark, MARK_KINDS, type Mark } from '@shared/campaign/tables';
import type { Effect } from '@shared/campaign/template/events';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { wordChoices } from '../../../ui/choices';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';

const { effect } = defineProps<{ effect: Effect }>();
const emit = defineEmits<{ change: [effect: Effect] }>();

const EFFECTS: { label: string; usual: Effect }[] = [
  { label: 'Nothing', usual: { kind: 'none' } },
  { label: 'Money won or lost', usual: { kind: 'gold', amount: 5 } },
  { label: 'A force sickens', usual: { kind: 'sickness', share: 0.15 } },
  { label: 'A force gains men', usual: { kind: 'volunteers', share: 0.3 } },
  { label: 'A force gains experience', usual: { kind: 'experience', amount: 1 } },
  { label: 'The fog lifts, or scouts go out', usual: { kind: 'spies' } },
  { label: 'A hero is marked', usual: { kind: 'mark', mark: mark('relic', 'An old sword', { prowess: 1 }) } },
  {
    label: 'A hero is haunted',
    usual: { kind: 'haunting', mark: mark('curse', 'Fear of the dark', { command: -1 }) },
  },
];
const KINDS = EFFECTS.map(({ label, usual }) => ({ value: usual.kind, label }));
const GIFTS = wordChoices(['command', 'prowess', 'hardiness']);

function pick(kind: Effect['kind']): void {
  emit('change', EFFECTS.find(({ usual }) => usual.kind === kind)?.usual ?? effect);
}

function setMark(fields: Partial<Mark>): void {
  if ('mark' in effect) emit('change', { ...effect, mark: { ...effect.mark, ...fields } });
}
</script>

<template>
  <ChoiceField label="Effect" :value="effect.kind" :choices="KINDS" @change="pick" />
  <NumberField
    v-if="effect.kind === 'gold'"
    label="Amount"
    :value="effect.amount"
    :min="-1000"
    :max="1000"
    @change="emit('change', { kind: 'gold', amount: $event })"
  />
  <NumberField
    v-else-if="effect.kind === 'experience'"
    label="For each unit"
    :value="effect.amount"
    :min="1"
    :max="100"
    @change="emit('change', { kind: 'experience', amount: $event })"
  />
  <NumberField
    v-else-if="effect.kind === 'sickness' || effect.kind === 'volunteers'"
    label="Share"
    suffix="%"
    :value="Math.round(effect.share * 100)"
    :max="100"
    @change="emit('change', { ...effect, share: $event / 100 })"
  />
  <template v-else-if="'mark' in effect">
    <TextField label="Name of the mark" :value="effect.mark.name" @change="setMark({ name: $event })" />
    <ChoiceField
      label="Kind"
      :value="effect.mark.kind"
      :choices="wordChoices(MARK_KINDS)"
      @change="setMark({ kind: $event })"
    />
    <NumberField
      v-for="{ value, label } in GIFTS"
      :key="value"
      :label
      :value="effect.mark[value]"
      :min="-6"
      :max="6"
      @change="setMark({ [value]: $event })"
    />
  </template>
</template>
