<script setup lang="ts">
import { BookOpen, PencilRuler, Swords } from '@lucide/vue';
import { computed } from 'vue';
import { present } from '@shared/core/refusal';
import { writtenRules } from '@shared/own-games/written';
import { useCatalog } from '../../client/catalog';
import { scenarioPicture } from '../../table/battle/picture';
import ActionMenu from '../../ui/ActionMenu.vue';
import CanvasPicture from '../../ui/CanvasPicture.vue';
import { useGameActions } from './game-actions';

const catalog = useCatalog();
const { play, change, usesOf } = useGameActions();
const games = computed(() =>
  catalog.shippedGames.map(({ id }) => {
    const { name, game, scenarios } = writtenRules(catalog, id);
    const clash = present(scenarios.at(game.scenarios.length > 0 ? 0 : -1), 'scenario');
    return { id, name, about: game.about, clash, picture: () => scenarioPicture(clash) };
  }),
);
</script>

<template>
  <section v-if="games.length > 0" class="stack" aria-label="The shelf">
    <header>
      <h2>The shelf</h2>
      <p class="soft">
        These come with Sandtable, and are written just as yours would be. Play one, or take it and change it.
      </p>
    </header>
    <div class="shelf">
      <article
        v-for="{ id, name, about, clash, picture } in games"
        :key="id"
        class="card flex-column gap-8"
        :aria-label="name"
      >
        <CanvasPicture :picture cover class="picture" />
        <h3>{{ name }}</h3>
        <p class="small grow">{{ about }}</p>
        <div class="row">
          <AppButton :icon="Swords" :aria-label="`Play ${name}`" data-once @click="play(clash.id)">
            Play
          </AppButton>
          <AppButton :to="`/rules/${id}`" :icon="BookOpen">Rulebook</AppButton>
          <ActionMenu
            :label="`More for ${name}`"
            :actions="[{ label: 'Change a copy', icon: PencilRuler, run: () => change(id) }, ...usesOf(id)]"
          />
        </div>
      </article>
    </div>
  </section>
</template>

<style scoped>
.shelf {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
  gap: 20px;
}
.picture {
  aspect-ratio: 1.8;
  border-radius: var(--radius);
  background: var(--sunken);
}
</style>
