<script setup lang="ts">
import { ClipboardList, Trophy } from '@lucide/vue';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import type { OptionValues } from '@shared/core/options';
import { readPurse } from '@shared/season/purse';
import { DEFAULT_PURSE, DEFAULT_RACES, MOST_RACES, MOST_TEAMS } from '@shared/season/season';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useSettings } from '../../client/settings';
import { pathOf } from '../../items/items';
import EntrantList from '../../table/racing/EntrantList.vue';
import { firstEntrants } from '../../table/racing/entrants';
import OptionsForm from '../../ui/OptionsForm.vue';
import SetupPage from '../../ui/SetupPage.vue';
import EntryListDialog from './EntryListDialog.vue';
import { changesOf, draftOf } from './regulations';
import ScoringFields from './ScoringFields.vue';
import StartFields from './StartFields.vue';

const catalog = useCatalog();
const router = useRouter();
const name = ref('');
const teams = ref(firstEntrants(4, useSettings().current.opponent));
const races = ref(DEFAULT_RACES);
const purse = ref(DEFAULT_PURSE.join(', '));
const stable = ref(false);
const options = ref<OptionValues>({});
const regulations = ref(draftOf());
const pasting = ref(false);
const game = catalog.racingGame();

async function start(): Promise<void> {
  const { item } = await ask('season.create', {
    name: name.value.trim() || undefined,
    teams: teams.value,
    races: Number(races.value),
    purse: readPurse(purse.value),
    options: options.value,
    stable: stable.value,
    rules: game.id,
    ...changesOf(regulations.value),
  });
  await router.push(pathOf(item));
}
</script>

<template>
  <SetupPage title="A new season" verb="Start the season" :icon="Trophy" :submit="start">
    <template #left>
      <div class="row">
        <h2 class="grow">The teams</h2>
        <AppButton small :icon="ClipboardList" @click="pasting = true">Paste a list</AppButton>
      </div>
      <EntryListDialog v-if="pasting" @entered="teams = $event" @close="pasting = false" />
      <EntrantList v-model="teams" :most="MOST_TEAMS" />
      <label class="row">
        <input v-model="stable" type="checkbox" />
        <span
          ><strong>The stable.</strong> Teams keep named drivers, horses and cars, and spend their winnings on
          them.</span
        >
      </label>
    </template>
    <template #right>
      <h2>The calendar</h2>
      <label class="field"
        ><span>Name</span><input v-model="name" placeholder="Numbered for you, if left blank"
      /></label>
      <div class="row">
        <label class="field"
          ><span>Races</span><input v-model.number="races" type="number" min="1" :max="MOST_RACES"
        /></label>
        <label class="field grow"><span>Purse, from first place down</span><input v-model="purse" /></label>
      </div>
      <OptionsForm
        v-model="options"
        :rules="game"
        :main="['laps', 'theme']"
        @house="purse = ($event?.purse ?? DEFAULT_PURSE).join(', ')"
      />
      <h2>Scoring and starts</h2>
      <ScoringFields v-model="regulations" />
      <StartFields v-model="regulations" :game :teams="teams.length" />
      <p class="soft small">All of this, and each race’s name, purse and rules, can be changed later.</p>
    </template>
  </SetupPage>
</template>
