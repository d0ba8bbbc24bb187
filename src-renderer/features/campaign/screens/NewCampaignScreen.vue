<script setup lang="ts">
import { Eye, Flag, PencilRuler, Route } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { victoryInWords } from '@shared/campaign/map/victory';
import { REAL_TABLE } from '@shared/campaign/real-table';
import { rulesOf } from '@shared/campaign/rule-sets';
import { sidesIn } from '@shared/campaign/template/template';
import { HUMAN } from '@shared/core/match/record';
import type { OptionValues } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import { listed, sentenceCase } from '@shared/core/words';
import { LEVELS, type Level } from '@shared/players/levels';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { useSettings } from '../../../client/settings';
import { pathOf } from '../../../items/items';
import { useAttempt } from '../../../ui/attempt';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { namedChoices } from '../../../ui/choices';
import OptionsForm from '../../../ui/OptionsForm.vue';
import PageFrame from '../../../ui/PageFrame.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import ArmySelect from '../../armies/ArmySelect.vue';
import { armiesOnOffer, useOwnArmies, type ArmyOnOffer } from '../../armies/own-armies';
import { copyName } from '../../scenarios/new-scenario';
import { BUILT_IN_OFFERS, mapNumber } from '../campaign-offers';
import { createPlan, useOwnOffers } from '../editor/own-plans';
import CampaignTiles from '../founding/CampaignTiles.vue';
import ClubIntroduction from '../founding/ClubIntroduction.vue';
import TemplatePicture from '../founding/TemplatePicture.vue';
import { useRealmsForm } from '../founding/realms-form';
import NationSeats from '../founding/NationSeats.vue';
import SeedField from '../founding/SeedField.vue';
import RealmsFields from '../founding/RealmsFields.vue';

const catalog = useCatalog();
const TABLE_RULES = namedChoices(catalog.campaignGames);
const OPPONENTS = [
  ...LEVELS.filter((level) => level !== 'random').map((level) => ({
    value: level,
    label: `Computer: ${sentenceCase(level)}`,
  })),
  { value: HUMAN, label: 'Another person' },
] as const;

const router = useRouter();
const { attempt, working, problem } = useAttempt();
const own = useOwnArmies();
const plans = useOwnOffers();
const offers = computed(() => [...BUILT_IN_OFFERS, ...plans.value]);
const key = ref(String(useRoute().query.pick ?? ''));
const offer = computed(
  () => offers.value.find((it) => it.key === key.value) ?? present(offers.value[0], 'offer'),
);

const [name, seed, mapRules, clubRules] = [
  ref(''),
  ref(mapNumber()),
  ref(TABLE_RULES[0]?.value ?? ''),
  ref(REAL_TABLE),
];
const settings = useSettings();
const opponent = ref<Level | typeof HUMAN>(settings.current.opponent);
const options = ref<OptionValues>({});
const picked = shallowRef<ArmyOnOffer[]>([]);
const armies = computed(() => armiesOnOffer(mapRules.value, own.value));
/** His own copy of a list does not begin by facing the list itself. */
const pair = computed(() => {
  const [first] = armies.value;
  const rival = armies.value.find(({ list }) => list.side.name !== first?.list.side.name);
  return [first, rival ?? first].flatMap((army, index) => picked.value[index] ?? army ?? []);
});
const realms = useRealmsForm();
const template = computed(() => {
  const wishes = {
    nothing: () => ({}),
    club: () => ({ rules: clubRules.value }),
    armies: () => ({ rules: mapRules.value, armies: pair.value.map(({ list }) => list) }),
    realms: () => realms.request,
  };
  return offer.value.template({ ...wishes[offer.value.asks](), seed: seed.value });
});
/** Where there are more sides than two buttons could offer, they are ticked in a list. */
const seats = computed(() =>
  template.value.shape === 'map' && (template.value.powers.length > 2 || offer.value.asks === 'realms')
    ? template.value
    : null,
);
const ticked = ref<string[]>([]);
const people = computed(() => sidesIn(template.value).filter(({ id }) => ticked.value.includes(id)));
const level = computed(() =>
  opponent.value === HUMAN && seats.value ? settings.current.opponent : opponent.value,
);
const rules = computed(() => rulesOf(catalog, template.value));

watch(opponent, (level) => level !== HUMAN && void settings.change({ opponent: level }));
watch(mapRules, () => (picked.value = []));
watch(rules, () => (options.value = {}));

