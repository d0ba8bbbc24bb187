<script setup lang="ts">
import { PencilRuler, Printer, Swords } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { OptionValues } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import { ruleSetOf } from '@shared/rules/registry';
import { faultsOf, stopsPlay } from '@shared/sandbox/faults';
import { ask } from '../../app/ask';
import { useAttempt } from '../../ui/attempt';
import OptionsForm from '../../ui/OptionsForm.vue';
import PageFrame from '../../ui/PageFrame.vue';
import { pagesOf, usePrinting } from '../files/sharing';
import { pathOf } from '../library/items';
import BattleTile from '../scenarios/BattleTile.vue';
import DraftPicture from '../scenarios/DraftPicture.vue';
import SandboxWays from '../scenarios/SandboxWays.vue';
import SeatingFields from '../scenarios/SeatingFields.vue';
import { shelvesOf, type Shelf } from '../scenarios/shelves';
import { copyName, useDraw } from '../scenarios/starting';
import { firstSeating, useBegin } from './begin';

const route = useRoute();
const router = useRouter();
const begin = useBegin();
const draw = useDraw();
const { attempt, working, problem } = useAttempt();

const shelves = shallowRef<Shelf[] | null>(null);
const wanted = ref<string | number>(String(route.query.pick));
const seating = ref(firstSeating());
const options = ref<OptionValues>({});

const battle = computed(() => {
  const all = shelves.value?.flatMap(({ battles }) => battles);
  return all?.find(({ key }) => String(key) === String(wanted.value)) ?? all?.find(({ builtIn }) => builtIn);
});
const sides = computed(() => battle.value?.draft.setup.armies.map(({ side }) => side) ?? []);
const fault = computed(
  () => battle.value && !battle.value.builtIn && faultsOf(battle.value.draft).find(stopsPlay),
);

void ask('scenario.list', {}).then((own) => (shelves.value = shelvesOf(own)));

watch(battle, (now) => {
  options.value = { ...now?.draft.options };
  seating.value = { ...firstSeating(now?.builtIn?.lesson), realDice: seating.value.realDice };
  problem.value = null;
});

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
    <h1>Choose a battle</h1>
    <div v-if="battle" class="columns">
      <div class="stack shelves">
        <SandboxWays />
        <section
          v-for="shelf in shelves"
          :key="shelf.name"
          class="stack"
          role="radiogroup"
          :aria-label="shelf.name"
        >
          <h2>{{ shelf.name }}</h2>
          <div class="tiles">
            <BattleTile
              v-for="it in shelf.battles"
              :key="it.key"
              :battle="it"
              :chosen="it === battle"
              @choose="wanted = it.key"
            />
          </div>
        </section>
      </div>
      <form class="card stack terms" novalidate @submit.prevent="attempt(fight)">
        <DraftPicture :draft="battle.draft" label="The table" class="map" />
        <header>
          <span class="eyebrow">{{ ruleSetOf(battle.draft.rules).name }}</span>
          <h2>{{ battle.name }}</h2>
          <p class="soft small briefing">{{ battle.draft.description }}</p>
        </header>
        <p v-if="fault" class="problem">It cannot be played yet. {{ fault.message }}</p>
        <SeatingFields v-else v-model="seating" :rules="ruleSetOf(battle.draft.rules)" :sides />
        <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
        <div class="row actions">
          <button type="submit" class="button primary large grow" :disabled="working || !!fault">
            <Swords :size="18" />Take the field
          </button>
          <button type="button" class="button large edit" @click="attempt(edit)">
            <PencilRuler :size="16" />{{ battle.builtIn ? 'Edit a copy' : 'Edit' }}
          </button>
          <button type="button" class="button large edit" aria-label="Print" title="Print" @click="print">
            <Printer :size="16" />
          </button>
        </div>
        <OptionsForm v-model="options" :rules="ruleSetOf(battle.draft.rules)" />
      </form>
    </div>
  </PageFrame>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 380px;
  gap: 18px;
}
.shelves {
  gap: 18px;
  margin: -6px -6px -18px;
  padding: 6px 6px 18px;
  overflow-y: auto;
}
.shelves section {
  gap: 8px;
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
