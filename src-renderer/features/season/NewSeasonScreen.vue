<script setup lang="ts">
import { Trophy } from '@lucide/vue';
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

const catalog = useCatalog();
const router = useRouter();
const name = ref('');
const teams = ref(firstEntrants(4, useSettings().current.opponent));
const races = ref(DEFAULT_RACES);
const purse = ref(DEFAULT_PURSE.join(', '));
const stable = ref(false);
const options = ref<OptionValues>({});

async function start(): Promise<void> {
  const { item } = await ask('season.create', {
    name: name.value.trim() || undefined,
    teams: teams.value,
    races: Number(races.value),
    purse: readPurse(purse.value),
    options: options.value,
    stable: stable.value,
  });
  await router.push(pathOf(item));
}
</script>

<template>
  <SetupPage title="A new season" verb="Start the season" :icon="Trophy" :submit="start">
    <template #left>
      <h2>The teams</h2>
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
        :rules="catalog.racingGame()"
        :main="['laps', 'theme']"
        @house="purse = ($event?.purse ?? DEFAULT_PURSE).join(', ')"
      />
      <p class="soft small">Each race’s name, purse and rules can be changed later.</p>
    </template>
  </SetupPage>
</template>
