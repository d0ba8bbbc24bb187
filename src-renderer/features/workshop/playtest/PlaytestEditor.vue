<script setup lang="ts">
import { Copy, FlaskConical, Play, Square } from '@lucide/vue';
import { computed, onMounted } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { Saved } from '@shared/api/sandbox';
import { isSameJson } from '@shared/core/same-json';
import { total } from '@shared/core/totals';
import { listed } from '@shared/core/words';
import {
  checkedExperiment,
  MOST_GAMES,
  startOf,
  type Design,
  type Experiment,
  type Mode,
  type Version,
} from '@shared/workshop/playtest/design';
import { differencesOf } from '@shared/workshop/playtest/reading';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { useEditing } from '../../../items/editing';
import { useAttempt } from '../../../ui/attempt';
import ChoiceField from '../../../ui/ChoiceField.vue';
import EmptyState from '../../../ui/EmptyState.vue';
import NumberField from '../../../ui/NumberField.vue';
import PageFrame from '../../../ui/PageFrame.vue';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import TextField from '../../../ui/TextField.vue';
import { useScenarios } from '../scenarios';
import WorkshopHeading from '../WorkshopHeading.vue';
import ResultView from './ResultView.vue';
import SweepFields from './SweepFields.vue';
import { usePlaytestRunner } from './use-runner';
import VersionFields from './VersionFields.vue';

const MODES: { value: Mode; label: string; text: string }[] = [
  {
    value: 'single',
    label: 'One',
    text: 'Who wins, how long it takes, what each unit does, and which choices are ever made.',
  },
  {
    value: 'compare',
    label: 'A against B',
    text: 'Change something in B, and see whether the difference is more than noise.',
  },
  {
    value: 'sweep',
    label: 'Sweep',
    text: 'Choose an option, a stat or a unit’s size, and see the result plotted against it.',
  },
  {
    value: 'balance',
    label: 'Even fight',
    text: 'Choose a number, and Sandtable looks for the value that gives an even fight.',
  },
];

const props = defineProps<{ opened: Saved<Experiment> }>();
const catalog = useCatalog();
const [route, router] = [useRoute(), useRouter()];
const { attempt, problem, working } = useAttempt();
const editing = useEditing<Experiment>(props.opened, {
  check: (content) => checkedExperiment(catalog, content),
  open: (id) => ask('experiment.open', { id }),
  save: (input) => ask('experiment.save', input),
});
const { content } = editing;
const runner = usePlaytestRunner(editing);
const rules = catalog.ruleSet(props.opened.content.design.rules);
const scenarios = useScenarios(() => rules.id);

const design = computed(() => content.value.design);
const sides = computed(() => rules.sides(startOf(rules, design.value.a)));
const differences = computed(() => differencesOf(catalog, design.value));
const result = computed(() => runner.live.value ?? (runner.running.value ? null : content.value.result));
const stale = computed(() => result.value && !isSameJson(result.value.design, design.value));
const progress = computed(() => {
  const { runs = [], design: { games } = design.value } = runner.live.value ?? {};
  return { played: total(runs, ({ findings }) => findings.games), all: Math.max(1, runs.length) * games };
});

function redesign(change: Partial<Design>): void {
  editing.change({ ...content.value, design: { ...design.value, ...change } });
}

/** B follows A until it has been made different, and afterwards follows it to another scenario. */
function changeA(a: Version): void {
  const { mode, a: was, b } = design.value;
  const alike = mode !== 'compare' && isSameJson(was, b);
  const moved = a.name !== was.name && b.name === was.name;
  redesign({
    a,
    b: alike ? a : moved ? { ...a, options: { ...a.options, ...b.options } } : b,
    ...(a.name !== was.name && { side: 0 }),
  });
}

function keepCancelled(): void {
  editing.change({ ...content.value, result: runner.live.value });
  runner.live.value = null;
}

function run(): void {
  // A cancelled run may still be waiting for its last batch, which must not hold up the next.
  working.value = false;
  void attempt(() => runner.run(design.value));
}

onMounted(async () => {
  if (!route.query.run) return;
  await router.replace({ query: {} });
  run();
});
</script>

