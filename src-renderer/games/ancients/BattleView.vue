<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { counted } from '@shared/core/words';
import { findUnit, isFighting, type Ancients, type Question, type State } from '@shared/rules/ancients';
import { useMatch } from '../../features/match/match-store';
import MatchFrame from '../../features/match/MatchFrame.vue';
import { usePlay } from '../../features/match/play';
import type { Frame } from '../../features/match/timeline';
import type { Battlefield } from '../../stage/battlefield';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import TableSurface from '../table/TableSurface.vue';
import ArmiesPanel from './ArmiesPanel.vue';
import BattleResult from './BattleResult.vue';
import { choicesOf, type Choice } from './choices';
import { useCommand } from './command';
import DraftTip from './DraftTip.vue';
import { cycle, nudge } from './keyboard';
import { battleLesson } from './lessons';
import { handleMarks, questionMarks, ring, scenarioMarks, selectionMarks } from './marks';
import { mouseIntents } from './mouse';
import OrderButtons from './OrderButtons.vue';
import { piecesOf } from './pieces';
import { fallenIn, stagingOf } from './staging';
import TableHelp from './TableHelp.vue';
import UnitCard from './UnitCard.vue';
import VolleyList from './VolleyList.vue';

const HINTS: Partial<Record<Question, string>> = {
  deployment: 'Drop a unit on a friend to change places.',
  targets: 'Click a shooter, then a ringed enemy.',
};

const store = useMatch();
const { attach } = usePlay<Ancients>();
const command = useCommand();
const { state, houseRules, question, free, selected, hovered, wish, draft } = command;
const intents = mouseIntents(command);
const surface = useTemplateRef('surface');
const board = shallowRef<Battlefield | null>(null);
const pointedAt = ref<readonly string[]>([]);
/** Rises when the table is shown afresh, which ends any step that is being played. */
let showing = 0;

/** While a step is played, the battle as far as the table has shown it. */
const staged = shallowRef<State | null>(null);
const told = computed(() => (store.running && staged.value) || state.value);

const choices = computed(() => choicesOf(command));
const hint = computed(() =>
  question.value ? (HINTS[question.value] ?? '') : 'Your choices show here, with their odds.',
);
const carded = computed(() => {
  const unit = hovered.value === null ? undefined : findUnit(state.value, hovered.value);
  return unit && isFighting(unit) && !wish.value ? unit : selected.value[0];
});
const pieces = computed(() => piecesOf(state.value, question.value === 'movement' ? free.value : []));

// Each is worked out apart, so that a drag or a hover redoes only its own.
const ofScenario = computed(() => scenarioMarks(state.value));
const ofSelection = computed(() => (store.running ? [] : selectionMarks(command)));
const ofQuestion = computed(() => questionMarks(command));
const marks = computed(() => [
  ...ofScenario.value,
  ...ofSelection.value,
  ...pointedAt.value.map((id) => ring(id, 'plain')),
  ...ofQuestion.value,
  ...(draft.value?.marks ?? []),
  ...(store.running ? [] : handleMarks(command)),
]);

/** The tip keeps clear of the units that move, of where they end, and of whom they charge. */
const tipAbout = computed(() => {
  if (!draft.value) return [];
  const concerned = draft.value.marks.flatMap((mark) =>
    mark.kind === 'ghost'
      ? [mark.pose]
      : mark.kind === 'ring'
        ? (findUnit(state.value, mark.piece) ?? [])
        : [],
  );
  return [draft.value.at, ...selected.value, ...concerned];
});

function begin(field: Battlefield): void {
  board.value = field;
  const strew = (): void => field.strew(fallenIn(store.frames.slice(0, store.at) as Frame<Ancients>[]));
  attach(
    {
      show() {
        showing++;
        staged.value = null;
        field.show(pieces.value);
        strew();
      },
      async play(frame, tempo) {
        const own = showing;
        for (const { focus, state: reached, ...beat } of stagingOf(frame)) {
          staged.value = reached;
          if (focus) field.reveal(focus, 250 * tempo);
          await field.play({ ...beat, ms: beat.ms * tempo });
          if (own !== showing) return;
        }
        staged.value = null;
        if (frame.events.some(({ type }) => type === 'standsLost')) strew();
      },
    },
    battleLesson,
  );
}

/** The table takes the keyboard, so that Enter confirms the order and does not press the last button again. */
function attend(): void {
  surface.value?.focus();
  hovered.value = null;
  const at = draft.value?.at ?? selected.value[0];
  if (at) board.value?.reveal(at, 0);
}

function choose(choice: Choice): void {
  choice.run();
  attend();
}

watch([pieces, () => store.running], () => store.running || board.value?.rest(pieces.value));

useHotkeys((event) => {
  if (!isPlain(event)) return false;
  const key = event.key.toLowerCase();
  const choice = choices.value.find((offered) => offered.key.toLowerCase() === key && !offered.disabled);
  if (key === 'n' && event.shiftKey) cycle(command, -1);
  else if (choice) {
    if (!event.repeat) choice.run();
  } else if (key === '[' || key === ']') cycle(command, key === '[' ? -1 : 1, true);
  else if (key === 'escape' && selected.value.length > 0) command.select([]);
  else if (!nudge(command, event)) return false;
  attend();
  return true;
});
</script>

<template>
  <MatchFrame lessons-aside @point="pointedAt = $event">
    <template #surface>
      <TableSurface
        ref="surface"
        :table="state.table"
        :marks="marks"
        :intents="intents"
        :tip-about="tipAbout"
        @ready="begin"
      >
        <template #tip><DraftTip v-if="draft" :draft="draft" /></template>
      </TableSurface>
    </template>
    <template #panel>
      <ArmiesPanel :state="told" />
      <OrderButtons
        v-if="store.hasHuman && !store.replaying && state.phase !== 'over'"
        :choices="choices"
        :hint="hint"
        @choose="choose"
      />
      <section class="chosen" aria-label="Unit">
        <template v-if="selected.length > 1 && (!carded || selected.includes(carded))">
          <h3>{{ counted(selected.length, 'unit') }}</h3>
          <p class="small">Drag any one, and all move together.</p>
          <p class="soft small">{{ selected.map(({ name }) => name).join(', ') }}</p>
        </template>
        <UnitCard v-else-if="carded" :state="told" :unit="carded.id" :house-rules="houseRules" />
        <VolleyList
          v-else-if="question === 'targets'"
          :state="state"
          :shooters="free"
          :house-rules="houseRules"
        />
        <TableHelp v-else />
      </section>
    </template>
    <template #result><BattleResult :state="state" /></template>
  </MatchFrame>
</template>

<style scoped>
.chosen {
  flex: none;
  height: 180px;
  padding: 9px 12px;
  overflow-y: auto;
  border-top: 1px solid var(--line);
}
.chosen > p {
  margin-top: 4px;
}
</style>
