<script setup lang="ts">
import { Plus, Trophy, X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { HUMAN } from '@shared/core/match/record';
import type { OptionValues } from '@shared/core/options';
import type { Livery } from '@shared/core/side';
import { counted } from '@shared/core/words';
import { levelsThatDiffer } from '@shared/kit/arena/fighters';
import type { NamedFighter } from '@shared/kit/arena/fighters';
import { liveryFor } from '@shared/kit/liveries';
import { BOUT_PURSE, drawFor, MOST_FIGHTERS } from '@shared/season/bouts/draw';
import { readPurse } from '@shared/season/purse';
import { recruits, USUAL_FIELD } from '@shared/season/running/fighter-entry';
import { FORMATS, type Games } from '@shared/season/season';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { useSettings } from '../../../client/settings';
import { pathOf } from '../../../items/items';
import FighterRow from '../../../table/arena/FighterRow.vue';
import { namedChoices, wordChoices } from '../../../ui/choices';
import LiveryPicker from '../../../ui/LiveryPicker.vue';
import OptionsForm from '../../../ui/OptionsForm.vue';
import PlayerSelect, { type PlayerChoice } from '../../../ui/PlayerSelect.vue';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import SetupPage from '../../../ui/SetupPage.vue';

type Entry = NamedFighter & Livery & { player: PlayerChoice };

const catalog = useCatalog();
const [route, router, settings] = [useRoute(), useRouter(), useSettings()];
const rules = ref(
  (catalog.arenaGames.find(({ id }) => id === route.query.rules) ?? catalog.arenaGames[0])?.id ?? '',
);
const format = ref<Games['format']>('knockout');
const [name, purse, mortal] = [ref(''), ref(BOUT_PURSE.join(', ')), ref(true)];
const entries = ref<Entry[]>([]);
const options = ref<OptionValues>({});

const game = computed(() => catalog.arenaGame(rules.value));
const bouts = computed(
  () =>
    drawFor(
      format.value,
      entries.value.map((_, at) => String(at)),
      { purse: [], options: {} },
    ).length,
);

function add(count: number): void {
  for (const fighter of recruits(catalog, rules.value, count, entries.value)) {
    const player = entries.value.length === 0 ? HUMAN : settings.current.opponent;
    entries.value.push({ ...fighter, ...liveryFor(fighter.name, entries.value), player });
  }
}

watch(
  rules,
  () => {
    [entries.value, options.value] = [[], {}];
    add(USUAL_FIELD[format.value]);
  },
  { immediate: true, flush: 'sync' },
);

async function start(): Promise<void> {
  const { item } = await ask('season.create', {
    name: name.value.trim() || undefined,
    games: { rules: rules.value, format: format.value, mortal: mortal.value },
    teams: entries.value,
    purse: readPurse(purse.value),
    options: options.value,
  });
  await router.push(pathOf(item));
}
</script>

<template>
  <SetupPage title="A season of games" verb="Make the draw" :icon="Trophy" :submit="start">
    <template #left>
      <div class="row">
        <h2 class="grow">The fighters</h2>
        <AppButton small :icon="Plus" :disabled="entries.length >= MOST_FIGHTERS" @click="add(1)">
          Add a fighter
        </AppButton>
      </div>
      <FighterRow
        v-for="(entry, index) in entries"
        :key="index"
        :game
        :fighter="entry"
        :colour="entry.colour"
        :options
        :entered="entries.map((one) => one.name)"
        :keep="(edited) => Object.assign(entry, edited)"
      >
        <LiveryPicker :side="entry" @change="Object.assign(entry, $event)" />
        <PlayerSelect
          :offered="levelsThatDiffer(game, options)"
          :side="entry.name"
          :player="entry.player"
          @change="entry.player = $event"
        />
        <IconButton
          :icon="X"
          :label="`Remove ${entry.name}`"
          :disabled="entries.length <= 2"
          @click="entries.splice(index, 1)"
        />
      </FighterRow>
    </template>
    <template #right>
      <h2>The games</h2>
      <SegmentedChoice v-model="rules" label="Game" :choices="namedChoices(catalog.arenaGames)" />
      <div class="row">
        <SegmentedChoice v-model="format" label="Format" :choices="wordChoices(FORMATS)" />
        <span class="soft">{{ counted(bouts, game.noun) }}</span>
      </div>
      <label class="field"><span>Name</span><input v-model="name" placeholder="Games 1" /></label>
      <label class="field">
        <span
          >Denarii for the winner and the loser{{ format === 'knockout' ? ', doubled each round' : '' }}</span
        >
        <input v-model="purse" />
      </label>
      <label class="row"><input v-model="mortal" type="checkbox" />Fighters can die</label>
      <OptionsForm :key="rules" v-model="options" :rules="game" :main="game.arena.main" />
    </template>
  </SetupPage>
</template>
