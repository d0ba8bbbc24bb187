<script setup lang="ts">
import { computed } from 'vue';
import { Refused } from '@shared/core/refusal';
import { isWithin, type Plain } from '@shared/designer/document/values';
import { withClause, withGameName } from '@shared/designer/forms/changing';
import { namesOf } from '@shared/designer/forms/names';
import { choiceOf, type Part, type Phrase } from '@shared/designer/forms/outline';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { useDesigner } from '../designer';
import FormulaBlank from './FormulaBlank.vue';
import NamesBlank from './NamesBlank.vue';
import TypedText from './TypedText.vue';

/** The control for one value of a sentence. */
const props = defineProps<{ part: Part; phrase: Phrase; label?: string }>();
const { apply, reading, history } = useDesigner();
const field = computed(() => props.phrase.clause.field);
const name = computed(() => props.label ?? props.phrase.clause.label);
const faulty = computed(() => reading.value.faults.some(({ path }) => isWithin(path, props.phrase.path)));

/** The choices of a menu, with the file's own value among them even if it is none of them. */
const menu = computed(() => {
  const { clause, value, words } = props.phrase;
  const known =
    field.value.kind === 'choice'
      ? field.value.choices
      : field.value.kind === 'names' && field.value.one
        ? [
            ...(clause.blank ? [[null, clause.blank] as const] : []),
            ...(field.value.among ?? namesOf(field.value.of, props.part)).map(
              (it) => [it, `“${it}”`] as const,
            ),
          ]
        : null;
  if (!known) return null;
  const at = known.findIndex(
    ([it]) => it === (choiceOf(clause, value)?.[0] ?? value ?? clause.usual ?? null),
  );
  return {
    known,
    at: at < 0 ? null : at,
    prompt: at < 0 ? words : '',
    choices: known.map(([, label], index) => ({ value: index, label })),
  };
});

function take(value: Plain, merge?: boolean): boolean {
  return apply((text) => withClause(text, props.part, props.phrase.clause, value), merge);
}

function takeText(typed: string, merge: boolean): boolean {
  const text = typed.trim();
  if (text === '' && !('saying' in field.value))
    throw new Refused('empty', `${name.value} cannot be left empty.`);
  const isUntried = props.phrase.path.join() === 'name' && history.value?.versions.length === 0;
  return isUntried
    ? apply((file) => withGameName(file, text, history.value?.takenIds ?? []), merge)
    : take(text, merge);
}

function takeWords(typed: string): boolean {
  const items = typed
    .split(',')
    .map((item) => item.split('+').flatMap((word) => word.trim() || []))
    .filter((words) => words.length > 0);
  if (items.length < 2)
    throw new Refused('too-few', `${name.value} have to be two or more, with commas between.`);
  return take(items.map((words) => (words.length === 1 ? (words[0] ?? '') : words)));
}

function takeNumber(typed: string, merge: boolean): boolean {
  if (field.value.kind !== 'number') return false;
  const { min, max, fractions, percent } = field.value;
  const number = /^\s*[+-]?(\d+([.,]\d*)?|[.,]\d+)\s*$/.test(typed) ? Number(typed.replace(',', '.')) : NaN;
  if (number >= min && number <= max && (fractions || Number.isInteger(number)))
    return take(percent ? number / 100 : number, merge);
  const range = min < 0 ? '' : ` from ${min} to ${max.toLocaleString('en')}`;
  throw new Refused('bad-number', `${name.value} has to be a ${fractions ? '' : 'whole '}number${range}.`);
}
</script>

<template>
  <SelectMenu
    v-if="menu"
    class="designer-blank"
    :class="{ faulty }"
    :label="name"
    :value="menu.at"
    :choices="menu.choices"
    :prompt="menu.prompt"
    reverts
    @change="(at) => take(menu?.known[at]?.[0] ?? null)"
  />
  <TypedText
    v-else-if="field.kind === 'number'"
    class="designer-blank figure"
    :class="{ faulty }"
    :aria-label="name"
    inputmode="decimal"
    :value="phrase.words"
    :take="takeNumber"
    live
  />
  <TypedText
    v-else-if="field.kind === 'text'"
    class="designer-blank words"
    :class="{ faulty }"
    :aria-label="name"
    :maxlength="field.longest"
    :placeholder="field.saying && 'nothing'"
    :value="phrase.words"
    :take="takeText"
    live
  />
  <TypedText
    v-else-if="field.kind === 'words'"
    class="designer-blank words"
    :class="{ faulty }"
    :aria-label="name"
    :value="phrase.words"
    :take="takeWords"
  />
  <NamesBlank v-else-if="field.kind === 'names'" :phrase :field :faulty :take />
  <FormulaBlank v-else-if="field.kind !== 'choice'" :phrase :field :faulty :take />
</template>