async function start(...led: string[]): Promise<void> {
  const commanders = sidesIn(template.value).map(
    ({ id }) => [id, led.includes(id) ? HUMAN : level.value] as const,
  );
  const { item } = await ask('campaign.create', {
    template: template.value,
    options: options.value,
    name: name.value.trim() || undefined,
    commanders: Object.fromEntries(commanders),
  });
  await router.push(pathOf(item));
}
</script>

<template>
  <PageFrame :width="1400">
    <div class="row">
      <h1 class="grow">A new campaign</h1>
      <AppButton
        v-if="template.shape !== 'open'"
        :icon="PencilRuler"
        data-once
        @click="createPlan(router, { ...template, name: copyName(template.name) })"
      >
        Edit a copy
      </AppButton>
      <AppButton to="/new/plan" :icon="Route">Plan your own</AppButton>
    </div>
    <CampaignTiles :offers :chosen="offer.key" @pick="key = $event" />
    <div class="columns">
      <ClubIntroduction v-if="template.shape === 'open'" />
      <TemplatePicture v-else :template class="picture" />
      <section class="card stack">
        <h2>{{ template.name }}</h2>
        <p v-if="template.description && offer.asks !== 'realms'" class="prose small">
          {{ template.description }}
        </p>
        <div v-if="offer.asks === 'armies'" class="pair halves align-bottom">
          <ChoiceField v-model:value="mapRules" label="Rules" :choices="TABLE_RULES" />
          <SeedField v-model="seed" />
          <ArmySelect
            v-for="(army, index) in pair"
            :key="index"
            :label="index === 0 ? 'Western army' : 'Eastern army'"
            :armies
            :value="army.key"
            @pick="picked = pair.with(index, $event)"
          />
        </div>
        <RealmsFields v-if="offer.asks === 'realms'" :model-value="realms"
          ><SeedField v-model="seed"
        /></RealmsFields>
        <NationSeats
          v-if="seats"
          v-model:people="ticked"
          :map="seats"
          :form="offer.asks === 'realms' ? realms : null"
        />
        <ChoiceField
          v-if="offer.asks === 'club'"
          v-model:value="clubRules"
          label="Rules"
          :choices="[{ value: REAL_TABLE, label: 'Our own game, on a real table' }, ...TABLE_RULES]"
        />
        <p v-if="template.shape === 'map'" class="soft small">
          <strong>To win:</strong> {{ victoryInWords(template) }}
        </p>
        <div class="pair halves align-bottom">
          <label class="captioned"
            ><span class="caption">Name</span
            ><input v-model="name" maxlength="120" :placeholder="template.name"
          /></label>
          <ChoiceField
            v-if="template.shape !== 'open' && rules"
            :value="level"
            label="Opponent"
            :choices="OPPONENTS.filter(({ value }) => !seats || value !== HUMAN)"
            @change="opponent = $event"
          />
        </div>
        <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
        <AppButton
          v-if="template.shape === 'open'"
          primary
          large
          :icon="Flag"
          :disabled="working"
          @click="attempt(() => start())"
        >
          Open the books
        </AppButton>
        <AppButton
          v-else-if="seats"
          class="in-reach"
          primary
          large
          :icon="people.length > 0 ? Flag : Eye"
          :disabled="working"
          @click="attempt(() => start(...ticked))"
        >
          <span class="clip">{{
            people.length > 0
              ? `Lead ${listed(people.map((side) => side.name))}`
              : 'Watch the war, or tick a nation to lead'
          }}</span>
        </AppButton>
        <div v-else class="pair halves align-bottom">
          <AppButton
            v-for="side in sidesIn(template)"
            :key="side.id"
            primary
            class="side"
            :disabled="working"
            @click="attempt(() => start(side.id))"
          >
            <SideBadge :side :size="30" />
            <span><span class="small">Play as</span> {{ sentenceCase(side.name) }}</span>
          </AppButton>
        </div>
        <OptionsForm v-if="rules" v-model="options" :rules />
      </section>
    </div>
  </PageFrame>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 1.3fr) minmax(440px, 1fr);
}
.picture {
  overflow: hidden;
  border-radius: 5px;
  box-shadow: var(--shadow);
}
section.stack {
  gap: 10px;
}
.pair {
  gap: 8px 10px;
}
.pair > :only-child {
  grid-column: 1 / -1;
}
/* However many nations are listed above it. */
.in-reach {
  position: sticky;
  bottom: 0;
}
.side {
  justify-content: start;
  height: 100%;
  min-height: 54px;
  line-height: 1.15;
  text-align: left;
  white-space: normal;
}
.side .small {
  display: block;
  font-weight: 400;
}
</style>
