<script setup lang="ts">
import { Dices, FlaskConical, Hammer, Plus } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { experimentOn, readyExperiment, type Experiment } from '@shared/workshop/playtest/design';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useStored } from '../../client/stored';
import ItemLink from '../../items/ItemLink.vue';
import { pathOf } from '../../items/items';
import { useAttempt } from '../../ui/attempt';
import { namedChoices } from '../../ui/choices';
import PageFrame from '../../ui/PageFrame.vue';
import SelectMenu from '../../ui/SelectMenu.vue';
import { useScenarios } from './scenarios';

const QUESTIONS = [
  ['3d6', 'd20'],
  ['4d6kh3', '3d6'],
  ['10d6>=5', '6d6>=4'],
  ['best of 2 cards', 'card'],
];

const catalog = useCatalog();
const router = useRouter();
const { attempt, problem } = useAttempt();
const items = useStored(() => ask('library.ofKinds', { kinds: ['house', 'experiment'] }), []);
const scenarios = useScenarios(() => null);
const [rules, scenario] = [ref(catalog.ruleSets[0]?.id ?? ''), ref(scenarios.value[0]?.id ?? '')];
const scenarioChoices = computed(() =>
  [...new Set([...catalog.ruleSets.map(({ id }) => id), ...scenarios.value.map((it) => it.rules)])].flatMap(
    (id) =>
      namedChoices(scenarios.value.filter((it) => it.rules === id)).map((choice) => ({
        ...choice,
        group: catalog.ruleSet(id).name,
      })),
  ),
);
const ready = computed(() =>
  catalog.ruleSets.flatMap(({ name: game, experiments = [] }) => experiments.map((it) => ({ ...it, game }))),
);

async function newHouse(): Promise<void> {
  const name = `${catalog.ruleSet(rules.value).name} house rules`;
  const { item } = await ask('house.create', { name, content: { rules: rules.value, options: {} } });
  await router.push(pathOf(item));
}

async function begin(name: string, content: Experiment, run: boolean): Promise<void> {
  const { item } = await ask('experiment.create', { name, content });
  await router.push({ path: pathOf(item), query: run ? { run: 1 } : {} });
}

async function newPlaytest(): Promise<void> {
  const chosen = scenarios.value.find(({ id }) => id === scenario.value);
  if (chosen) await begin(`Playtest of ${chosen.name}`.slice(0, 120), experimentOn(catalog, chosen), false);
}

/** One that he has run before is opened as he left it. */
async function askReady(experiment: (typeof ready.value)[number]): Promise<void> {
  const known = items.value.find(({ kind, name }) => kind === 'experiment' && name === experiment.name);
  await (known
    ? router.push(pathOf(known))
    : begin(experiment.name, readyExperiment(catalog, experiment), true));
}
</script>

<template>
  <PageFrame :width="1400">
    <header>
      <h1>The workshop</h1>
      <p class="prose soft">Change a rule, and know whether it works before you spend an evening on it.</p>
    </header>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <div class="thirds gap-16">
      <section class="card stack" aria-label="House rules">
        <h2 class="row"><Hammer :size="20" />House rules</h2>
        <p class="soft">
          Change any number or table, or add rules, spells and abilities of your own. Then choose the set for
          a match, a season or a campaign.
        </p>
        <div class="row">
          <select v-model="rules" class="grow" aria-label="Rule set">
            <option v-for="{ id, name } in catalog.ruleSets" :key="id" :value="id">{{ name }}</option>
          </select>
          <AppButton primary :icon="Plus" @click="attempt(newHouse)">New house rules</AppButton>
        </div>
        <ItemLink v-for="item in items.filter(({ kind }) => kind === 'house')" :key="item.id" :item />
      </section>
      <section class="card stack" aria-label="Playtests">
        <h2 class="row"><FlaskConical :size="20" />Playtests</h2>
        <p class="soft">
          Have the computer play a scenario thousands of times. Set two versions side by side, sweep a number,
          or find the even fight.
        </p>
        <div class="row">
          <SelectMenu
            class="grow"
            label="Scenario"
            :value="scenario"
            :choices="scenarioChoices"
            @change="scenario = $event"
          />
          <AppButton primary :icon="Plus" @click="attempt(newPlaytest)">New playtest</AppButton>
        </div>
        <ItemLink v-for="item in items.filter(({ kind }) => kind === 'experiment')" :key="item.id" :item />
      </section>
      <section class="card stack" aria-label="Odds lab">
        <h2 class="row"><Dices :size="20" />Odds lab</h2>
        <p class="soft">
          The exact odds of any dice or cards, of each game’s own tests, and of one unit against another. It
          rolls for you, too.
        </p>
        <AppButton to="/odds" primary>Open the odds lab</AppButton>
        <div class="row wrap">
          <AppButton v-for="roll in QUESTIONS" :key="roll[0]" :to="{ path: '/odds', query: { roll } }" small>
            {{ roll.join(' or ') }}
          </AppButton>
        </div>
      </section>
    </div>
    <h2>Questions that come ready to run</h2>
    <div class="questions thirds gap-16">
      <button
        v-for="experiment in ready"
        :key="experiment.name"
        type="button"
        class="card tile"
        @click="attempt(() => askReady(experiment))"
      >
        <span class="eyebrow">{{ experiment.game }}</span>
        <strong>{{ experiment.name }}</strong>
        <span class="soft small">{{ experiment.question }}</span>
      </button>
    </div>
  </PageFrame>
</template>

<style scoped>
.questions {
  row-gap: 12px;
}
.questions .tile {
  gap: 2px;
  padding: 11px 18px;
}
</style>
