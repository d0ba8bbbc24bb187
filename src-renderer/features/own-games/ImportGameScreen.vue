<script setup lang="ts">
import { Swords } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import type { ImportFile } from '@shared/api/imports';
import { present } from '@shared/core/refusal';
import { counted } from '@shared/core/words';
import { ask } from '../../client/ask';
import { pathOf } from '../../items/items';
import { useAttempt } from '../../ui/attempt';
import ImportForm from '../files/ImportForm.vue';
import { GAME_FILES } from '../files/open-import';
import { usePreview } from '../files/preview';
import { useGameActions } from './game-actions';
import GameFaults from './GameFaults.vue';

const CHANGES = {
  'new-game': { chip: 'A new game', verb: 'Add to my games', text: '' },
  'new-version': {
    chip: 'A new version',
    verb: 'Add this version',
    text: 'New battles will use it. Your matches, armies and campaigns stay as they are, and you choose which to move.',
  },
  none: { chip: 'No change', verb: 'Open it', text: 'This is the version that you already have.' },
};

const router = useRouter();
const { play } = useGameActions();
const { attempt, working, problem } = useAttempt();
const file = shallowRef<ImportFile | null>(null);
const preview = usePreview(file, [], problem, (read) => ask('game.preview', read));
const change = computed(() => CHANGES[preview.value?.game?.change ?? 'new-game']);

async function store(): Promise<void> {
  const { game } = await ask('game.import', present(file.value, 'file'));
  const stored = (await ask('game.list', {})).find(({ rules }) => rules === game.rules);
  // The unchanged file of a built-in game adds nothing, and that game is on the shelf.
  await router.push(stored ? pathOf(stored.item) : '/games');
}

async function storeAndPlay(): Promise<void> {
  const { game } = await ask('game.import', present(file.value, 'file'));
  await play(present(game.scenarios[0], 'scenario'));
}
</script>

<template>
  <ImportForm
    v-model="file"
    title="Import a game"
    :accept="GAME_FILES"
    invitation="Drop a game’s file here"
    help="It is a page of YAML or JSON. You see every fault in it before anything is stored."
    :problem
    @submit="attempt(store)"
  >
    <template #terms>
      <span class="grow" />
      <AppButton type="submit" :disabled="!preview?.game || working">{{ change.verb }}</AppButton>
      <AppButton primary :icon="Swords" :disabled="!preview?.game || working" @click="attempt(storeAndPlay)">
        {{ change === CHANGES.none ? 'Play' : 'Add and play' }}
      </AppButton>
    </template>
    <template v-if="preview?.game">
      <section class="card stack" aria-label="Preview">
        <p>
          <span class="chip gold">{{ change.chip }}</span> {{ preview.game.id }}
        </p>
        <h2>{{ preview.game.name }}</h2>
        <p v-if="preview.game.about" class="prose">{{ preview.game.about }}</p>
        <p class="soft">It has no faults. {{ change.text }}</p>
      </section>
      <GameFaults
        v-if="preview.warnings.length > 0"
        :title="counted(preview.warnings.length, 'warning')"
        :faults="preview.warnings"
        tone="gold"
      >
        <p class="soft">The game can be played as it is, but may not do what you meant.</p>
      </GameFaults>
    </template>
    <GameFaults
      v-else-if="preview"
      :title="counted(preview.faults.length, 'fault')"
      :faults="preview.faults"
      tone="bad"
    >
      <p class="soft" role="alert">
        Nothing has been stored. Mend the file, save it, and choose it or drop it here again.
      </p>
    </GameFaults>
  </ImportForm>
</template>
