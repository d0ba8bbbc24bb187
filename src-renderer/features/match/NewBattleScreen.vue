<script setup lang="ts">
import { Swords } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { startingState } from '@shared/core/match/loop';
import { HUMAN } from '@shared/core/match/record';
import type { OptionValues } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import { DEFAULT_LEVEL } from '@shared/opponents/levels';
import { ruleSetOf } from '@shared/rules/registry';
import { BATTLES } from '../../games';
import ScenarioPicture from '../../games/ScenarioPicture.vue';
import { useAttempt } from '../../ui/attempt';
import OptionsForm from '../../ui/OptionsForm.vue';
import PageFrame from '../../ui/PageFrame.vue';
import PlayerSelect, { type PlayerChoice } from '../../ui/PlayerSelect.vue';
import SideBadge from '../../ui/SideBadge.vue';
import { useBegin } from './begin';
import RealDiceSwitch from './RealDiceSwitch.vue';

const begin = useBegin();
const { attempt, working, problem } = useAttempt();
const scenario = shallowRef(present(BATTLES[0], 'battle'));
const rules = computed(() => ruleSetOf(scenario.value.rules));
const sides = computed(() => rules.value.sides(startingState(rules.value, scenario.value)));
const seats = ref<Record<string, { player: PlayerChoice }>>({});
const options = ref<OptionValues>({});
const realDice = ref(false);

watch(
  scenario,
  () => {
    options.value = { ...scenario.value.options };
    seats.value = Object.fromEntries(
      sides.value.map(({ id }, index) => [id, { player: index === 0 ? HUMAN : DEFAULT_LEVEL }]),
    );
  },
  { immediate: true },
);

function fight(): Promise<void> {
  const seated = Object.entries(seats.value).map(([side, seat]) => [
    side,
    { ...seat, realDice: realDice.value },
  ]);
  return begin({ scenario: scenario.value.id, options: options.value, seats: Object.fromEntries(seated) });
}
</script>

<template>
  <PageFrame>
    <h1>Choose a battle</h1>
    <div class="columns">
      <div class="scenarios" role="radiogroup" aria-label="Scenario">
        <label v-for="battle in BATTLES" :key="battle.id" class="card scenario">
          <input v-model="scenario" class="unseen" type="radio" name="scenario" :value="battle" />
          <ScenarioPicture :scenario="battle" class="picture" />
          <h2>{{ battle.name }}</h2>
          <p class="soft small">{{ battle.description }}</p>
        </label>
      </div>
      <form class="card stack terms" novalidate @submit.prevent="attempt(fight)">
        <span class="eyebrow">{{ rules.name }}</span>
        <h2>{{ scenario.name }}</h2>
        <div v-for="side in sides" :key="side.id" class="row">
          <SideBadge :side="side" :size="28" />
          <strong class="grow clip">{{ side.name }}</strong>
          <PlayerSelect
            :side="side.name"
            :player="seats[side.id]?.player ?? ''"
            @change="seats[side.id] = { player: $event }"
          />
        </div>
        <RealDiceSwitch v-model="realDice" />
        <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
        <button type="submit" class="button primary large" :disabled="working">
          <Swords :size="18" />Take the field
        </button>
        <OptionsForm v-model="options" :rules="rules" />
      </form>
    </div>
  </PageFrame>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 400px;
  align-items: start;
  gap: 20px;
}
.scenarios {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
  gap: 16px;
}
.scenario {
  position: relative;
  padding: 0 0 12px;
  overflow: hidden;
  cursor: pointer;
}
.scenario:has(:checked) {
  box-shadow: 0 0 0 3px var(--accent);
}
.scenario:has(:focus-visible) {
  outline: 2px solid var(--focus);
  outline-offset: 4px;
}
.picture {
  aspect-ratio: 2;
}
.scenario h2 {
  margin: 10px 14px 3px;
  font-size: 16px;
}
.scenario p {
  margin: 0 14px;
}
</style>
