<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { InputOf } from '@shared/api';
import { readPurse } from '@shared/season/purse';
import type { Season } from '@shared/season/season';
import { seasonSummary } from '@shared/season/summary';
import { tableOf } from '@shared/season/title';
import { ask } from '../../app/ask';
import { messageOf } from '../../app/notices';
import { useAttempt } from '../../ui/attempt';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import { pathOf } from '../library/items';
import StandingsTable from './StandingsTable.vue';

const router = useRouter();
const { into } = useRoute().query;
const { attempt, working, problem } = useAttempt();
const chooser = useTemplateRef('chooser');
const file = shallowRef<{ fileName: string; bytes: Uint8Array } | null>(null);
const name = ref(typeof into === 'string' ? into : '');
/** The file's name stands for the season's, until the user types another. */
let suggested = '';
const purse = ref('');
const races = ref<number | ''>('');
const preview = shallowRef<Season | null>(null);

/** A season that is stored already has teams with careers. */
const adding = computed(() => preview.value?.teams.some(({ career }) => career !== null));

async function take(files: FileList | null | undefined): Promise<void> {
  const chosen = files?.[0];
  if (!chosen) return;
  file.value = { fileName: chosen.name, bytes: await chosen.bytes() };
  if (name.value === suggested) name.value = suggested = chosen.name.replace(/\.\w+$/, '');
  // So that the same file can be chosen again once it has been mended.
  if (chooser.value) chooser.value.value = '';
}

function request(read: NonNullable<typeof file.value>): InputOf<'season.import'> {
  return {
    ...read,
    name: name.value,
    purse: purse.value.trim() ? readPurse(purse.value) : undefined,
    races: races.value || undefined,
  };
}

watch([file, name, purse, races], async ([read], _before, onCleanup) => {
  let current = true;
  onCleanup(() => (current = false));
  try {
    const season = read && (await ask('season.previewImport', request(read)));
    if (current) [preview.value, problem.value] = [season, null];
  } catch (error) {
    if (current) [preview.value, problem.value] = [null, messageOf(error)];
  }
});

async function store(): Promise<void> {
  if (file.value) await router.push(pathOf((await ask('season.import', request(file.value))).item));
}
</script>

<template>
  <PageFrame>
    <form
      class="stack"
      novalidate
      @submit.prevent="attempt(store)"
      @dragover.prevent
      @drop.prevent="take($event.dataTransfer?.files)"
    >
      <h1>Import results</h1>
      <input ref="chooser" hidden type="file" accept=".csv,.tsv,.txt" @change="take(chooser?.files)" />
      <EmptyState
        v-if="!file"
        :icon="FileUp"
        title="Drop a CSV file here"
        text="It can be a list with the columns Race, Team and Place, or a grid with a row for each team and a column for each race. A place may be a word such as Wreck or DNF. You see the standings before anything is stored."
      >
        <button type="button" class="button primary" @click="chooser?.click()">Choose a file…</button>
      </EmptyState>
      <template v-else>
        <div class="card row terms">
          <div class="field file">
            <span>File</span>
            <button type="button" class="button" title="Choose another file" @click="chooser?.click()">
              <FileUp :size="16" /><span class="clip">{{ file.fileName }}</span>
            </button>
          </div>
          <label class="field grow"><span>Season</span><input v-model="name" /></label>
          <label class="field grow"
            ><span>Purse</span
            ><input v-model="purse" :placeholder="adding ? 'As in the calendar' : '20, 10, 5'"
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
        </div>
        <p v-if="problem" class="problem" role="alert">{{ problem }} Nothing has been stored.</p>
        <section v-if="preview" class="card stack" aria-label="Preview">
          <p><span class="chip gold">Preview</span> {{ seasonSummary(preview) }}.</p>
          <StandingsTable :season="preview" :table="tableOf(preview)" />
        </section>
      </template>
    </form>
  </PageFrame>
</template>

<style scoped>
.terms {
  align-items: end;
  gap: 14px;
}
.file button {
  max-width: 240px;
}
</style>
