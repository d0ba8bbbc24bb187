<script setup lang="ts" generic="G extends TableGame">
import { computed, ref, useTemplateRef, watch, type Component } from 'vue';
import { counted } from '@shared/core/words';
import { findUnit } from '@shared/kit/forces';
import { realTablePicture } from '@shared/kit/real-table/picture';
import { viewpointOf, type Viewpoint } from '@shared/kit/real-table/viewpoint';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import { unitWords, type TableGame } from '@shared/kit/tabletop';
import type { Point } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import type { LessonPicker } from '../match/lessons';
import { useMatch } from '../match/match-store';
import MatchFrame from '../match/MatchFrame.vue';
import PassCurtain from '../match/PassCurtain.vue';
import { useCopying } from '../own-figures/copying';
import OwnFiguresFrame from '../own-figures/OwnFiguresFrame.vue';
import { useTablePhotograph } from '../own-figures/table-photograph';
import ArmiesPanel from './ArmiesPanel.vue';
import { useBattlePlayback } from './battle-playback';
import BattleResult from './BattleResult.vue';
import { deploymentChoices, type PanelButton } from './choices';
import type { BattleControls } from './controls';
import { selectNext, nudge } from './keyboard';
import { armyPoints } from './marks';
import { orderingMouse } from './mouse';
import OddsBar from './OddsBar.vue';
import type { OrderPreview, OddsSummary } from './order-preview';
import OrderButtons from './OrderButtons.vue';
import OrderPreviewTip from './OrderPreviewTip.vue';
import { useOverlay } from './overlay';
import { useRuler } from './ruler';
import type { EventAnimator } from './staging';
import TableHelp from './TableHelp.vue';
import TableSurface from './TableSurface.vue';
import TableTools from './TableTools.vue';
import ToolNotes from './ToolNotes.vue';
import { useUmpire } from './umpire';
import UmpirePanel from './UmpirePanel.vue';
import UnitCard from './UnitCard.vue';

/** The whole screen of a battle on a table. Deployment needs nothing of the rule set's view. */
const props = defineProps<{
  controls: BattleControls<G>;
  animator: EventAnimator<G>;
  /** What he can choose now. Their keys work even when the `orders` slot shows them. */
  choices: readonly PanelButton[];
  hint?: string;
  /** The rule set's own, which lie under those of the order being shaped. */
  marks: readonly TableMark[];
  /** An order that he is only pointing at, shown as one being shaped is. */
  trial?: OrderPreview | null;
  teacher?: LessonPicker<G['state']>;
  /** The odds of the fight that lies ahead of a unit, for its card. */
  meleeOdds?: (state: G['state'], unit: string) => OddsSummary | null;
  /** Says whether it has used a click, such as to pick a target. */
  claims?: (piece: string | null, at: Point) => boolean;
}>();
defineSlots<{
  /** Under the armies' losses, whoever is to choose. */
  status?(props: { state: G['state'] }): unknown;
  /** In place of the buttons for `choices`. `focusTable` gives the keyboard back to the table. */
  orders?(props: { focusTable(): void }): unknown;

  /** Added to a unit's card, under its numbers. */
  card?(props: { unit: string; state: G['state'] }): unknown;
  /** In place of the help, while no unit is picked. */
  idle?(): unknown;
}>();

const store = useMatch();
const { controls } = props;
const { rules, state, side, handling, free, selected, hovered } = controls;
const [unit, units] = unitWords(rules);
const surface = useTemplateRef('surface');
const pointedAt = ref<readonly string[]>([]);
const [measuring, sighting] = [ref(false), ref(false)];

const anyRules = rules as unknown as TableRules;
const [copying, photograph] = [useCopying(anyRules), useTablePhotograph()];
/** It is made again only when he changes his seat or his tape, since the ground is drawn from it. */
const seat = computed<Viewpoint | null>((last) => {
  const now = store.table && viewpointOf(state.value, store.table);
  return now && last?.edge === now.edge && last.lengths === now.lengths ? last : now;
});
const ground = computed(() => (seat.value ? realTablePicture(seat.value, photograph.hash.value) : undefined));

