<script setup lang="ts">
import { PencilRuler, Printer, Swords } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { OptionValues } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import { faultsOf, stopsPlay } from '@shared/sandbox/faults';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useStored } from '../../client/stored';
import { pathOf } from '../../items/items';
import { pagesOf, usePrinting } from '../../items/sharing';
import SeatingFields from '../../table/match/SeatingFields.vue';
import {
  type SeatChoices,
  plainRealTable,
  defaultSeating,
  humansIn,
  useStartMatch,
} from '../../table/match/start-match';
import { useAttempt } from '../../ui/attempt';
import OptionsForm from '../../ui/OptionsForm.vue';
import PageFrame from '../../ui/PageFrame.vue';
import BattleTile from '../scenarios/BattleTile.vue';
import DraftPicture from '../scenarios/DraftPicture.vue';
import { copyName, useCreateScenario } from '../scenarios/new-scenario';
import SandboxLinks from '../scenarios/SandboxLinks.vue';
import { scenarioGroups, type ScenarioGroup } from '../scenarios/scenario-groups';
import CampaignBattles from './CampaignBattles.vue';

const catalog = useCatalog();
const route = useRoute();
const router = useRouter();
const begin = useStartMatch();
const draw = useCreateScenario();
const { attempt, working, problem } = useAttempt();

const groups = useStored(async () => scenarioGroups(await ask('scenario.list', {})), null);
const wanted = ref<string | number>(String(route.query.pick));
const seating = ref<SeatChoices>({ ...defaultSeating(), table: route.query.table ? plainRealTable() : null });
const options = ref<OptionValues>({});

const battle = computed(() => {
  const all = groups.value?.flatMap(({ battles }) => battles);
  return all?.find(({ key }) => String(key) === String(wanted.value)) ?? all?.find(({ builtIn }) => builtIn);
});
const sides = computed(() => battle.value?.draft.setup.armies.map(({ side }) => side) ?? []);
const fault = computed(
  () => battle.value && !battle.value.builtIn && faultsOf(catalog, battle.value.draft).find(stopsPlay),
);
const pictured = computed(() => ({ ...present(battle.value, 'battle').draft, options: options.value }));

watch(
  () => battle.value && `${battle.value.key} ${battle.value.draft.rules}`,
  () => {
    const now = battle.value;
    options.value = { ...now?.draft.options };
    seating.value = {
      ...seating.value,
      ...defaultSeating(now?.builtIn?.lesson),
      realDice: seating.value.realDice,
    };
    problem.value = null;
  },
);

const list = useTemplateRef('list');
const group = computed(() => groups.value?.find(({ battles }) => battles.some((it) => it === battle.value)));

function showChosen(): void {
  list.value?.querySelector('section:has(:checked)')?.scrollIntoView({ block: 'nearest' });
}

async function turnTo({ battles }: ScenarioGroup): Promise<void> {
  wanted.value = present(battles[0], 'battle').key;
  await nextTick();
  showChosen();
}

watch(list, () => route.query.pick && showChosen(), { flush: 'post' });

function fight(): Promise<void> {
  const { key } = present(battle.value, 'battle');
  return begin({ scenario: key, options: options.value }, { sides: sides.value, seating: seating.value });
}

async function edit(): Promise<void> {
  const { key, name, draft } = present(battle.value, 'battle');
  if (typeof key === 'number') await router.push(pathOf({ kind: 'scenario', id: key }));
  else await draw(copyName(name), { ...draft, options: options.value });
}

function print(): void {
  const { key } = present(battle.value, 'battle');
  const of = typeof key === 'number' ? { id: key } : { scenario: key };
  usePrinting().offer({ of, pages: pagesOf('scenario'), options: options.value });
}
</script>

<template>
  <PageFrame fixed :width="1500">
    <header class="row wrap">
      <h1 class="grow">Choose a battle</h1>
      <nav class="row wrap gap-4" aria-label="Games">
        <AppButton
          v-for="(it, index) in groups"
          :key="index"
          class="selectable"
          small
          :aria-current="it === group"
          @click="turnTo(it)"
        >
          {{ it.name }}
        </AppButton>
      </nav>
    </header>
    <div v-if="battle" class="panes">
      <div ref="list" class="stack shelves">
        <SandboxLinks />
        <CampaignBattles v-if="route.query.table" />
        <section
          v-for="({ name, description, battles }, index) in groups"
          :key="index"
          class="stack"
          role="radiogroup"
          :aria-label="name"
        >
          <div class="row wrap title">
            <h2>{{ name }}</h2>
            <p v-if="description" class="soft small clip" :title="description">{{ description }}</p>
          </div>
          <div class="tiles">
            <BattleTile
              v-for="it in battles"
              :key="it.key"
              :battle="it"
              :chosen="it === battle"
              @choose="wanted = it.key"
            />
          </div>
        </section>
      </div>
      <form class="card stack terms" novalidate @submit.prevent="attempt(fight)">
        <DraftPicture :draft="pictured" :onlookers="humansIn(sides, seating)" label="The table" class="map" />
        <header>
          <span class="eyebrow">{{ catalog.ruleSet(battle.draft.rules).name }}</span>
          <h2>{{ battle.name }}</h2>
          <p class="soft small briefing">{{ battle.draft.description }}</p>
        </header>
        <p v-if="fault" class="problem">It cannot be played yet. {{ fault.message }}</p>
        <SeatingFields v-else v-model="seating" :rules="catalog.ruleSet(battle.draft.rules)" :sides />
        <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
        <div class="row actions">
          <AppButton type="submit" primary large class="grow" :icon="Swords" :disabled="working || !!fault">
            Take the field
          </AppButton>
          <AppButton large class="edit" :icon="PencilRuler" @click="attempt(edit)">
            {{ battle.builtIn ? 'Edit a copy' : 'Edit' }}
          </AppButton>
          <AppButton large class="edit" :icon="Printer" aria-label="Print" title="Print" @click="print" />
        </div>
        <OptionsForm v-model="options" :rules="catalog.ruleSet(battle.draft.rules)" />
      </form>
    </div>
  </PageFrame>
</template>

<style scoped>
h1 {
  flex-basis: auto;
  white-space: nowrap;
}
.panes {
  --aside: 380px;
}
.shelves {
  gap: 18px;
  margin: -6px -6px -18px;
  padding: 6px 6px 18px;
  overflow-y: auto;
}
.shelves section {
  scroll-margin-block: 18px;
  gap: 8px;
}
.title {
  align-items: baseline;
  gap: 0 12px;
}
.tiles {
  grid-template-columns: repeat(auto-fill, minmax(max(150px, 18%), 1fr));
  gap: 12px;
}
.terms {
  align-self: start;
  max-height: 100%;
  grid-auto-rows: max-content;
  gap: 10px;
  padding-bottom: 8px;
  overflow-y: auto;
}
.map {
  height: 26vh;
  margin: -16px -18px 0;
  background: #1f1710;
}
.briefing {
  max-height: 112px;
  margin-top: 3px;
  overflow-y: auto;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
/* However much is said above them, these stay in reach. */
.actions {
  position: sticky;
  bottom: -8px;
  padding-block: 4px;
  background: var(--surface);
}
.edit {
  padding: 0 14px;
}
</style>
