<script setup lang="ts">
import { ClipboardList, Trophy } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { OptionValues } from '@shared/core/options';
import { FIRST_SEASON } from '@shared/games/first-screen';
import { readPurse } from '@shared/season/purse';
import { DEFAULT_PURSE, DEFAULT_RACES, MOST_RACES, MOST_TEAMS } from '@shared/season/season';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useSettings } from '../../client/settings';
import { pathOf } from '../../items/items';
import EntrantList from '../../table/racing/EntrantList.vue';
import { firstEntrants, type EntrantDraft } from '../../table/racing/entrants';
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
const story = ref(true);
const stable = ref(true);
const options = ref<OptionValues>({});
const regulations = ref(draftOf());
const pasting = ref(false);
const games = catalog.builtIn.filter(({ racing }) => racing);
const rules = ref(FIRST_SEASON.rules);
const game = computed(() => catalog.ruleSet(rules.value));
watch(rules, () => (options.value = {}));

/** A pasted list is a club's, whose members want neither stables nor events. */
function enter(list: EntrantDraft[]): void {
  [teams.value, story.value, stable.value] = [list, false, false];
}

async function start(): Promise<void> {
  const { item } = await ask('season.create', {
    name: name.value.trim() || undefined,
    teams: teams.value,
    races: Number(races.value),
    purse: readPurse(purse.value),
    options: options.value,
    stable: stable.value,
    story: story.value,
    rules: rules.value,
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
      <EntryListDialog v-if="pasting" @entered="enter" @close="pasting = false" />
      <EntrantList v-model="teams" :most="MOST_TEAMS" />
      <label class="row">
        <input v-model="story" type="checkbox" />
        <span
          ><strong>A storyline.</strong> The calendar tours the tracks, unless you pick one, and builds to a
          grand final for a double purse, the rivals have styles and grudges, and there is an event between
          races.</span
        >
      </label>
      <label class="row">
        <input type="checkbox" :checked="stable || story" :disabled="story" @change="stable = !stable" />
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
      <label v-if="games.length > 1" class="field">
        <span>Rules</span>
        <select v-model="rules">
          <option v-for="it in games" :key="it.id" :value="it.id">{{ it.name }}</option>
        </select>
      </label>
      <OptionsForm
        :key="rules"
        v-model="options"
        :rules="game"
        :main="game.racing?.main"
        @house="purse = ($event?.purse ?? DEFAULT_PURSE).join(', ')"
      />
      <h2>Scoring and starts</h2>
      <ScoringFields v-model="regulations" />
      <StartFields v-model="regulations" :game :teams="teams.length" />
      <p class="soft small">All of this, and each race’s name, purse and rules, can be changed later.</p>
    </template>
  </SetupPage>
</template>
