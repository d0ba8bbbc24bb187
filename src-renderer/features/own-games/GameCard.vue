<script setup lang="ts">
import { BookOpen, PencilRuler, Swords } from '@lucide/vue';
import { computed } from 'vue';
import type { OwnGame } from '@shared/api/games';
import { counted } from '@shared/core/words';
import { writtenRules } from '@shared/own-games/written';
import { draftOf } from '@shared/sandbox/draft';
import { useCatalog } from '../../client/catalog';
import { pathOf } from '../../items/items';
import ActionMenu from '../../ui/ActionMenu.vue';
import DraftPicture from '../scenarios/DraftPicture.vue';
import { firstScenarioOf, useGameActions } from './game-actions';

/** On the game's own page it is `open`, and has a button for everything in place of a menu. */
const { game } = defineProps<{ game: OwnGame; open?: boolean }>();
const catalog = useCatalog();
const { play, change, othersFor } = useGameActions();
const written = computed(() => writtenRules(catalog, game.rules).game);
const scenario = computed(() => firstScenarioOf(game.rules));
const draft = computed(() => draftOf(catalog, scenario.value));
</script>

<template>
  <article class="card game gap-20" :aria-label="game.item.name">
    <DraftPicture :draft :label="`A table of ${game.item.name}`" class="picture" />
    <div class="flex-column gap-8 words">
      <header>
        <h1 v-if="open">{{ game.item.name }}</h1>
        <h2 v-else>{{ game.item.name }}</h2>
      </header>
      <p v-if="written.about" class="prose" :class="{ brief: !open }">{{ written.about }}</p>
      <p class="soft small grow">{{ game.item.summary }}. Its id is “{{ written.id }}”.</p>
      <div class="row wrap">
        <AppButton primary :icon="Swords" data-once @click="play(scenario.id)">Play</AppButton>
        <AppButton :icon="PencilRuler" data-once @click="change(game.rules)">Change it</AppButton>
        <AppButton :to="`/rules/${game.rules}`" :icon="BookOpen">Rulebook</AppButton>
        <template v-if="open">
          <AppButton
            v-for="{ label, icon, run } in othersFor(game)"
            :key="label"
            :icon
            data-once
            @click="run()"
          >
            {{ label }}
          </AppButton>
        </template>
        <template v-else>
          <AppButton :to="pathOf(game.item)">{{ counted(game.versions.length, 'version') }}</AppButton>
          <ActionMenu :label="`More for ${game.item.name}`" :actions="othersFor(game)" />
          <RouterLink v-if="game.behind > 0" :to="pathOf(game.item)" class="link">
            Move {{ counted(game.behind, 'item') }} to this version…
          </RouterLink>
        </template>
      </div>
    </div>
  </article>
</template>

<style scoped>
.game {
  display: grid;
  grid-template-columns: 270px minmax(0, 1fr);
}
.picture {
  width: 270px;
  height: 180px;
  border-radius: var(--radius);
}
.words {
  overflow-wrap: anywhere;
}
.brief {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
