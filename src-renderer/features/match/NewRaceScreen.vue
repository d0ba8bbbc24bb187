<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { OptionValues } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import type { Scenario } from '@shared/core/scenario';
import { FIRST_SEASON } from '@shared/games/first-screen';
import { MOST_ENTRANTS, type RaceSetup } from '@shared/kit/racing';
import { racingGameOf } from '@shared/season/season-rules';
import { useCatalog } from '../../client/catalog';
import { useSettings } from '../../client/settings';
import RealDiceSwitch from '../../table/match/RealDiceSwitch.vue';
import { useStartMatch } from '../../table/match/start-match';
import EntrantList from '../../table/racing/EntrantList.vue';
import { firstEntrants, type EntrantDraft } from '../../table/racing/entrants';
import OptionsForm from '../../ui/OptionsForm.vue';
import SetupPage from '../../ui/SetupPage.vue';

const [begin, settings, catalog] = [useStartMatch(), useSettings(), useCatalog()];
const games = catalog.builtIn.filter(({ racing }) => racing);
const rules = ref(FIRST_SEASON.rules);
const game = computed(() => racingGameOf(catalog, { rules: rules.value }));
const standard = computed(() => present(game.value.scenarios[0], 'race'));
const name = ref('');
const entrants = ref<EntrantDraft[]>([]);
const options = ref<OptionValues>({});
const realDice = ref(false);

function adopt(meeting: Scenario): void {
  name.value = meeting.name;
  entrants.value = firstEntrants((meeting.setup as RaceSetup).entrants.length, settings.current.opponent);
  options.value = { ...meeting.options };
}
adopt(standard.value);

/** The field is kept, and so is a name of the user's own. */
watch(game, (_, before) => {
  if (before.scenarios.some((meeting) => meeting.name === name.value)) name.value = standard.value.name;
  options.value = {};
});

function start(): Promise<void> {
  const field = entrants.value;
  const seating = {
    players: field.map(({ player }) => player),
    styles: field.map(({ style }) => style),
    realDice: realDice.value,
  };
  const plan = {
    scenario: standard.value.id,
    name: name.value,
    setup: { entrants: field },
    options: options.value,
  };
  return begin(plan, { sides: field, seating });
}
</script>

<template>
  <SetupPage title="A single race" verb="To the gates" :icon="Flag" :submit="start">
    <template #left>
      <div class="row wrap">
        <h2 class="grow">The field</h2>
        <AppButton
          v-for="meeting in game.scenarios"
          :key="meeting.id"
          small
          :title="meeting.description"
          @click="adopt(meeting)"
        >
          {{ meeting.name }}
        </AppButton>
      </div>
      <EntrantList v-model="entrants" :most="MOST_ENTRANTS" :rated-for="game" />
    </template>
    <template #right>
      <h2>The race</h2>
      <label class="field"><span>Name</span><input v-model="name" /></label>
      <label class="field">
        <span>Rules</span>
        <select v-model="rules" aria-label="Rules">
          <option v-for="it in games" :key="it.id" :value="it.id">{{ it.name }}</option>
        </select>
      </label>
      <RealDiceSwitch v-model="realDice" />
      <OptionsForm :key="rules" v-model="options" :rules="game" :main="game.racing.main" />
    </template>
  </SetupPage>
</template>
