<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Cell, Option, Records, Row } from '@shared/core/options';
import { columnsOf, rowInWords } from '@shared/workshop/changes';
import ModalDialog from './ModalDialog.vue';
import OptionField from './OptionField.vue';

/** `save` throws if the row will not do. */
const props = defineProps<{ table: Option & Records; row: Row; title: string; save: (row: Row) => void }>();
defineEmits<{ close: [] }>();

const draft = ref<Row>({ ...props.row });
const name = ref(props.row.name);
const typed = { draft, name };
const columns = computed(() =>
  columnsOf(props.table, draft.value).filter(([, it]) => it.kind !== 'choice' || it.choices.length > 1),
);

/** One choice can narrow the others, and what no longer applies goes back to its default. */
function set(key: string, value: Cell): void {
  const row: Record<string, Cell> = { ...draft.value, [key]: value };
  const open = new Map(columnsOf(props.table, row as Row));
  for (const [other, usual] of Object.entries(props.table.columns)) {
    const column = open.get(other);
    const fits = column && (column.kind !== 'choice' || column.choices.includes(String(row[other])));
    if (!fits && usual.default !== undefined) row[other] = usual.default as Cell;
  }
  draft.value = row as Row;
}
</script>

<template>
  <ModalDialog :typed :title :width="560" :submit="() => save({ ...draft, name })" @close="$emit('close')">
    <label class="field"
      ><span>Name</span
      ><input v-model="name" maxlength="60" placeholder="As the log and the cards will show it"
    /></label>
    <div>
      <OptionField
        v-for="[key, column] in columns"
        :key
        :option="column"
        :value="draft[key]"
        @change="set(key, $event as Cell)"
      />
    </div>
    <p v-if="table.inWords && !columns.some(([, { kind }]) => kind === 'text')" class="caution" role="status">
      {{ rowInWords(table, draft) }}
    </p>
  </ModalDialog>
</template>
