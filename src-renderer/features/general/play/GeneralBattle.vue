<script setup lang="ts">
import { ArrowUp, Dices, Flag, NotebookPen, Sparkles, Undo2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { asksOn, lineInWords } from '@shared/general/shown/pages';
import { turnPart } from '@shared/general/shown/view';
import NotesDialog from '../../../items/NotesDialog.vue';
import ShareMenu from '../../../items/ShareMenu.vue';
import RealTableFrame from '../../../table/real-table/RealTableFrame.vue';
import { isPlain, isUndo, useHotkeys } from '../../../ui/hotkeys';
import SurprisesDialog from '../SurprisesDialog.vue';
import { useGeneral } from './battle-store';
import BattleTable from './BattleTable.vue';
import EndDialog from './EndDialog.vue';
import EndingPanel from './EndingPanel.vue';
import OrdersPage from './OrdersPage.vue';
import TallySheet from './TallySheet.vue';
import UnitCard from './UnitCard.vue';
import YesOrNoDialog from './YesOrNoDialog.vue';

const store = useGeneral();
const dialog = ref<'notes' | 'question' | 'surprises' | 'end' | null>(null);
const advice = ref('');
const isWaiting = ref(false);

const isOver = computed(() => store.view.ending !== null);
const piece = computed(() =>
  [...store.view.units, ...store.view.blinds].find(({ id }) => id === store.selected),
);
const lines = computed(() => store.pages[store.page] ?? []);
/** A large army has more pages than there is room for buttons. */
const nearbyPages = computed(() => {
  const first = Math.max(0, Math.min(store.page - 1, store.pages.length - 4));
  return [...store.pages.keys()].slice(first, first + 4);
});
const back = computed(() => {
  const { campaign } = store.opened;
  return campaign ? { to: `/campaign/${campaign.id}`, label: campaign.name } : { to: '/', label: 'Home' };
});
/** Notes go with the turn that is being played, and before and after that with the battle. */
const notedTurn = computed(() => (isOver.value ? 0 : store.view.turn));

const onward = computed((): { label: string; run(): unknown } | null => {
  const { view, page, pages } = store;
  if (isOver.value) return null;
  if (piece.value) return { label: 'Done', run: () => store.turnTo(page) };
  if (!store.isTallying) {
    const last = view.turn === 0 ? 'Your deployment' : 'Your turn';
    return { label: page + 1 < pages.length ? 'More' : last, run: () => store.turnTo(page + 1) };
  }
  if (view.hasQuit) return { label: 'End the battle', run: () => (dialog.value = 'end') };
  return { label: 'His turn', run: nextTurn };
});

async function nextTurn(): Promise<void> {
  if (isWaiting.value) return;
  isWaiting.value = true;
  await store.act({ type: 'next' }).finally(() => (isWaiting.value = false));
}

const spoken = computed(() => {
  const { revelation } = store.opened;
  if (revelation) return revelation.lines.slice(0, 1);
  if (piece.value) return [advice.value, ...store.learned].filter((line) => line !== '');
  return [
    ...lines.value.flatMap((line) => [lineInWords(line), asksOn(store.view, line)?.words ?? []].flat()),
    ...store.learned,
  ];
});

const KEYS: Record<string, () => unknown> = {
  escape: () => (store.selected = null),
  t: () => store.turnTo(store.isTallying ? 0 : Infinity),
  q: () => (dialog.value = 'question'),
};

useHotkeys((event) => {
  const run = isUndo(event)
    ? store.opened.canUndo && store.undo
    : isPlain(event) && !isOver.value && KEYS[event.key.toLowerCase()];
  if (run) void run();
  return Boolean(run);
});
</script>

<template>
  <RealTableFrame
    :title="store.opened.item.name"
    :back
    :next="onward?.label"
    :spoken
    @next="onward?.run()"
    @previous="store.turnTo(store.page - 1)"
  >
    <template #tools>
      <button
        type="button"
        class="tool"
        title="Ctrl+Z"
        :disabled="!store.opened.canUndo"
        @click="store.undo()"
      >
        <Undo2 :size="16" />Undo
      </button>
      <button type="button" class="tool" @click="dialog = 'notes'"><NotebookPen :size="16" />Notes</button>
      <template v-if="!isOver">
        <button type="button" class="tool" @click="dialog = 'surprises'">
          <Sparkles :size="16" />Surprises
        </button>
        <button type="button" class="tool" @click="dialog = 'end'"><Flag :size="16" />End</button>
      </template>
      <ShareMenu :item="store.opened.item" look="tool" wordless />
    </template>

    <template #table>
      <BattleTable />
      <div class="learned stack gap-4" role="status">
        <p v-for="line in store.learned" :key="line">{{ line }}</p>
      </div>
    </template>

    <EndingPanel v-if="store.opened.revelation" :revelation="store.opened.revelation" />
    <template v-else>
      <header class="row gap-4">
        <h2 class="grow">{{ store.view.turn === 0 ? 'Deployment' : `Turn ${store.view.turn}` }}</h2>
        <nav class="row gap-4" aria-label="Pages">
          <AppButton
            v-for="at in nearbyPages"
            :key="at"
            small
            class="selectable"
            :aria-label="`Page ${at + 1}`"
            :aria-current="!piece && store.page === at"
            @click="store.turnTo(at)"
            >{{ at + 1 }}</AppButton
          >
          <AppButton
            small
            class="selectable"
            :aria-current="!piece && store.isTallying"
            @click="store.turnTo(Infinity)"
            >Tally<kbd>T</kbd></AppButton
          >
        </nav>
        <AppButton small :icon="Dices" @click="dialog = 'question'">Yes or no<kbd>Q</kbd></AppButton>
      </header>
      <UnitCard v-if="piece" :key="piece.id" v-model:advice="advice" :piece @vue:unmounted="advice = ''" />
      <TallySheet v-else-if="store.isTallying" />
      <OrdersPage v-else :key="`${store.view.turn} ${store.page}`" :lines />
    </template>

    <template v-if="!isOver && !piece && store.isTallying && store.view.turn > 0" #beside>
      <AppButton
        class="all"
        :icon="ArrowUp"
        title="Each of your units that is free to goes one zone forward."
        :disabled="!store.view.canAdvance"
        data-once
        @click="store.act({ type: 'advance' })"
        >Your line advances</AppButton
      >
    </template>
  </RealTableFrame>

  <NotesDialog
    v-if="dialog === 'notes'"
    :title="notedTurn === 0 ? store.opened.item.name : `Turn ${notedTurn}`"
    :subject="{ item: store.opened.item.id, part: turnPart(notedTurn) }"
    :prompt="notedTurn === 0 ? undefined : 'What happened in this turn.'"
    @close="dialog = null"
  />
  <YesOrNoDialog v-if="dialog === 'question'" @close="dialog = null" />
  <SurprisesDialog
    v-if="dialog === 'surprises'"
    :surprises="store.view.surpriseTables"
    :battle="store.opened.item.id"
    @saved="store.refresh"
    @close="dialog = null"
  />
  <EndDialog v-if="dialog === 'end'" @close="dialog = null" />
</template>

<style scoped>
header {
  padding: 0.35em 0.8em;
  border-bottom: 1px solid var(--line);
}
h2 {
  font-size: 1.1em;
  white-space: nowrap;
}
header .button,
.all {
  font-size: 0.7em;
}
header .button {
  min-width: 2.2em;
  min-height: 2.1em;
}
.learned {
  position: absolute;
  z-index: 3;
  inset: auto 4% 2%;
  justify-items: center;
  pointer-events: none;
}
.learned p {
  padding: 0.35em 0.8em;
  border: 2px solid var(--gold-bright);
  border-radius: var(--radius-large);
  background: var(--wood);
  color: var(--on-wood);
  font: 600 max(18px, 1.7vw) / 1.25 var(--font-prose);
  box-shadow: var(--shadow-high);
}
</style>
