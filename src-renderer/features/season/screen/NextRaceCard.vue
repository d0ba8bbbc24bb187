<script setup lang="ts">
import { Bot, ChevronsRight, Flag, PencilLine } from '@lucide/vue';
import { computed } from 'vue';
import { HUMAN } from '@shared/core/match/record';
import { counted, sentenceCase } from '@shared/core/words';
import { nextStart } from '@shared/season/heats';
import { fieldProblem } from '@shared/season/running/race-day';
import { hasBegun, isRun, isUnderWay, teamOf, type CalendarRace, type Team } from '@shared/season/season';
import { optionsOfRace, racingGameOf } from '@shared/season/season-rules';
import { treasuryOf } from '@shared/season/stable/condition';
import { offersFor } from '@shared/season/stable/market';
import { denarii } from '@shared/season/standings';
import { useCatalog } from '../../../client/catalog';
import { useConfirmation } from '../../../client/confirmation';
import RealDiceSwitch from '../../../table/match/RealDiceSwitch.vue';
import ScenePicture from '../../../ui/ScenePicture.vue';
import BoutPoster from '../bouts/BoutPoster.vue';
import { useRaceActions } from '../race-actions';
import { purseInWords, rulesInWords } from '../race-words';
import { useSeason } from '../season-store';

const { race } = defineProps<{ race: CalendarRace }>();

defineEmits<{ shop: [] }>();

const catalog = useCatalog();
const store = useSeason();
const races = useRaceActions();
const { confirm } = useConfirmation();

const problem = computed(() => (isUnderWay(race) ? null : fieldProblem(store.season, race)));
const start = computed(() => nextStart(store.season, race));
const game = computed(() => racingGameOf(catalog, store.season));
const spender = computed(() => {
  const { season } = store;
  if (!season.stable || hasBegun(race)) return undefined;
  const canBuy = ({ id }: Team): boolean =>
    offersFor(season, id).some(({ what, price }) => what !== 'hire' && price <= treasuryOf(season, id));
  return season.teams.find((team) => team.player === HUMAN && !team.left && canBuy(team));
});
const left = computed(() => store.season.races.filter((other) => !isRun(other)).length);
const verb = computed(() => {
  if (isUnderWay(race)) return `Back to the ${store.rules.noun}`;
  return start.value.teams.some((team) => teamOf(store.season, team).player === HUMAN)
    ? race.tie
      ? 'Fight!'
      : 'Race!'
    : `Watch the ${start.value.label ? (start.value.heat === null ? 'final' : 'heat') : store.rules.noun}`;
});

async function runTheRest(): Promise<void> {
  const text = `The computer plays every side in the ${counted(left.value, store.rules.noun)} left. You can watch each one afterwards.`;
  if (await confirm({ title: 'Run the rest of the season?', text, verb: 'Run them' }))
    await store.runRaces(Infinity);
}
</script>

<template>
  <section class="card flush" :aria-label="`Next ${store.rules.noun}`">
    <BoutPoster v-if="race.tie" :race />
    <ScenePicture v-else class="poster" :picture="game.racing.poster(optionsOfRace(game, race))" cover />
    <div class="stack">
      <div>
        <span class="eyebrow"
          >{{ sentenceCase(store.rules.noun) }} {{ store.season.races.indexOf(race) + 1 }} of
          {{ store.season.races.length }}{{ isUnderWay(race) ? ', under way' : '' }}</span
        >
        <h2>{{ race.name }}</h2>
        <div v-if="start.label" class="row">
          <h3>{{ start.label }}</h3>
          <button type="button" class="link small" @click="races.show('heats', race)">See the draw</button>
        </div>
        <p class="soft small">
          {{ race.tie ? store.rules.name : rulesInWords(store.season, race).join(', ')
          }}{{ store.season.lowPoint && !store.season.stable ? '' : `, for ${purseInWords(race)} denarii` }}.
          <button type="button" class="link" @click="races.show('terms', race)">Change</button>
        </p>
      </div>
      <p v-if="problem" class="problem small">{{ problem }}</p>
      <div v-if="store.progress && store.progress.total > 1" class="row">
        <progress
          class="grow"
          aria-label="Races run"
          :value="store.progress.done"
          :max="store.progress.total"
        />
        <AppButton @click="store.stop()">Stop</AppButton>
      </div>
      <template v-else>
        <AppButton primary large :icon="Flag" :disabled="!!problem" data-once @click="races.drive(race)">
          {{ verb }}
        </AppButton>
        <RealDiceSwitch v-if="!isUnderWay(race)" v-model="races.realDice" class="small" />
        <AppButton v-if="isUnderWay(race)" @click="races.clear(race)">Abandon it</AppButton>
        <AppButton
          :icon="PencilLine"
          @click="races.show('result', race, start.heat ?? (start.label ? 'final' : undefined))"
          >Type in a result</AppButton
        >
        <AppButton v-if="start.heat !== null" :icon="ChevronsRight" data-once @click="store.runRaces(1)"
          >Computer runs heats and final</AppButton
        >
        <div class="row">
          <AppButton class="grow" :icon="Bot" :disabled="!!problem" data-once @click="store.runNextStart()">
            Computer runs it
          </AppButton>
          <AppButton
            v-if="left > 1"
            :icon="ChevronsRight"
            aria-label="Computer runs the rest"
            :disabled="!!problem"
            @click="runTheRest"
          >
            The rest
          </AppButton>
        </div>
        <p v-for="({ team, stake, odds }, at) in race.wagers" :key="at" class="soft small">
          {{ denarii(stake) }} on {{ teamOf(store.season, team).name }}, to pay {{ denarii(stake * odds) }}.
          <button
            v-if="!hasBegun(race)"
            type="button"
            class="link"
            @click="store.change({ type: 'withdrawWagers', race: race.id, team })"
          >
            Take it back
          </button>
        </p>
        <div v-if="!race.tie && !problem && !hasBegun(race)" class="row small extras">
          <button type="button" class="link" @click="races.show('wager', race)">Place a wager</button>
          <button v-if="spender" type="button" class="link" @click="$emit('shop')">
            Spend {{ denarii(treasuryOf(store.season, spender.id)) }} in the stable
          </button>
        </div>
      </template>
    </div>
  </section>
</template>

<style scoped>
.poster {
  height: 92px;
}
.stack {
  gap: 7px;
  padding: 12px 16px 16px;
}
.extras {
  justify-content: space-around;
}
h2 {
  font-size: 21px;
}
</style>
