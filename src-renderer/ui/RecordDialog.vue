<script setup lang="ts">
import { computed, ref } from 'vue';
import { fieldsOf, type RecordsField } from '@shared/core/fields';
import type { Cell, Row } from '@shared/core/options';
import { columnsOf, rowInWords } from '@shared/workshop/changes';
import ModalDialog from './ModalDialog.vue';
import OptionField from './OptionField.vue';

/** `save` throws if the row will not do. */
const props = defineProps<{ table: RecordsField; row: Row; title: string; save: (row: Row) => void }>();

const draft = ref<Row>({ ...props.row });
const name = ref(props.row.name);
const typed = { draft, name };
const columns = computed(() =>
  columnsOf(props.table, draft.value).filter((it) => it.kind !== 'choice' || it.choices.length > 1),
);

/** One choice can narrow the others, and what no longer applies goes back to its default. */
function set(key: string, value: Cell): void {
  const row: Record<string, Cell> = { ...draft.value, [key]: value };
  const open = props.table.columnsFor?.(row as Row) ?? props.table.columns;
  for (const { key: other, default: usual } of fieldsOf(props.table.columns))
    if (!open[other]?.safeParse(row[other]).success && usual !== undefined) row[other] = usual as Cell;
  draft.value = row as Row;
}
</script>

<template>
  <ModalDialog :typed :title :width="560" :submit="() => save({ ...draft, name })">
    <label class="field"
      ><span>Name</span
      ><input v-model="name" maxlength="60" placeholder="As the log and the cards will show it"
    /></label>
    <div>
      <OptionField
        v-for="column in columns"
        :key="column.key"
        :option="column"
        :value="draft[column.key]"
        @change="set(column.key, $event as Cell)"
      />
    </div>
    <p v-if="table.inWords && !columns.some(({ kind }) => kind === 'text')" class="caution" role="status">
      {{ rowInWords(table, draft) }}
    </p>
  </ModalDialog>
</template>
