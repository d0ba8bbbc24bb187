<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue';
import { ref } from 'vue';
import type { ExportSubject, Print } from '@shared/api/files';
import type { OptionValues } from '@shared/core/options';
import type { Side } from '@shared/core/side';
import { ask } from '../../client/ask';
import { saveFile, usePaper } from '../../items/saving';
import { useAttempt } from '../../ui/attempt';
import ChoiceField from '../../ui/ChoiceField.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import PaperChoice from './PaperChoice.vue';

const {
  of,
  pages,
  options = {},
} = defineProps<{ of: ExportSubject; pages: Print[]; options?: OptionValues }>();
const emit = defineEmits<{ close: [] }>();

const PAGES: Record<Print, [title: string, about: string]> = {
  cards: ['Cards', 'One for each regiment and hero, eight to a sheet, the size of playing cards.'],
  'roster-sheet': ['Roster sheet', 'Every unit’s numbers, with boxes for its losses.'],
  reference: ['Quick reference', 'The rules on one page, with your house rules in them.'],
  briefing: ['Briefing', 'The map, the terms of victory and both armies.'],
};

const { attempt, working, problem } = useAttempt();
const paper = usePaper();
const product = ref(pages[0] ?? 'reference');
const readers = ref<Side[]>([]);
const side = ref<string | null>(null);

void attempt(async () => (readers.value = await ask('file.readers', { of, options })));

async function send(how: 'print' | 'save'): Promise<void> {
  const order = { of, product: product.value, paper: paper.value, options, side: side.value ?? undefined };
  if (how === 'print') await ask('file.print', order);
  else if (!(await saveFile({ ...order, format: 'pdf' }))) return;
  emit('close');
}
</script>

<template>
  <ModalDialog title="Print" :width="500" @close="emit('close')">
    <label v-for="page in pages" :key="page" class="row">
      <input v-if="pages.length > 1" v-model="product" type="radio" name="page" :value="page" />
      <span>
        <strong>{{ PAGES[page][0] }}</strong><br />
        <span class="soft small">{{ PAGES[page][1] }}</span>
      </span>
    </label>
    <ChoiceField
      v-if="readers.length > 0 && product !== 'reference'"
      v-model:value="side"
      label="Who will read it?"
      blank="Everybody, so leave the secrets out"
      :choices="readers.map(({ id, name }) => ({ value: id, label: `Only ${name}` }))"
      @clear="side = null"
    />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template #actions>
      <PaperChoice />
      <span class="grow" />
      <AppButton :icon="FileDown" :disabled="working" @click="attempt(() => send('save'))">
        Save as PDF…
      </AppButton>
      <AppButton primary :icon="Printer" :disabled="working" @click="attempt(() => send('print'))">
        Print…
      </AppButton>
    </template>
  </ModalDialog>
</template>
