<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useId, useTemplateRef, watch } from 'vue';
import type { FormulaField } from '@shared/designer/forms/form';
import { completionsOf, readFormula, type Suggestion } from '@shared/designer/forms/formulas';
import type { Setting } from '@shared/engine/file/scope';

/** A formula is picked from a list, or typed, and the list then offers what could finish it. */
const { field, setting } = defineProps<{
  label: string;
  field: FormulaField;
  setting: Setting;
  removal?: string | undefined;
}>();
const typed = defineModel<string>({ required: true });
const emit = defineEmits<{ done: [] }>();
const [input, list] = [useTemplateRef('input'), useId()];

/** Until he types, whatever he picks takes the place of the whole formula. */
const isFresh = ref(true);
const marked = ref(-1);
const read = computed(() => (typed.value.trim() ? readFormula(typed.value.trim(), field, setting) : null));
const isSound = computed(() => read.value !== null && 'words' in read.value);
const offered = computed(() => completionsOf(isFresh.value ? '' : typed.value, field, setting));
const canJoin = computed(() => field.kind === 'condition' && isSound.value && typed.value !== 'true');

async function write(text: string, selected: number = 0): Promise<void> {
  [typed.value, isFresh.value, marked.value] = [text, false, -1];
  await nextTick();
  input.value?.focus();
  input.value?.setSelectionRange(text.length - selected, text.length);
}

/** The number that ends a comparison is only an example, so it is left ready to be typed over. */
function pick({ text }: Suggestion): void {
  const example = /[<>=] (\d+)$/.exec(text)?.[1];
  void write(typed.value.slice(0, offered.value.from) + text, example?.length);
  if (!example) void nextTick(() => emit('done'));
}

function enter(): void {
  const { suggestions } = offered.value;
  const chosen = suggestions[marked.value] ?? (read.value && !isSound.value ? suggestions[0] : undefined);
  if (chosen) pick(chosen);
  else emit('done');
}

function step(by: number): void {
  marked.value = Math.max(0, Math.min(offered.value.suggestions.length - 1, marked.value + by));
}

watch(marked, (at) => document.getElementById(`${list}-${at}`)?.scrollIntoView({ block: 'nearest' }));
onMounted(() => input.value?.select());
</script>

<template>
  <div class="editor stack gap-6">
    <input
      ref="input"
      :value="typed"
      role="combobox"
      aria-expanded="true"
      aria-autocomplete="list"
      :aria-label="label"
      :aria-controls="list"
      :aria-activedescendant="marked < 0 ? undefined : `${list}-${marked}`"
      :placeholder="
        field.kind === 'amount' ? 'Type a number, or pick below' : 'Pick below, or type a few words'
      "
      maxlength="1000"
      @input="[typed, isFresh, marked] = [($event.target as HTMLInputElement).value, false, -1]"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.enter.prevent="enter"
    />
    <p v-if="read && 'words' in read" class="small soft" role="status">Reads as: {{ read.words }}</p>
    <p v-else-if="read && (isFresh || offered.suggestions.length === 0)" class="problem small" role="status">
      {{ read.fault }}
    </p>
    <ul
      v-show="offered.suggestions.length > 0"
      :id="list"
      class="scrolls"
      role="listbox"
      aria-label="Choices"
    >
      <li
        v-for="(suggestion, at) in offered.suggestions"
        :id="`${list}-${at}`"
        :key="suggestion.text"
        class="row hoverable"
        role="option"
        :aria-selected="at === marked"
        @mousedown.prevent
        @click="pick(suggestion)"
      >
        <span class="grow">{{ suggestion.words }}</span>
        <code v-if="suggestion.text !== suggestion.words" class="soft clip">{{ suggestion.text }}</code>
      </li>
    </ul>
    <div class="row gap-4">
      <template v-if="canJoin">
        <AppButton v-for="word in ['and', 'or']" :key="word" small @click="write(`${typed.trim()} ${word} `)"
          >{{ word }}…</AppButton
        >
      </template>
      <span class="grow" />
      <AppButton v-if="removal" small quiet @click="write('').then(() => emit('done'))">{{
        removal
      }}</AppButton>
      <AppButton small primary @click="emit('done')">Done</AppButton>
    </div>
  </div>
</template>

<style scoped>
.editor {
  width: 420px;
  overflow-wrap: anywhere;
}
ul {
  max-height: clamp(60px, calc(var(--reka-popover-content-available-height) - 150px), 230px);
}
li {
  padding: 3px 8px;
  cursor: pointer;
}
li[aria-selected='true'] {
  background: var(--gold-wash);
}
code {
  max-width: 40%;
  font-size: 11.5px;
}
</style>
