<script setup lang="ts">
import { BookOpen, ChevronLeft, ChevronsRight, Undo2 } from '@lucide/vue';
import { computed, watch } from 'vue';
import type { TableState } from '@shared/kit/forces';
import { fightsInWords } from '@shared/kit/real-table/fights';
import type { Viewpoint } from '@shared/kit/real-table/viewpoint';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import { useSettings } from '../../client/settings';
import { pathOf } from '../../items/items';
import { isUndo, useHotkeys } from '../../ui/hotkeys';
import DiceTray from '../match/DiceTray.vue';
import { useLengths } from '../match/lengths';
import { useMatch } from '../match/match-store';
import PhaseReminders from '../match/PhaseReminders.vue';
import ResultCard from '../match/ResultCard.vue';
import { useRuleLookup } from '../match/rule-lookup';
import RulebookDialog from '../match/RulebookDialog.vue';
import SeatsMenu from '../match/SeatsMenu.vue';
import RealTableFrame from '../real-table/RealTableFrame.vue';
import type { Copying } from './copying';
import FightSheet from './FightSheet.vue';
import InstructionCard from './InstructionCard.vue';
import type { TablePhotograph } from './table-photograph';
import TableMenu from './TableMenu.vue';

/** A battle that is played with real figures. It takes the place of `MatchFrame`, and has the same slots. */
const { rules, copying, onward } = defineProps<{
  rules: TableRules;
  seat: Viewpoint;
  copying: Copying;
  photograph: TablePhotograph;
  /** The choice that ends his phase, if he has one. */
  onward?: { label: string; run(): void };
  /** The keys of the choices on offer. */
  takenKeys: readonly string[];
}>();
defineSlots<Record<'surface' | 'panel' | 'tools' | 'result' | 'cover', () => unknown>>();

/** The most rolls that are shown. The rest are in the log. */
const MOST_NEWS = 4;

const [store, settings, inUserUnit, lookedUp] = [useMatch(), useSettings(), useLengths(), useRuleLookup()];
const { card, progress } = copying;
const state = computed(() => store.shown as TableState);
const isSettled = computed(() => store.live && store.waiting === 0 && !store.match?.computerToChoose);
/** A unit's move and its attack are read together. */
const isFighting = computed(
  () =>
    !!store.match?.fights.length &&
    !store.copying &&
    !store.umpiring &&
    (card.value?.instructions.length ?? 0) <= 1,
);
const prompt = computed(() => rules.prompt(card.value?.began ?? state.value, store.match?.chooser ?? null));
const asked = computed(() => {
  if (card.value || isFighting.value) return null;
  if (store.umpiring) return 'The game is stopped for the umpire.';
  return store.match?.computerToChoose ? 'The enemy is thinking.' : inUserUnit(prompt.value.text);
});
const news = computed(() => (card.value?.news ?? copying.news.value).slice(-MOST_NEWS).map(inUserUnit));

const next = computed(() => {
  if (isFighting.value)
    return { label: 'That is all that came of it', run: () => store.waiting === 0 && store.finishFights() };
  if (card.value)
    return { label: progress.value.number < progress.value.of ? 'Next' : 'Done', run: copying.next };
  return store.umpiring ? { label: 'Play on', run: () => store.setUmpiring(false) } : onward;
});
const spoken = computed(() => [
  ...(card.value?.instructions ?? []).map(({ name, text, ends = '' }) => `${name}: ${text} ${ends}`),
  ...(isFighting.value ? fightsInWords(state.value, store.match?.fights ?? []).map(({ text }) => text) : []),
  ...(asked.value && !store.match?.computerToChoose ? [asked.value] : []),
]);
const back = computed(() => {
  const parent = store.match?.parent;
  return parent ? { to: pathOf(parent), label: parent.name } : { to: '/', label: 'Home' };
});

// The next moves are rounded to whichever tape he has now.
watch(
  () => settings.current.lengths,
  (lengths) =>
    store.table &&
    store.table.lengths !== lengths &&
    !store.match?.outcome &&
    store.setTable({ ...store.table, lengths }),
  { immediate: true },
);
useHotkeys((event) => {
  if (isUndo(event) && store.match?.undo !== 'none') void store.undo();
  return isUndo(event);
});
</script>

<template>
  <div class="match" :data-revision="store.match?.item.revision" :data-live="isSettled">
    <RealTableFrame
      :title="store.match?.item.name ?? ''"
      :back
      :next="next?.label"
      :spoken
      :taken-keys
      @next="next?.run()"
      @previous="copying.previous"
    >
      <template #tools>
        <button type="button" class="tool" :disabled="store.match?.undo === 'none'" @click="store.undo()">
          <Undo2 :size="16" />Undo
        </button>
        <SeatsMenu />
        <TableMenu :seat :photograph @survey="copying.survey" />
        <slot name="tools" />
        <button type="button" class="tool" @click="lookedUp = ''"><BookOpen :size="16" />Rules</button>
        <RulebookDialog />
      </template>
      <template #table>
        <slot name="surface" />
        <DiceTray v-if="!store.copying" />
        <ResultCard v-if="store.live && store.match?.outcome && !card" wide
          ><slot name="result"
        /></ResultCard>
      </template>
      <header class="row">
        <strong>{{ prompt.turn }}</strong>
        <span class="grow clip">{{ prompt.phase }}</span>
        <span v-if="card && progress.of > 1" class="figure">{{ progress.number }} of {{ progress.of }}</span>
      </header>
      <div class="reading grow flex-column" tabindex="-1">
        <div role="status">
          <InstructionCard v-if="card" :card />
          <p v-if="asked" class="asked">{{ asked }}</p>
        </div>
        <FightSheet v-if="isFighting" :rules :state />
        <ul v-else-if="news.length > 0" class="soft news" aria-label="The last rolls">
          <li v-for="(line, index) in news" :key="index">{{ line }}</li>
        </ul>
        <div v-if="store.umpiring || (!card && !isFighting)" class="choosing flex-column">
          <PhaseReminders />
          <slot name="panel" />
        </div>
      </div>
      <template #beside>
        <button
          type="button"
          class="button"
          aria-label="Back"
          title="Back (Page Up)"
          :disabled="progress.number === 1"
          @click="copying.previous"
        >
          <ChevronLeft />
        </button>
        <button
          v-if="store.copying"
          type="button"
          class="button"
          aria-label="Skip the rest"
          title="Skip the rest"
          @click="copying.skip"
        >
          <ChevronsRight />
        </button>
      </template>
    </RealTableFrame>
    <slot name="cover" />
  </div>
</template>

<style scoped>
.match {
  position: relative;
  height: 100%;
}

header {
  gap: 0.6em;
  padding: 0.4em 0.8em;
  border-bottom: 1px solid var(--line-strong);
  background: var(--gold-wash);
}

header strong {
  font-family: var(--font-display);
}

.reading {
  min-height: 0;
  overflow-y: auto;
  outline: 0;
}

.asked {
  padding: 0.5em 0.8em;
  font-weight: 600;
}

.news {
  display: grid;
  gap: 0.25em;
  padding: 0 1.05em 0.7em;
  font-size: 0.76em;
}

/* The game's own panel is measured in pixels. */
.choosing {
  flex: none;
  font-size: 14px;
  zoom: 1.25;
}
</style>
