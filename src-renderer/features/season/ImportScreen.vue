<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { InputOf } from '@shared/api';
import { readPurse } from '@shared/season/purse';
import { seasonSummary } from '@shared/season/summary';
import { tableOf } from '@shared/season/title';
import { ask } from '../../app/ask';
import { useAttempt } from '../../ui/attempt';
import ImportForm from '../../ui/ImportForm.vue';
import { usePreview, type ChosenFile } from '../../ui/preview';
import { pathOf } from '../library/items';
import StandingsTable from './StandingsTable.vue';

const router = useRouter();
const { into } = useRoute().query;
const { attempt, working, problem } = useAttempt();
const file = shallowRef<ChosenFile | null>(null);
const name = ref(typeof into === 'string' ? into : '');
/** The file's name stands for the season's, until the user types another. */
let suggested = '';
const purse = ref('');
const races = ref<number | ''>('');
const preview = usePreview(file, [name, purse, races], problem, (read) =>
  ask('season.previewImport', request(read)),
);

/** A season that is stored already has teams with careers. */
const adding = computed(() => preview.value?.teams.some(({ career }) => career !== null));

watch(file, (chosen) => {
  if (chosen && name.value === suggested) name.value = suggested = chosen.fileName.replace(/\.\w+$/, '');
});

function request(read: ChosenFile): InputOf<'season.import'> {
  return {
    ...read,
    name: name.value,
    purse: purse.value.trim() ? readPurse(purse.value) : undefined,
    races: races.value || undefined,
  };
}

async function store(): Promise<void> {
  if (file.value) await router.push(pathOf((await ask('season.import', request(file.value))).item));
}
</script>

<template>
  <ImportForm
    v-model="file"
    title="Import results"
    accept=".xlsx,.csv,.tsv,.txt"
    invitation="Drop a spreadsheet here"
    help="It can be a list with the columns Race, Team and Place, or a grid with a row for each team and a column for each race. A place may be a word such as Wreck or DNF. You see the standings before anything is stored."
    :problem="problem"
    @submit="attempt(store)"
  >
    <template #terms>
      <label class="field grow"><span>Season</span><input v-model="name" /></label>
      <label class="field grow"
        ><span>Purse</span><input v-model="purse" :placeholder="adding ? 'As in the calendar' : '20, 10, 5'"
      /></label>
      <label class="field"
        ><span>Races in all</span
        ><input
          v-model.number="races"
          type="number"
          min="1"
          :placeholder="String(preview?.races.length ?? '')"
      /></label>
      <button type="submit" class="button primary" :disabled="!preview || working">
        {{ adding ? 'Add to the season' : 'Import' }}
      </button>
    </template>
    <section v-if="preview" class="card stack" aria-label="Preview">
      <p><span class="chip gold">Preview</span> {{ seasonSummary(preview) }}.</p>
      <StandingsTable :season="preview" :table="tableOf(preview)" />
    </section>
  </ImportForm>
</template>