<template>
  <PageFrame fixed :width="1600">
    <WorkshopHeading :editing label="Name of the experiment" :game="rules.name" />
    <div class="panes">
      <section class="card design flex-column gap-8" aria-label="What to play">
        <div class="stack scrolls">
          <SegmentedChoice
            label="Kind of playtest"
            :choices="MODES"
            :model-value="design.mode"
            @update:model-value="redesign({ mode: $event ?? 'single' })"
          />
          <section :aria-label="design.mode === 'compare' ? 'Version A' : 'The version played'">
            <h3 v-if="design.mode === 'compare'">Version A</h3>
            <VersionFields :rules :scenarios :version="design.a" @change="changeA" />
          </section>
          <section v-if="design.mode === 'compare'" class="ruled" aria-label="Version B">
            <div class="row">
              <h3 class="grow">Version B</h3>
              <AppButton
                v-if="differences.length > 0"
                quiet
                small
                class="soft"
                :icon="Copy"
                @click="redesign({ b: design.a })"
              >
                Make it as A
              </AppButton>
            </div>
            <VersionFields :rules :scenarios :version="design.b" @change="redesign({ b: $event })" />
            <p class="caution">
              {{
                differences.length > 0 ? `B differs: ${listed(differences)}.` : 'B is still the same as A.'
              }}
            </p>
          </section>
          <section v-else-if="design.mode !== 'single'" class="stack ruled">
            <SweepFields :rules :design @change="redesign({ sweep: $event })" />
          </section>
          <TextField
            class="ruled"
            label="Your question"
            :rows="2"
            :longest="2000"
            :value="content.question"
            placeholder="What do you want to know?"
            @change="editing.change({ ...content, question: $event })"
          />
        </div>
        <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
        <div class="go gap-8 align-bottom">
          <NumberField
            :label="design.mode === 'single' ? 'Games' : 'Games each'"
            :value="design.games"
            :min="1"
            :max="MOST_GAMES"
            @change="redesign({ games: $event })"
          />
          <ChoiceField
            v-if="design.mode !== 'single'"
            label="Watch the wins of"
            :value="design.side"
            :choices="sides.map(({ name }, value) => ({ value, label: name }))"
            @change="redesign({ side: $event })"
          />
          <span v-else />
          <AppButton v-if="runner.running.value" :icon="Square" @click="runner.cancel()">Cancel</AppButton>
          <AppButton v-else primary :icon="Play" @click="run">Run</AppButton>
        </div>
      </section>

      <section class="stack scrolls results" aria-label="Results" tabindex="0">
        <div v-if="runner.running.value" class="row card progress">
          <progress class="grow" :value="progress.played" :max="progress.all" aria-label="Games played" />
          <span class="figure"
            >{{ progress.played.toLocaleString('en') }} of {{ progress.all.toLocaleString('en') }} games</span
          >
        </div>
        <div v-else-if="runner.live.value" class="row caution">
          <span class="grow"
            >This run was cancelled, so the results that you had before are still the saved ones.</span
          >
          <AppButton small @click="runner.live.value = null">Show those</AppButton>
          <AppButton small @click="keepCancelled">Save these instead</AppButton>
        </div>
        <p v-else-if="stale" class="caution">
          These results are from before your last change. Run again to bring them up to date.
        </p>
        <ResultView
          v-if="result"
          :result
          :live="runner.running.value"
          :measure="content.measure"
          :name="editing.item.value.name"
          @measure="editing.change({ ...content, measure: $event })"
        />
        <EmptyState
          v-else-if="!runner.running.value"
          :icon="FlaskConical"
          title="Ready to run"
          :text="MODES.find(({ value }) => value === design.mode)?.text ?? ''"
        />
      </section>
    </div>
  </PageFrame>
</template>

<style scoped>
.panes {
  grid-template-columns: clamp(350px, 27vw, 440px) minmax(0, 1fr);
}
.design {
  padding: 12px 14px;
}
.design > .scrolls {
  flex: 1;
  margin: -3px -8px;
  padding: 3px 8px;
}
.results {
  padding: 0 2px 4px;
  outline-offset: -2px;
}
.ruled {
  padding-top: 8px;
  border-top: 1px solid var(--line-strong);
}
.ruled.stack {
  gap: 8px;
}
h3 {
  color: var(--accent-ink);
  line-height: 28px;
}
.ruled .caution {
  margin-top: 8px;
}
.go {
  display: grid;
  grid-template-columns: 96px minmax(0, 1fr) 96px;
}
.progress {
  padding-block: 8px;
}
</style>
