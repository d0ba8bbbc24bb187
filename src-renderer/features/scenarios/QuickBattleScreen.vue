<script setup lang="ts">
import { Dices, PencilRuler, Swords } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import { HUMAN } from '@shared/core/match/record';
import type { OptionValues } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import { BOTH } from '@shared/sandbox/draft';
import { quickBattle } from '@shared/sandbox/quick-battle';
import { armyInWords, worthOf } from '@shared/sandbox/roster';
import { sizeInWords } from '@shared/sandbox/shapes';
import { useCatalog } from '../../client/catalog';
import { useLengths } from '../../table/match/lengths';
import RealDiceSwitch from '../../table/match/RealDiceSwitch.vue';
import { defaultSeating, humansIn, PLAIN_STYLE, useStartMatch } from '../../table/match/start-match';
import { useAttempt } from '../../ui/attempt';
import OptionsForm from '../../ui/OptionsForm.vue';
import PageFrame from '../../ui/PageFrame.vue';
import PlayerSelect from '../../ui/PlayerSelect.vue';
import SeatStyleFields from '../../ui/SeatStyleFields.vue';
import SideBadge from '../../ui/SideBadge.vue';
import ArmySelect from '../armies/ArmySelect.vue';
import { useFavouriteRules } from '../armies/favourite-rules';
import { armiesOnOffer, useOwnArmies } from '../armies/own-armies';
import RulesChoice from '../armies/RulesChoice.vue';
import DraftPicture from './DraftPicture.vue';
import { anySeed, useCreateScenario } from './new-scenario';

const catalog = useCatalog();
const route = useRoute();
const begin = useStartMatch();
const draw = useCreateScenario();
const inUserUnit = useLengths();
const own = useOwnArmies();
const { attempt, working, problem } = useAttempt();

const favourite = useFavouriteRules();
/** The version of an army that was brought here, where its game is deleted or has no place for it any more. */
const olderVersion = ref<string | null>(null);
const rules = computed(() => olderVersion.value ?? favourite.rules);
const picked = ref<(string | null)[]>([null, null]);
const seed = ref(anySeed());
const seating = ref(defaultSeating());
const options = ref<OptionValues>({});

const armoury = computed(() => catalog.armoury(rules.value));
const offers = computed(() => armiesOnOffer(rules.value, own.value));
const armies = computed(() => {
  const ready = offers.value.filter((offer) => !offer.own);
  const pick = (index: number): (typeof ready)[number] =>
    present(offers.value.find(({ key }) => key === picked.value[index]) ?? ready[index] ?? ready[0], 'army');
  return [pick(0), pick(1)] as const;
});
const battle = computed(() =>
  quickBattle(catalog, rules.value, [armies.value[0].list, armies.value[1].list], seed.value.trim()),
);
const setup = computed(() => battle.value.draft.setup);
const onlookers = computed(() =>
  humansIn(
    setup.value.armies.map(({ side }) => side),
    seating.value,
  ),
);
const balance = computed(() => {
  const [south = 0, north = 0] = setup.value.armies.map(({ units }) => worthOf(armoury.value, units));
  return `Rough worth: ${south} against ${north}.`;
});

function playBy(id: string): void {
  favourite.rules = id;
  olderVersion.value = null;
  picked.value = [null, null];
  options.value = {};
}

watch(own, (stored) => {
  const brought = stored?.find(({ item }) => String(item.id) === route.query.army);
  if (!brought) return;
  playBy(brought.content.rules);
  const key = String(brought.item.id);
  if (!offers.value.some((offer) => offer.key === key)) olderVersion.value = brought.content.rules;
  picked.value = [key, null];
});

function fight(): Promise<void> {
  const scenario = { rules: rules.value, name: battle.value.name, setup: setup.value };
  const sides = setup.value.armies.map(({ side }) => side);
  return begin({ scenario, options: options.value }, { sides, seating: seating.value });
}

function edit(): Promise<void> {
  return draw(battle.value.name, { ...battle.value.draft, options: options.value });
}
</script>

<template>
  <PageFrame fixed :width="1500">
    <header class="row gap-16">
      <h1>Quick battle</h1>
      <RulesChoice :model-value="rules" @update:model-value="playBy" />
    </header>
    <div v-if="own" class="panes">
      <section class="card preview flush" aria-label="The table">
        <div class="row heading">
          <h2 class="clip">{{ battle.name }}</h2>
          <span class="soft small grow clip">{{ inUserUnit(sizeInWords(setup.table)) }}</span>
          <label class="row small soft" title="The same seed always gives the same table"
            >Seed<input v-model.lazy="seed" class="seed" maxlength="40"
          /></label>
          <AppButton :icon="Dices" @click="seed = anySeed()">Another table</AppButton>
        </div>
        <DraftPicture :draft="battle.draft" :onlookers :label="battle.name" class="map" />
      </section>
      <form class="card stack terms" novalidate @submit.prevent="attempt(fight)">
        <div v-for="index in BOTH" :key="index" class="stack gap-4">
          <div class="row">
            <span class="eyebrow grow">At the {{ setup.armies[index].edge }} edge</span>
            <PlayerSelect
              :side="setup.armies[index].side.name"
              :player="seating.players[index] ?? ''"
              @change="seating.players[index] = $event"
            />
          </div>
          <div class="row">
            <SideBadge :side="setup.armies[index].side" :size="32" />
            <ArmySelect
              class="grow"
              :label="`The ${setup.armies[index].edge} army`"
              :armies="offers"
              :value="armies[index].key"
              @pick="picked[index] = $event.key"
            />
          </div>
          <span class="soft small count">{{ armyInWords(armoury, setup.armies[index].units) }}</span>
          <SeatStyleFields
            :rules="catalog.ruleSet(rules)"
            :side="setup.armies[index].side.name"
            :computer="seating.players[index] !== HUMAN"
            :model-value="seating.styles[index] ?? PLAIN_STYLE"
            @update:model-value="seating.styles[index] = $event"
          />
        </div>
        <p class="small balance" role="status">{{ balance }}</p>
        <RealDiceSwitch v-model="seating.realDice" />
        <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
        <AppButton type="submit" primary large :icon="Swords" :disabled="working">Take the field</AppButton>
        <AppButton :icon="PencilRuler" @click="attempt(edit)">Open in the editor</AppButton>
        <OptionsForm v-model="options" :rules="catalog.ruleSet(rules)" />
      </form>
    </div>
  </PageFrame>
</template>

<style scoped>
.panes {
  --aside: 380px;
}
.preview {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}
.heading {
  gap: 12px;
  padding: 8px 10px 8px 16px;
}
.seed {
  width: 80px;
}
.map {
  background: #1f1710;
}
.terms {
  align-self: start;
  max-height: 100%;
  overflow-y: auto;
}
.count {
  margin-left: 40px;
}
.balance {
  padding: 7px 11px;
  border-radius: var(--radius);
  background: var(--sunken);
}
</style>