const pieces = computed(
  () =>
    copying.pieces.value ??
    controls.pieces.value.map((piece) =>
      handling.value === 'moving' && free.value.includes(piece.id)
        ? { ...piece, markers: [...piece.markers, { kind: 'ready' as const }] }
        : piece,
    ),
);
const { board, told, recent, begin } = useBattlePlayback(props.animator, pieces, props.teacher);
const [ruler, umpire] = [useRuler(controls), useUmpire(controls)];
const ordering = orderingMouse(controls, (piece, at) => side.value !== null && !!props.claims?.(piece, at));
const mouse = computed(() => (measuring.value ? ruler.mouse : store.umpiring ? umpire.mouse : ordering));

const armies = computed(() => armyPoints(state.value, pieces.value));
const offered = computed(() => {
  if (side.value === null) return [];
  return handling.value === 'deploying' ? deploymentChoices(controls, side.value) : props.choices;
});
const advice = computed(() => {
  if (side.value === null) return 'Your choices show here, with their odds.';
  return handling.value === 'deploying' ? `Drop a ${unit} on a friend to change places.` : (props.hint ?? '');
});
const draft = computed(
  () => umpire.draft.value ?? controls.draft.value ?? ((!measuring.value && props.trial) || null),
);
const carded = computed(() => {
  const under = hovered.value !== null && !draft.value && controls.pieceOf(hovered.value);
  return under && !under.attached.includes(selected.value[0]?.id ?? '') ? under.id : selected.value[0]?.id;
});
const cardOdds = computed(() => carded.value && props.meleeOdds?.(told.value, carded.value));
/** The units whose fights are waiting to be rolled on a real table. */
const fighters = computed(() =>
  [...new Set((store.match?.fights ?? []).flatMap(({ unit, target }) => [unit, target]))].map(
    (piece): TableMark => ({ kind: 'ring', piece, tone: 'fire' }),
  ),
);
const {
  marks: shown,
  tipAbout,
  sight,
} = useOverlay(controls, {
  ruler,
  umpire,
  measuring,
  sighting,
  pointedAt,
  draft,
  recent: computed(() => (copying.card.value ? copying.marks.value : recent.value)),
  own: () => (store.copying ? [] : [...props.marks, ...fighters.value]),
});

/** The table takes the keyboard, so that Enter confirms the order and does not press the last button again. */
function focusTable(): void {
  surface.value?.focus();
  hovered.value = null;
  controls.pointer.value = null;
  const at = draft.value?.at ?? controls.pieceOf(selected.value[0]?.id ?? '');
  if (at) board.value?.reveal(at, 0);
}

function choose(choice: PanelButton): void {
  measuring.value = false;
  choice.run();
  focusTable();
}

/** With his own figures, the choice that ends the phase is the frame's one large button. */
const frame = computed(() => {
  if (!seat.value)
    return {
      is: MatchFrame,
      given: { lessonsAside: true, wideResult: true, concerning: selected.value[0]?.id, onPoint: point },
    };
  const main = offered.value.find(({ role, disabled }) => role === 'main' && !disabled);
  const onward = main && { label: main.label, run: () => choose(main) };
  const takenKeys = offered.value.flatMap(({ key, disabled }) => (disabled ? [] : [key]));
  return {
    is: OwnFiguresFrame,
    given: { rules: anyRules, seat: seat.value, copying, photograph, onward, takenKeys },
  };
});

function point(ids: readonly string[]): void {
  pointedAt.value = ids;
  const piece = controls.pieceOf(ids[0] ?? '');
  if (piece && !store.running) board.value?.reveal(piece, 300);
}

