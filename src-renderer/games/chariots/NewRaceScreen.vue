<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { ref } from 'vue';
import type { OptionValues } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import { chariots } from '@shared/games/chariots';
import { MOST_ENTRANTS } from '@shared/kit/racing';
import { useSettings } from '../../client/settings';
import RealDiceSwitch from '../../table/match/RealDiceSwitch.vue';
import { useStartMatch } from '../../table/match/start-match';
import EntrantList from '../../table/racing/EntrantList.vue';
import { firstEntrants, type EntrantDraft } from '../../table/racing/entrants';
import OptionsForm from '../../ui/OptionsForm.vue';
import SetupPage from '../../ui/SetupPage.vue';

type Meeting = (typeof chariots.scenarios)[number];

const [begin, settings] = [useStartMatch(), useSettings()];
const standard = present(chariots.scenarios[0], 'race');
const name = ref('');
const entrants = ref<EntrantDraft[]>([]);
const options = ref<OptionValues>({});
const realDice = ref(false);

function adopt(meeting: Meeting): void {
  name.value = meeting.name;
  entrants.value = firstEntrants(meeting.setup.entrants.length, settings.current.opponent);
  options.value = { ...meeting.options };
}
adopt(standard);

function start(): Promise<void> {
  const field = entrants.value;
  const seating = {
    players: field.map(({ player }) => player),
    styles: field.map(({ style }) => style),
    realDice: realDice.value,
  };
  const plan = {
    scenario: standard.id,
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
          v-for="meeting in chariots.scenarios"
          :key="meeting.id"
          small
          :title="meeting.description"
          @click="adopt(meeting)"
        >
          {{ meeting.name }}
        </AppButton>
      </div>
      <EntrantList v-model="entrants" :most="MOST_ENTRANTS" rated />
    </template>
    <template #right>
      <h2>The race</h2>
      <label class="field"><span>Name</span><input v-model="name" /></label>
      <RealDiceSwitch v-model="realDice" />
      <OptionsForm v-model="options" :rules="chariots" :main="['laps', 'theme']" />
    </template>
  </SetupPage>
</template>
