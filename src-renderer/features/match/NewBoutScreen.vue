<script setup lang="ts">
import { Swords, Trophy } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import { startingState } from '@shared/core/match/loop';
import type { OptionValues } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import type { Scenario } from '@shared/core/scenario';
import type { Corner, BoutSetup } from '@shared/kit/arena/fighters';
import { useCatalog } from '../../client/catalog';
import CornerFields from '../../table/arena/CornerFields.vue';
import SeatingFields from '../../table/match/SeatingFields.vue';
import { defaultSeating, useStartMatch } from '../../table/match/start-match';
import { useAttempt } from '../../ui/attempt';
import CanvasPicture from '../../ui/CanvasPicture.vue';
import OptionsForm from '../../ui/OptionsForm.vue';
import PageFrame from '../../ui/PageFrame.vue';

const catalog = useCatalog();
const TILES = catalog.arenaGames.flatMap((rules) =>
  rules.scenarios.map((scenario) => {
    const start = (): unknown => startingState(rules, scenario);
    return {
      scenario: scenario as Scenario<BoutSetup>,
      rules,
      picture: () => present(rules.picture, 'picture')(start(), null),
    };
  }),
);

const { pick } = useRoute().query;
const begin = useStartMatch();
const { attempt, working, problem } = useAttempt();
const scenario = shallowRef(
  present(TILES.find((tile) => tile.scenario.id === pick) ?? TILES[0], 'scenario').scenario,
);
const corners = ref<Corner[]>([]);
const options = ref<OptionValues>({});
const seating = ref(defaultSeating());

const game = computed(() => catalog.arenaGame(scenario.value.rules));
const names = (sides: readonly Corner[]): string => sides.map(({ name }) => name).join(' against ');

watch(
  scenario,
  (now) => {
    corners.value = structuredClone(now.setup.corners);
    options.value = { ...now.options };
    problem.value = null;
  },
  { immediate: true, flush: 'sync' },
);

function fight(): Promise<void> {
  const { id, name, setup } = scenario.value;
  const own = names(corners.value);
  const plan = {
    scenario: id,
    name: own === names(setup.corners) ? name : own.slice(0, 120),
    setup: { ...setup, corners: corners.value },
    options: options.value,
  };
  return begin(plan, { sides: corners.value, seating: seating.value });
}
</script>

<template>
  <PageFrame :width="1400">
    <div class="row">
      <h1 class="grow">The arena</h1>
      <AppButton :to="`/new/games?rules=${game.id}`" large :icon="Trophy">A season of games</AppButton>
      <AppButton primary large :icon="Swords" :disabled="working" @click="attempt(fight)">
        Begin the {{ game.noun }}
      </AppButton>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <div class="tiles" role="radiogroup" aria-label="Pairings">
      <label v-for="tile in TILES" :key="tile.scenario.id" class="card tile">
        <input
          type="radio"
          name="pairing"
          class="unseen"
          :aria-label="tile.scenario.name"
          :checked="tile.scenario === scenario"
          @change="scenario = tile.scenario"
        />
        <CanvasPicture :picture="tile.picture" cover class="thumb" />
        <span class="words"
          ><span class="eyebrow clip">{{ tile.rules.name }}</span
          ><strong class="clip">{{ tile.scenario.name }}</strong></span
        >
      </label>
    </div>
    <div class="columns">
      <section class="card stack">
        <p class="prose">{{ scenario.description }}</p>
        <CornerFields
          v-for="(corner, index) in corners"
          :key="corner.id"
          :model-value="corner"
          :game
          :options
          :taken="corners.flatMap(({ fighters }) => fighters.map(({ name }) => name))"
          @update:model-value="corners[index] = $event"
        />
      </section>
      <section class="card stack gap-8">
        <SeatingFields v-model="seating" :rules="game" :options :sides="corners" />
        <OptionsForm :key="game.id" v-model="options" :rules="game" :main="game.arena.main" />
      </section>
    </div>
  </PageFrame>
</template>

<style scoped>
.tiles {
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 12px;
}
.thumb {
  aspect-ratio: 1.75;
}
.columns {
  grid-template-columns: minmax(0, 3fr) minmax(420px, 2fr);
}
</style>
