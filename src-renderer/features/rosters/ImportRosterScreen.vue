<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { InputOf } from '@shared/api';
import type { RosterPreview } from '@shared/api/rosters';
import { rosterInWords } from '@shared/rosters/foreign-roster';
import { ask } from '../../app/ask';
import { messageOf } from '../../app/notices';
import { useAttempt } from '../../ui/attempt';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import { pathOf } from '../library/items';
import RosterTable from './RosterTable.vue';

const router = useRouter();
const { attempt, working, problem } = useAttempt();
const chooser = useTemplateRef('chooser');
const file = shallowRef<{ fileName: string; bytes: Uint8Array } | null>(null);
const name = ref('');
const preview = shallowRef<RosterPreview | null>(null);

async function take(files: FileList | null | undefined): Promise<void> {
  const chosen = files?.[0];
  if (!chosen) return;
  file.value = { fileName: chosen.name, bytes: await chosen.bytes() };
  // So that the same file can be chosen again once it has been mended.
  if (chooser.value) chooser.value.value = '';
}

function request(read: NonNullable<typeof file.value>): InputOf<'roster.import'> {
  return { ...read, name: name.value.trim() || undefined };
}

watch([file, name], async ([read], _before, onCleanup) => {
  let current = true;
  onCleanup(() => (current = false));
  try {
    const found = read && (await ask('roster.preview', request(read)));
    if (current) [preview.value, problem.value] = [found, null];
  } catch (error) {
    if (current) [preview.value, problem.value] = [null, messageOf(error)];
  }
});

async function store(): Promise<void> {
  if (file.value) await router.push(pathOf((await ask('roster.import', request(file.value))).item));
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
      <h1>Import a roster</h1>
      <input ref="chooser" hidden type="file" accept=".ros,.rosz,.json" @change="take(chooser?.files)" />
      <EmptyState
        v-if="!file"
        :icon="FileUp"
        title="Drop an army list here"
        text="It can come from BattleScribe (.ros or .rosz) or New Recruit (.json), for any game. You see its units before anything is stored."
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
          <label class="field grow"
            ><span>Name</span><input v-model="name" :placeholder="preview?.name"
          /></label>
          <button type="submit" class="button primary" :disabled="!preview || working">
            {{ preview?.differences ? 'Revise the roster' : 'Import' }}
          </button>
        </div>
        <p v-if="problem" class="problem" role="alert">{{ problem }} Nothing has been stored.</p>
        <section v-if="preview?.differences" class="card stack" aria-label="Differences">
          <h2>Against your stored {{ preview.name }}</h2>
          <p v-if="preview.differences.length === 0">Nothing has changed.</p>
          <ul v-else>
            <li v-for="(line, index) in preview.differences" :key="index">{{ line }}</li>
          </ul>
          <p class="soft small">To keep both lists, give this one another name.</p>
        </section>
        <section v-if="preview" class="card stack" aria-label="Preview">
          <p>
            <span class="chip gold">Preview</span> {{ rosterInWords(preview.roster) }}.
            <span class="soft">{{ preview.roster.gameSystem }}</span>
          </p>
          <RosterTable :roster="preview.roster" />
        </section>
      </template>
    </form>
  </PageFrame>
</template>

<style scoped>
.terms {
  align-items: end;
}
.file {
  max-width: 18rem;
}
ul {
  margin: 0;
  padding-left: 1.2em;
  list-style: disc;
}
</style>
