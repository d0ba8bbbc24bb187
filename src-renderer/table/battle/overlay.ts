import { computed, type ComputedRef, type Ref } from 'vue';
import { counted } from '@shared/core/words';
import { enemiesOf, findUnit } from '@shared/kit/forces';
import { unitWords, type TableGame } from '@shared/kit/tabletop';
import { radiusOf } from '@shared/space/block';
import { towards, type Point } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';
import { useMatch } from '../match/match-store';
import type { BattleControls } from './controls';
import { handleMarks, pointerMarks, rangeMarks, ring, scenarioMarks, sightMarks } from './marks';
import type { OrderPreview } from './order-preview';
import type { Ruler } from './ruler';
import type { Umpire } from './umpire';

export interface OverlaySources {
  ruler: Ruler;
  umpire: Umpire;
  measuring: Ref<boolean>;
  sighting: Ref<boolean>;
  /** The units of the log line under the pointer. */
  pointedAt: Ref<readonly string[]>;
  draft: ComputedRef<OrderPreview | null>;
  recent: ComputedRef<TableMark[]>;
  /** The rule set's marks. */
  own(): readonly TableMark[];
}

export interface BattleOverlay {
  marks: ComputedRef<TableMark[]>;
  tipAbout: ComputedRef<Point[]>;
  /** What the sight tool reads. */
  sight: ComputedRef<string>;
}

/** All that is drawn over the table, from the bottom up. */
export function useOverlay<G extends TableGame>(
  controls: BattleControls<G>,
  sources: OverlaySources,
): BattleOverlay {
  const { ruler, umpire, measuring, sighting, pointedAt, draft, recent, own } = sources;
  const { rules, state, selected, hovered } = controls;
  const store = useMatch();
  const [one, many] = unitWords(rules);

  const looking = computed(() => {
    const id = sighting.value && !store.running ? (selected.value[0]?.id ?? hovered.value) : null;
    return id !== null && controls.pieceOf(id) ? findUnit(state.value, id) : undefined;
  });
  const sight = computed(() => {
    if (!looking.value) return `Point at a ${one}, or pick one, to see what is in sight.`;
    const { seen } = rules.tabletop.outlook(state.value, looking.value.id);
    const enemies = enemiesOf(state.value, looking.value.side).length;
    return `${looking.value.name} can see ${seen.length} of ${counted(enemies, `enemy ${one}`, `enemy ${many}`)}.`;
  });

  // Each is worked out apart, so that a drag or a hover redoes only its own.
  const ofScenario = computed(() => scenarioMarks(controls));
  const ofRanges = computed(() => (store.running || store.umpiring ? [] : rangeMarks(controls)));
  const ofSight = computed(() => (looking.value ? sightMarks(controls, looking.value.id) : []));
  const ofTool = computed(() => {
    if (measuring.value) return ruler.marks.value;
    return store.running ? [] : store.umpiring ? umpire.marks.value : handleMarks(controls);
  });
  const marks = computed(() => [
    ...ofScenario.value,
    ...(store.umpiring ? [] : [...recent.value, ...own()]),
    ...(draft.value ? [] : (store.lesson?.pieces ?? [])).map((id) => ring(id, 'good')),
    ...ofSight.value,
    ...ofRanges.value.filter(({ kind }) => kind !== 'label' || !draft.value),
    ...(store.running ? [] : selected.value.map(({ id }) => ring(id, 'chosen'))),
    ...pointerMarks(controls, pointedAt.value),
    ...(draft.value?.marks ?? []),
    ...ofTool.value,
  ]);

  /** The tip keeps clear of the units that move, of where they end, and of whom they charge. */
  const tipAbout = computed((): Point[] => {
    if (!draft.value) return [];
    const ringed = draft.value.marks.flatMap((mark) => (mark.kind === 'ring' ? [mark.piece] : []));
    const ghosts = draft.value.marks.flatMap((mark) => (mark.kind === 'ghost' ? [mark.pose] : []));
    const concerned = [...ringed, ...(umpire.placing.value ? [] : selected.value.map(({ id }) => id))];
    const knobs = ofTool.value.flatMap((mark) =>
      mark.kind === 'handle' ? [towards(mark.pose, mark.pose.facing, 2)] : [],
    );
    const bodies = concerned.flatMap((id) => controls.pieceOf(id) ?? []);
    // A large tray reaches well beyond its middle, wherever it stands.
    const spare = Math.max(0, ...bodies.map((piece) => radiusOf(piece) - 2));
    const places = [...ghosts, ...bodies].flatMap((at) => [towards(at, 0, spare), towards(at, 180, spare)]);
    return [draft.value.at, ...knobs, ...places];
  });

  return { marks, tipAbout, sight };
}
