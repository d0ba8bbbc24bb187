<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { counted, listed } from '@shared/core/words';
import { optionsOfRace, racingGameOf } from '@shared/season/season-rules';
import { inPoints } from '@shared/season/standings';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { pathOf } from '../../../items/items';
import ScenePicture from '../../../ui/ScenePicture.vue';
import LaurelPoster from '../bouts/LaurelPoster.vue';
import { useSeason } from '../season-store';

const catalog = useCatalog();
const store = useSeason();
const router = useRouter();

const champions = computed(() => store.table.filter(({ title }) => title === 'clinched'));
const picture = computed(() => {
  const game = racingGameOf(catalog, store.season);
  return game.racing.podium(
    optionsOfRace(game, store.season.races.at(-1)),
    store.table.map(({ team, rank }) => ({ ...team, place: rank })),
  );
});

async function goOn(): Promise<void> {
  if (store.stored) await router.push(pathOf((await ask('season.next', { id: store.stored.item.id })).item));
}
</script>

<template>
  <section class="card stack champion gap-8 centred" aria-label="Champion">
    <LaurelPoster v-if="store.season.games" :champions="champions.map(({ team }) => team)" />
    <ScenePicture v-else :picture label="The season's podium" />
    <div>
      <span class="eyebrow">{{ champions.length > 1 ? 'Joint champions' : 'Champion' }}</span>
      <h2>{{ listed(champions.map(({ team }) => team.name)) }}</h2>
      <p class="soft">
        {{ inPoints(store.season, champions[0]?.points ?? 0) }}, and
        {{ counted(champions[0]?.places[0] ?? 0, 'win') }}
      </p>
    </div>
    <AppButton primary large @click="goOn">Next season<ArrowRight :size="18" /></AppButton>
    <RouterLink v-if="!store.season.games" to="/fame" class="link small">To the hall of fame</RouterLink>
  </section>
</template>

<style scoped>
.champion {
  border-color: var(--gold-bright);
  background: linear-gradient(var(--gold-wash), var(--surface) 70%);
}
h2 {
  font-size: 26px;
}
</style>
