<script setup lang="ts">
import { FileUp, Puzzle } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { unlessRefused } from '@shared/core/refusal';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import { GAME_FILES, openImportScreen } from '../files/open-import';
import { readImportFile } from '../files/preview';
import { useStoredGames } from './game-actions';
import GameCard from './GameCard.vue';
import ShelfGames from './ShelfGames.vue';

const router = useRouter();
const games = useStoredGames(() => ask('game.list', {}));
const chooser = useTemplateRef('chooser');

function isReadable(rules: string): boolean {
  return Boolean(unlessRefused(() => useCatalog().ruleSet(rules)));
}

async function take(file: File | undefined): Promise<void> {
  // So that the same file can be chosen again once it has been mended.
  if (chooser.value) chooser.value.value = '';
  if (file) await openImportScreen(await readImportFile(file), router, 'game');
}
</script>

<template>
  <PageFrame :width="1080">
    <header class="row">
      <div class="grow">
        <h1>Your games</h1>
        <p class="soft">
          Write your rules on one page, and get a table, an opponent, odds and a rulebook for them.
        </p>
      </div>
      <input ref="chooser" hidden type="file" :accept="GAME_FILES" @change="take(chooser?.files?.[0])" />
      <AppButton :primary="games?.length === 0" :icon="FileUp" @click="chooser?.click()"
        >Import a game…</AppButton
      >
    </header>
    <template v-if="games">
      <EmptyState
        v-if="games.length === 0"
        :icon="Puzzle"
        title="No games of your own yet"
        text="A game is a short YAML file. Drop one here, or take one from the shelf below: export it, change it in any text editor, and import it again."
      />
      <template v-for="game in games" :key="game.item.id">
        <GameCard v-if="isReadable(game.rules)" :game />
        <p v-else class="problem">{{ game.item.name }} can no longer be read. Import its file again.</p>
      </template>
      <ShelfGames />
    </template>
  </PageFrame>
</template>
