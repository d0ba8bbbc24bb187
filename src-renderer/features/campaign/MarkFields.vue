<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { mark, MARK_KINDS, type Mark } from '@shared/campaign/tables';
import { wordChoices } from '../../ui/choices';
import SelectMenu from '../../ui/SelectMenu.vue';
import CountField from './CountField.vue';

/** With a `kind`, all the marks are of that one. */
const { kind, most = Infinity } = defineProps<{ kind?: Mark['kind']; most?: number }>();
const marks = defineModel<Mark[]>({ required: true });

const EFFECTS = ['command', 'prowess', 'hardiness', 'returns'] as const;

function change(index: number, fields: Partial<Mark>): void {
  marks.value = marks.value.map((old, at) => (at === index ? { ...old, ...fields } : old));
}
</script>

<template>
  <table v-if="marks.length > 0" class="table">
    <thead>
      <tr>
        <th :colspan="kind ? 1 : 2">{{ kind ? `${kind}s` : 'Marks' }}</th>
        <th v-for="effect in EFFECTS" :key="effect">{{ effect }}</th>
        <th title="He earns no more experience">Stunts</th>
        <th />
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in marks" :key="index">
        <td v-if="!kind">
          <SelectMenu
            class="compact"
            label="Kind of mark"
            :value="row.kind"
            :choices="wordChoices(MARK_KINDS)"
            @change="change(index, { kind: $event })"
          />
        </td>
        <td class="name">
          <input
            class="compact"
            aria-label="Name of the mark"
            maxlength="120"
            :value="row.name"
            @input="change(index, { name: ($event.target as HTMLInputElement).value })"
          />
        </td>
        <td v-for="effect in EFFECTS" :key="effect">
          <CountField
            :label="`${row.name} ${effect}`"
            :value="row[effect]"
            :min="-6"
            :max="6"
            @change="change(index, { [effect]: $event })"
          />
        </td>
        <td>
          <input
            type="checkbox"
            :aria-label="`${row.name} stunts him`"
            :checked="row.stunts"
            @change="change(index, { stunts: !row.stunts })"
          />
        </td>
        <td>
          <IconButton :icon="X" :label="`Remove ${row.name}`" @click="marks = marks.toSpliced(index, 1)" />
        </td>
      </tr>
    </tbody>
  </table>
  <div v-if="marks.length < most">
    <AppButton small :icon="Plus" @click="marks = [...marks, mark(kind ?? 'trait', '')]">
      Add a {{ kind ?? 'trait, wound, curse or relic' }}
    </AppButton>
  </div>
</template>

<style scoped>
.table :is(th, td) {
  padding: 2px 4px;
}
.name,
.name input {
  width: 100%;
}
</style>
