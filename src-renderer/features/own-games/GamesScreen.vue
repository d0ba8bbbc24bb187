<script setup lang="ts">
import { FileUp, PencilRuler, Puzzle } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { unlessRefused } from '@shared/core/refusal';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useStored } from '../../client/stored';
import ItemLine from '../../items/ItemLine.vue';
import { lineOf, pathOf } from '../../items/items';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import { GAME_FILES, openImportScreen } from '../files/open-import';
import { readImportFile } from '../files/preview';
import { useStoredGames } from './game-actions';
import GameCard from './GameCard.vue';
import ShelfGames from './ShelfGames.vue';

const router = useRouter();
const games = useStoredGames(() => ask('game.list', {}));
const designs = useStored(() => ask('design.unkept', {}), []);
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
      <AppButton :icon="FileUp" @click="chooser?.click()">Import a game…</AppButton>
      <AppButton primary :icon="PencilRuler" to="/new/design">Design a game</AppButton>
    </header>
    <section v-if="designs.length > 0" class="card compact stack" aria-label="Not tried yet">
      <h2>Not tried yet</h2>
      <p class="soft small">
        New designs, and changes that are not yet in the games below. Open one and press Try it.
      </p>
      <RouterLink v-for="design in designs" :key="design.id" :to="pathOf(design)">
        <ItemLine v-bind="lineOf(design)" />
      </RouterLink>
    </section>
    <template v-if="games">
      <EmptyState
        v-if="games.length + designs.length === 0"
        :icon="Puzzle"
        title="No games of your own yet"
        text="Design one by answering a few questions, or change a copy of one on the shelf below. If you have a game’s file, drop it here."
      />
      <template v-for="game in games" :key="game.item.id">
        <GameCard v-if="isReadable(game.rules)" :game />
        <p v-else class="problem">{{ game.item.name }} can no longer be read. Import its file again.</p>
      </template>
      <ShelfGames />
    </template>
  </PageFrame>
</template>