/** Each Escape lets go of one thing. */
function letGo(): boolean {
  if (measuring.value) measuring.value = false;
  else if (selected.value.length > 0) controls.select([]);
  else if (sighting.value) sighting.value = false;
  else if (store.umpiring) store.setUmpiring(false);
  else return false;
  return true;
}

watch(measuring, ruler.clear);

useHotkeys((event) => {
  if (!isPlain(event)) return false;
  const key = event.key.toLowerCase();
  const choice = offered.value.find((it) => it.key.toLowerCase() === key && !it.disabled);
  if (key === 'n' && event.shiftKey) selectNext(controls, -1);
  else if (choice) {
    if (!event.repeat) choose(choice);
  } else if (key === '[' || key === ']') selectNext(controls, key === '[' ? -1 : 1, true);
  else if (!(store.umpiring ? umpire.press(event) : nudge(controls, event)) && !(key === 'escape' && letGo()))
    return false;
  focusTable();
  return true;
});
</script>

<template>
  <component :is="frame.is as Component" v-bind="frame.given">
    <template #tools>
      <TableTools v-model:measuring="measuring" v-model:sighting="sighting" @used="surface?.focus()" />
    </template>
    <template #surface>
      <TableSurface
        ref="surface"
        :table="state.table"
        :describe-ground="rules.tabletop.groundInWords?.bind(null, state)"
        :marks="shown"
        :picture="ground"
        :armies="seat ? undefined : armies"
        :intents="mouse"
        :tip-about
        @ready="begin"
      >
        <template #tip><OrderPreviewTip v-if="draft" :draft /></template>
      </TableSurface>
    </template>
    <template #panel>
      <ArmiesPanel :rules :state="told" />
      <slot name="status" :state="told" />
      <UmpirePanel v-if="store.umpiring" :controls :umpire @focus-table="focusTable" />
      <template v-else-if="store.hasHuman && !store.replaying && !state.verdict">
        <slot v-if="$slots.orders && side !== null && handling !== 'deploying'" name="orders" :focus-table />
        <OrderButtons
          v-else
          :choices="seat ? offered.filter(({ role }) => role !== 'main') : offered"
          :hint="advice"
          @choose="choose"
        />
      </template>
      <ToolNotes
        :ruler="
          measuring
            ? (ruler.reading.value ?? `Drag to measure. It snaps to ${units}, unless Shift is held.`)
            : null
        "
        :sight="sighting ? sight : null"
      />
      <section class="chosen" aria-label="Unit">
        <template v-if="selected.length > 1 && selected.some(({ id }) => id === carded)">
          <h3>{{ counted(selected.length, unit, units) }}</h3>
          <p class="small">
            Drag any one, and all move together.
            <template v-if="!rules.tabletop.allRound && !state.table.grid && !store.umpiring"
              >Drag the knob at either end to wheel them, or press <kbd>Z</kbd> or <kbd>X</kbd>.</template
            >
          </p>
          <p class="soft small">{{ selected.map(({ name }) => name).join(', ') }}</p>
        </template>
        <UnitCard
          v-else-if="carded && findUnit(told, carded)"
          :rules
          :state="told"
          :unit="carded"
          @select="controls.select([$event])"
        >
          <OddsBar v-if="cardOdds" :forecast="cardOdds" />
          <slot name="card" :unit="carded" :state="told" />
        </UnitCard>
        <slot v-else name="idle"><TableHelp :pieces :unit :slides="controls.slides" /></slot>
      </section>
    </template>
    <template #cover><PassCurtain :secrets="rules.tabletop.hidesChoices(state)" /></template>
    <template #result><BattleResult :rules /></template>
  </component>
</template>

<style scoped>
.chosen {
  flex: 0 1 auto;
  height: 190px;
  min-height: 110px;
  padding: 9px 12px;
  overflow-y: auto;
  border-top: 1px solid var(--line);
}
.chosen > p {
  margin-top: 4px;
}
</style>
