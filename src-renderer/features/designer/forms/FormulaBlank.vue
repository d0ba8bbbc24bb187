<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import { inline } from '@shared/designer/document/layout';
import type { Plain } from '@shared/designer/document/values';
import type { FormulaField } from '@shared/designer/forms/form';
import { facesIn, readFormula } from '@shared/designer/forms/formulas';
import { settingAt } from '@shared/designer/forms/names';
import type { Phrase } from '@shared/designer/forms/outline';
import { useDesigner } from '../designer';
import FormulaEditor from './FormulaEditor.vue';
import PopoverBlank from './PopoverBlank.vue';

/** A formula in words, which opens to be changed. The game follows each key that leaves it sound. */
const props = defineProps<{
  phrase: Phrase;
  field: FormulaField;
  faulty: boolean;
  take: (value: Plain, merge: boolean) => boolean;
}>();
const { root } = useDesigner();
const [open, typed] = [ref(false), ref('')];
const setting = computed(() => settingAt({ root: root.value, path: props.phrase.path }));
const removal = computed(() => {
  const { clause, value } = props.phrase;
  return value === null ? undefined : clause.offer ? 'Take it out' : clause.blank && 'No condition';
});
let [original, hasChanged] = ['', false];

function hand(text: string): void {
  const { offer, blank, usual } = props.phrase.clause;
  if (text === '' && !offer && !blank && usual === undefined) return hand(original || '1');
  const faces = props.field.ofDice && text.includes(',') && facesIn(text);
  const value = text === '' ? null : /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : text === 'true' || text;
  if (hasChanged || text !== original) hasChanged = props.take(faces || value, hasChanged) || hasChanged;
}

watch(open, (isOpen) => {
  const { value, clause } = props.phrase;
  if (!isOpen) return hand(typed.value.trim());
  original = typed.value =
    value === null ? String(clause.usual ?? '') : typeof value === 'object' ? inline(value) : String(value);
  hasChanged = false;
});

watch(typed, (text) => {
  if (open.value && text.trim() && 'words' in readFormula(text.trim(), props.field, setting.value))
    hand(text.trim());
});

useEventListener('keydown', ({ key }) => open.value && key === 'Escape' && (typed.value = original), {
  capture: true,
});
</script>

<template>
  <PopoverBlank v-model:open="open" :phrase :faulty :words="phrase.words.length > 3">
    <FormulaEditor
      v-model="typed"
      :label="phrase.clause.label"
      :field
      :setting
      :removal
      @done="open = false"
    />
  </PopoverBlank>
</template>
