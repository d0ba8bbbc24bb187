<script setup lang="ts">
import { computed } from 'vue';
import { columnName, ROLES, type ColumnsView, type SheetKind } from '@shared/api/imports';
import { counted } from '@shared/core/words';
import { labelledChoices } from '../../ui/choices';
import SelectMenu from '../../ui/SelectMenu.vue';

/** The top of a file, with each column's role over its heading. The model holds the roles that the user has chosen. */
const { view, kind } = defineProps<{ view: ColumnsView; kind: SheetKind }>();
const chosen = defineModel<Record<string, string> | undefined>({ required: true });

const columns = computed(() =>
  view.roles
    .map((role, at) => ({ role, at, heading: view.header.cells[at] ?? '' }))
    .filter(({ at, heading }) => heading || view.rows.some(({ cells }) => cells[at])),
);
</script>

<template>
  <section class="card stack gap-8" aria-label="Columns">
    <div class="row">
      <h2>What each column holds</h2>
      <span class="soft small grow">Change any that is wrong.</span>
      <AppButton v-if="chosen" quiet small @click="chosen = undefined">Guess again</AppButton>
    </div>
    <div class="scroller" tabindex="0" role="group" aria-label="The top of the file">
      <table>
        <thead>
          <tr>
            <td />
            <td v-for="{ role, at, heading } in columns" :key="at" class="role">
              <SelectMenu
                :class="{ used: role !== 'ignore' }"
                :label="`Role of ${heading || columnName(at)}`"
                :value="role"
                :choices="labelledChoices<string>(ROLES[kind])"
                @change="chosen = { ...chosen, [columnName(at)]: $event }"
              />
            </td>
          </tr>
          <tr>
            <td class="line">{{ view.header.line }}</td>
            <th v-for="{ role, at, heading } in columns" :key="at" :class="role">{{ heading }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ line, cells } in view.rows" :key="line">
            <td class="line">{{ line }}</td>
            <td v-for="{ role, at } in columns" :key="at" :class="{ ignore: role === 'ignore' }">
              {{ cells[at] }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="view.more > 0" class="soft small">And {{ counted(view.more, 'more row') }}.</p>
  </section>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}
table {
  border-collapse: collapse;
  font-size: 13px;
  font-variant-numeric: tabular-nums;
}
:is(th, td) {
  max-width: 220px;
  padding: 2px 8px;
  overflow: hidden;
  border: 1px solid var(--line);
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
th {
  background: var(--sunken);
}
thead tr:first-child td {
  padding: 3px 3px 6px;
  border: 0;
}
select {
  min-width: 100%;
  padding-block: 3px;
  field-sizing: content;
}
select.used {
  background-color: var(--gold-wash);
  font-weight: 600;
}
.line {
  border: 0;
  color: var(--ink-soft);
  font-size: 11px;
  text-align: right;
}
.ignore {
  color: var(--ink-soft);
  font-style: italic;
}
</style>
