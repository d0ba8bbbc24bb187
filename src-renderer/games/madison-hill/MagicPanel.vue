<script setup lang="ts">
import { computed } from 'vue';
import { counted, listed, percent } from '@shared/core/words';
import { castingOdds, chanceOfPrayer, costOf, whyNoMagic } from '@shared/games/madison-hill';
import type { PanelButton } from '../../table/battle/choices';
import { useLengths } from '../../table/match/lengths';
import type { HillControls } from './controls';
import ForecastList from './ForecastList.vue';
import type { Magic } from './magic';

const { controls, magic } = defineProps<{ controls: HillControls; magic: Magic }>();
const emit = defineEmits<{ focusTable: [] }>();
const { heroes, hero, offers, power, targets, objection, dice, forecast, choices } = magic;
const { state, houseRules } = controls;
const inUserUnit = useLengths();

const idle = computed(() =>
  state.value.units
    .filter(({ side }) => side === controls.side.value)
    .flatMap((unit) => whyNoMagic(state.value, unit) ?? []),
);
const throws = computed(() => {
  const [wizard, spell] = [hero.value, power.value];
  if (!wizard || spell?.school !== 'spell') return [];
  return [1, 2, 3].map((count) => ({ count, ...castingOdds(wizard, spell, count, houseRules.value) }));
});
const prayer = computed(() => {
  if (!hero.value || !power.value || power.value.school === 'spell') return null;
  const chance = percent(chanceOfPrayer(state.value, hero.value, power.value, houseRules.value));
  if (power.value.school === 'ability') return `Works ${chance} of the time.`;
  return `Heard ${chance} of the time. Costs ${costOf(state.value, hero.value, power.value)} of ${hero.value.favor} favor.`;
});
const forecasts = computed(() =>
  forecast.value
    ? [
        {
          ...forecast.value,
          title: `On ${listed(targets.value.map(({ name }) => name))}, if ${{ miracle: 'heard', spell: 'cast', ability: 'it works' }[power.value?.school ?? 'spell']}`,
        },
      ]
    : [],
);

function run(doIt: PanelButton['run']): void {
  doIt();
  emit('focusTable');
}
</script>

<template>
  <section v-if="hero" class="magic stack" aria-label="Your choice">
    <div class="heroes" role="group" aria-label="Who">
      <AppButton
        v-for="other in heroes"
        :key="other.id"
        class="selectable"
        small
        :aria-pressed="other === hero"
        @click="run(() => magic.choose(other.id))"
      >
        <span class="clip">{{
          heroes.length > 1 ? other.name.replace(/^(The |Sir )?(\S+).*/, '$2') : other.name
        }}</span>
      </AppButton>
    </div>
    <p v-if="idle.length > 0" class="small soft">{{ idle.join(' ') }}</p>
    <div class="powers halves" role="group" aria-label="Miracle or spell">
      <AppButton
        v-for="(offer, index) in offers"
        :key="offer.power.id"
        class="selectable"
        small
        :aria-pressed="offer.power.id === power?.id"
        :disabled="offer.why !== null"
        :title="`${offer.why ? `${offer.why}. ` : ''}${inUserUnit(offer.power.summary)}`"
        @click="run(() => choices.powers[index]?.run())"
      >
        <span class="grow clip">{{
          offer.power.name.replace('Prayer of ', '').replace(' of Heaven', '')
        }}</span>
        <span class="figure soft"
          >{{ offer.power.price }}{{ offer.power.school === 'miracle' ? '' : '+' }}</span
        >
        <kbd v-if="offer.key">{{ offer.key }}</kbd>
      </AppButton>
      <AppButton small :disabled="choices.target.disabled" @click="run(choices.target.run)">
        <span class="grow clip">Next target</span><kbd>{{ choices.target.key }}</kbd>
      </AppButton>
    </div>
    <p v-if="objection" class="small objection" role="alert">{{ inUserUnit(objection) }}</p>
    <p v-else-if="power" class="small soft">{{ inUserUnit(power.summary) }}</p>
    <div v-if="throws.length > 0" class="throws" role="group" aria-label="Dice" title="R changes the dice">
      <AppButton
        v-for="{ count, cast, double } in throws"
        :key="count"
        small
        class="figure selectable"
        :aria-pressed="count === dice"
        @click="run(() => (dice = count))"
      >
        <span>{{ counted(count, 'die', 'dice') }}: {{ percent(cast) }}</span>
        <span class="soft risk">burns {{ percent(double) }}</span>
      </AppButton>
    </div>
    <p v-if="prayer" class="small figure">{{ prayer }}</p>
    <ForecastList :forecasts />
    <div class="ends">
      <AppButton
        v-for="choice in [choices.invoke, choices.end]"
        :key="choice.key"
        :primary="choice === choices.invoke"
        :disabled="choice.disabled"
        @click="run(choice.run)"
      >
        <span class="grow">{{ choice.label }}</span><kbd>{{ choice.key }}</kbd>
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.magic {
  flex: none;
  gap: 0.35rem;
  padding: 0.5rem 0.75rem;
  border-bottom: 1px solid var(--line);
}

.heroes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
  gap: 0.25rem;
}

.throws,
.ends {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.25rem;
}

.powers {
  gap: 0.25rem;
}

.powers .button,
.ends .button {
  text-align: left;
}

.button.small {
  gap: 0.3rem;
  padding-inline: 0.4rem;
}

.throws .button {
  flex-direction: column;
  gap: 0;
  line-height: 1.2;
}

.objection {
  color: var(--bad);
}

.risk {
  font-size: 0.72rem;
  font-weight: 400;
}
</style>
