<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { InputOf } from '@shared/api';
import type { ImportFile } from '@shared/api/imports';
import { rosterInWords } from '@shared/rosters/foreign-roster';
import { ask } from '../../client/ask';
import { pathOf } from '../../items/items';
import { useAttempt } from '../../ui/attempt';
import ImportForm from '../files/ImportForm.vue';
import { usePreview } from '../files/preview';
import RosterTable from './RosterTable.vue';

const router = useRouter();
const { attempt, working, problem } = useAttempt();
const file = shallowRef<ImportFile | null>(null);
const name = ref('');
const asNew = ref(false);
watch(
  () => file.value?.bytes,
  () => (asNew.value = false),
);
const preview = usePreview(file, [name, asNew], problem, (read) => ask('roster.preview', request(read)));

function request(read: ImportFile): InputOf<'roster.import'> {
  return { ...read, name: name.value.trim() || undefined, asNew: asNew.value };
}

async function store(): Promise<void> {
  if (file.value) await router.push(pathOf((await ask('roster.import', request(file.value))).item));
}
</script>

<template>
  <ImportForm
    v-model="file"
    title="Import a roster"
    accept=".ros,.rosz,.json,.xlsx,.ods,.csv,.tsv,.txt"
    invitation="Drop an army list here"
    help="It can come from BattleScribe (.ros or .rosz) or New Recruit (.json), for any game, from a spreadsheet with the columns Unit, Models and Points, or be a list in plain text. You see its units before anything is stored."
    kind="roster"
    :problem
    :warnings="preview?.notes"
    @submit="attempt(store)"
  >
    <template #terms>
      <label class="field grow"><span>Name</span><input v-model="name" :placeholder="preview?.name" /></label>
      <AppButton type="submit" primary :disabled="!preview || working">
        {{ preview?.differences ? 'Revise the roster' : 'Import' }}
      </AppButton>
    </template>
    <section v-if="preview?.differences" class="card stack" aria-label="Differences">
      <h2>Against your stored {{ preview.name }}</h2>
      <p v-if="preview.differences.length === 0">Nothing has changed.</p>
      <ul v-else>
        <li v-for="(line, index) in preview.differences" :key="index">{{ line }}</li>
      </ul>
      <p><AppButton small @click="asNew = true">Keep both lists instead</AppButton></p>
    </section>
    <section v-if="preview" class="card stack" aria-label="Preview">
      <p>
        <span class="chip gold">Preview</span> {{ rosterInWords(preview.roster) }}.
        <span class="soft">{{ preview.roster.gameSystem }}</span>
      </p>
      <RosterTable :roster="preview.roster" />
    </section>
  </ImportForm>
</template>

<style scoped>
ul {
  padding-left: 1.2em;
  list-style: disc;
}
</style>
