<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { InputOf } from '@shared/api';
import type { ImportFile } from '@shared/api/imports';
import type { Item } from '@shared/api/library';
import { readPurse } from '@shared/season/purse';
import { seasonSummary } from '@shared/season/running/summary';
import { tableOf } from '@shared/season/running/title';
import { ask } from '../../client/ask';
import { pathOf } from '../../items/items';
import { useAttempt } from '../../ui/attempt';
import ImportForm from '../files/ImportForm.vue';
import { usePreview } from '../files/preview';
import FactionTable from './FactionTable.vue';
import { changesOf, draftOf } from './regulations';
import ScoringFields from './ScoringFields.vue';
import StandingsTable from './StandingsTable.vue';

const router = useRouter();
const { query } = useRoute();
const { attempt, working, problem } = useAttempt();
const file = shallowRef<ImportFile | null>(null);
const seasons = shallowRef<Item[]>([]);
void ask('library.ofKinds', { kinds: ['season'] }).then((found) => (seasons.value = found));
/** The stored season that takes the results. With none, they make a new one. */
const into = ref(Number(query.into) || undefined);
const name = ref('');
const purse = ref('');
const races = ref<number | ''>('');
const scoring = ref(draftOf());
// A stored season keeps its own scoring, unless that is changed here.
watch(
  into,
  (id) =>
    attempt(
      async () =>
        (scoring.value = draftOf(id === undefined ? undefined : (await ask('season.open', { id })).season)),
    ),
  { immediate: true },
);
const preview = usePreview(
  file,
  [into, name, purse, races, () => JSON.stringify(scoring.value)],
  problem,
  (read) => ask('season.previewImport', request(read)),
);

function request(read: ImportFile): InputOf<'season.import'> {
  return {
    ...read,
    ...changesOf(scoring.value),
    name: name.value.trim() || read.fileName.replace(/\.\w+$/, '').slice(0, 120) || 'Results',
    into: into.value,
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
    accept=".xlsx,.ods,.csv,.tsv,.txt"
    invitation="Drop a spreadsheet here"
    help="It can be a list with the columns Race, Team and Place, or a grid with a row for each team and a column for each race. A place may be a word such as Wreck or DNF. You see the standings before anything is stored."
    kind="results"
    :problem
    :warnings="preview?.warnings"
    @submit="attempt(store)"
  >
    <template #terms>
      <label v-if="seasons.length > 0" class="field">
        <span>Into</span>
        <select v-model="into" class="into">
          <option :value="undefined">A new season</option>
          <option v-for="season in seasons" :key="season.id" :value="season.id">{{ season.name }}</option>
        </select>
      </label>
      <label v-if="into === undefined" class="field grow">
        <span>Name</span><input v-model="name" size="10" :placeholder="preview?.season.name" />
      </label>
      <label v-if="!scoring.lowPoint" class="field grow">
        <span>Purse</span
        ><input v-model="purse" size="10" :placeholder="preview?.season.races.at(-1)?.purse.join(', ')" />
      </label>
      <label class="field"
        ><span>Races in all</span
        ><input
          v-model.number="races"
          type="number"
          min="1"
          :placeholder="String(preview?.season.races.length ?? '')"
      /></label>
      <AppButton type="submit" primary :disabled="!preview || working">
        {{ into === undefined ? 'Import' : 'Add to the season' }}
      </AppButton>
    </template>
    <section v-if="file" class="card" aria-label="Scoring">
      <ScoringFields v-model="scoring" class="scoring" />
    </section>
    <section v-if="preview" class="card stack" aria-label="Preview">
      <p>
        <span class="chip gold">Preview</span> {{ seasonSummary(preview.season) }}.
        <span class="soft">{{ preview.readAs }}</span>
      </p>
      <StandingsTable :season="preview.season" :table="tableOf(preview.season)" />
    </section>
    <FactionTable v-if="preview" :season="preview.season" />
  </ImportForm>
</template>

<style scoped>
.scoring {
  max-width: 540px;
}
.into {
  max-width: 170px;
}
</style>
