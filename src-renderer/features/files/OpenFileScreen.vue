<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { SANDFILE } from '@shared/api/files';
import type { ImportFile } from '@shared/api/imports';
import { counted } from '@shared/core/words';
import { ask } from '../../client/ask';
import { iconOf, nounOf, pathOf } from '../../items/items';
import { useAttempt } from '../../ui/attempt';
import ImportForm from './ImportForm.vue';
import { openImportScreen } from './open-import';
import { usePreview } from './preview';

const router = useRouter();
const { attempt, working, problem } = useAttempt();
const file = shallowRef<ImportFile | null>(null);
const reading = ref(false);
const preview = usePreview(file, [], problem, async (read) => {
  reading.value = true;
  try {
    if ((await ask('exchange.identify', read)) === 'whole') return await ask('exchange.preview', read);
    await openImportScreen(read, router);
    return null;
  } finally {
    reading.value = false;
  }
});

async function store(): Promise<void> {
  if (file.value) await router.push(pathOf((await ask('exchange.import', file.value)).item));
}
</script>

<template>
  <ImportForm
    v-model="file"
    title="Open a file"
    :accept="`.${SANDFILE},.yaml,.yml,.ros,.rosz,.json,.xlsx,.ods,.csv,.tsv,.txt`"
    invitation="Drop a file here"
    :help="`It can be a .${SANDFILE} from somebody’s Sandtable, a game that you have written, an army list, or a spreadsheet of results. You see what it holds before anything is stored.`"
    :problem
    @submit="attempt(store)"
  >
    <template #terms>
      <span class="grow" />
      <AppButton type="submit" primary :disabled="!preview || reading || working">
        Add to my library
      </AppButton>
    </template>
    <p v-if="reading" class="soft" role="status">Reading it, and checking every match and ledger…</p>
    <section v-else-if="preview" class="card stack" aria-label="Preview">
      <p><span class="chip gold">Preview</span> {{ nounOf(preview.item) }}</p>
      <h2 class="row"><component :is="iconOf(preview.item)" :size="22" />{{ preview.item.name }}</h2>
      <p>{{ preview.item.summary }}</p>
      <p v-if="preview.matches + preview.pictures > 0" class="soft">
        With {{ counted(preview.matches, 'replay') }} and {{ counted(preview.pictures, 'picture') }}.
      </p>
      <p v-if="preview.wasCalled && preview.item.kind === 'game'">
        You have another version of this game, which stays the current one. This one is added to its versions.
      </p>
      <p v-else-if="preview.wasCalled">Your own {{ preview.wasCalled }} is left as it is.</p>
    </section>
  </ImportForm>
</template>
