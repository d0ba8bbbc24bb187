<script setup lang="ts">
import { computed } from 'vue';
import { chariotOf } from '@shared/racing/pack';
import type { Chariots, Race, StandingAnswer } from '@shared/games/chariots/race';
import ChoiceButton from '../../table/match/ChoiceButton.vue';
import OddsTip from '../../table/match/OddsTip.vue';
import { usePlay } from '../../table/match/play';
import { labelledChoices } from '../../ui/choices';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import SelectMenu from '../../ui/SelectMenu.vue';
import type { DriverChoice } from './choices';
import { isCrowded } from '../../table/racing/names';

const props = defineProps<{ race: Race; choices: readonly DriverChoice[] }>();
const emit = defineEmits<{ choose: [id: string] }>();
const lit = defineModel<string | null>('lit', { required: true });

const KEY_CAPS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', B: 'Shift B', W: 'Shift W' };
const ANSWERS: Record<StandingAnswer, string> = {
  ask: 'Ask me each time',
  always: 'Always spend one',
  wrecks: 'Only to save a wreck',
  never: 'Never spend one',
};

const { chooser, act } = usePlay<Chariots>();
const chariot = computed(() => (chooser.value ? chariotOf(props.race, chooser.value) : null));
const shown = computed(() => props.choices.find(({ id }) => id === lit.value));

useHotkeys((event) => {
  // By Shift and not by the letter's case, which Caps Lock would change.
  const key =
    event.key.length > 1 ? event.key : event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  const choice =
    isPlain(event) && !event.repeat ? props.choices.find((offered) => offered.key === key) : undefined;
  if (choice) emit('choose', choice.id);
  return choice !== undefined;
});
</script>

<template>
  <section class="choices" :class="{ crowded: isCrowded(race) }" aria-label="Your choice">
    <ChoiceButton
      v-for="choice in choices"
      :key="choice.id"
      v-model:lit="lit"
      :choice
      :key-cap="KEY_CAPS[choice.key] ?? choice.key.toUpperCase()"
      :class="{ half: choices.length > 3 && choice.action.type === 'attack' }"
      @click="emit('choose', choice.id)"
    />
    <p v-if="choices.length === 0" class="idle soft small">
      When a choice is yours, it shows here with its odds.
    </p>
    <label v-if="chariot && chariot.rerolls > 0" class="row small soft answer">
      Rerolls
      <SelectMenu
        class="grow"
        label="Standing answer for rerolls"
        :value="chariot.standingAnswer"
        :choices="labelledChoices(ANSWERS)"
        @change="act({ type: 'setStandingAnswer', side: chariot.id, answer: $event })"
      />
    </label>

    <OddsTip v-if="shown" :label="shown.label" :lines="shown.odds">
      <span v-if="shown.withRules">{{ shown.withRules }}.</span>
      <span v-if="shown.odds.length === 0">Nothing changes.</span>
      <small v-else
        >{{ shown.exact ? 'Exact' : 'Sampled, ±2%' }}, if no other reroll is spent{{
          race.phase === 'steer' ? ' and nobody else steers' : ' and any block is bashed'
        }}.</small
      >
    </OddsTip>
  </section>
</template>

<style scoped>
.choices {
  position: relative;
  display: grid;
  flex: none;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-content: start;
  gap: 5px;
  height: 168px;
  padding: 10px;
  border-bottom: 1px solid var(--line);
}
.choices > :not(.half) {
  grid-column: 1 / -1;
}
.choice {
  padding: 0 8px 0 10px;
}
.half {
  gap: 3px;
  padding: 0 5px 0 8px;
  font-size: 13px;
}
.half :deep(.headline) {
  display: none;
}
.idle {
  padding: 50px 30px 0;
  text-align: center;
}
.answer select {
  min-height: 26px;
  padding-block: 0;
}
.crowded {
  gap: 3px;
  height: 130px;
  padding-block: 6px;
}
.crowded .choice {
  min-height: 28px;
}
.crowded .idle {
  padding-top: 38px;
}
.crowded .answer select {
  min-height: 24px;
}
</style>
