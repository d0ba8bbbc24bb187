import {
  computed,
  inject,
  provide,
  ref,
  shallowRef,
  watch,
  type ComputedRef,
  type InjectionKey,
  type Ref,
  type ShallowRef,
} from 'vue';
import type { Saved } from '@shared/api/sandbox';
import { present } from '@shared/core/refusal';
import type { Armoury } from '@shared/kit/armoury';
import { deployedArmies } from '@shared/sandbox/deployed-armies';
import {
  checkedDraft,
  findEntry,
  hasPart,
  type ArmyIndex,
  type Draft,
  type Part,
  type Setup,
} from '@shared/sandbox/draft';
import { duplicated, removed, type Scene } from '@shared/sandbox/edits';
import { faultsOf, type Fault } from '@shared/sandbox/faults';
import { outlineOf } from '@shared/sandbox/handles';
import { centreOf } from '@shared/sandbox/shapes';
import type { Point } from '@shared/space/pose';
import type { TerrainKind } from '@shared/space/terrain';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useEditing, type Editing } from '../../items/editing';

export const TABS = ['Table', 'Armies', 'Victory', 'Rules'] as const;
export type ScenarioTab = (typeof TABS)[number];

/** What a press on the table draws. With none, it chooses and moves. */
export type ScenarioTool = TerrainKind | 'objective' | 'eraser';

export interface ScenarioEditing {
  editing: Editing<Draft>;
  rules: string;
  armoury: Armoury;
  setup: ComputedRef<Setup>;
  scene: ComputedRef<Scene>;
  faults: ComputedRef<Fault[]>;
  /** The part that the panel shows. Null while several units are chosen. */
  chosen: ComputedRef<Part | null>;
  /** One part of any kind, or several units. */
  selection: ShallowRef<readonly Part[]>;
  tool: Ref<ScenarioTool | null>;
  tab: Ref<ScenarioTab>;
  /** The one that the Armies tab shows. */
  army: Ref<ArmyIndex>;
  /** A point that the table should bring into view. */
  sought: ShallowRef<Point | null>;
  /** Changes the scenario, and chooses a part of it if one is given. */
  change(setup: Setup, choose?: Part): void;
  choose(part: Part | null): void;
  chooseUnits(ids: readonly string[]): void;
  /** Chooses a part, and shows where it is. */
  seek(part: Part | undefined, at?: Point): void;
  remove(): void;
  duplicate(): void;
}

const EDITOR: InjectionKey<ScenarioEditing> = Symbol('editor');
const TAB_OF: Record<Part['kind'], ScenarioTab> = {
  feature: 'Table',
  unit: 'Armies',
  zone: 'Armies',
  wave: 'Armies',
  term: 'Victory',
};

export function provideScenarioEditor(opened: Saved<Draft>): ScenarioEditing {
  const editing = useEditing<Draft>(opened, {
    check: (draft) => checkedDraft(useCatalog(), draft),
    open: (id) => ask('scenario.open', { id }),
    save: (input) => ask('scenario.save', input),
  });
  const { rules } = opened.content;
  const armoury = useCatalog().armoury(rules);
  const setup = computed(() => editing.content.value.setup);
  const scene = computed(() => ({
    armoury,
    setup: setup.value,
    parade: deployedArmies(armoury, setup.value),
  }));
  const selection = shallowRef<readonly Part[]>([]);
  const chosen = computed(() => (selection.value.length === 1 && selection.value[0]) || null);
  const tool = ref<ScenarioTool | null>(null);
  const tab = ref<ScenarioTab>('Table');
  const army = ref<ArmyIndex>(0);
  const sought = shallowRef<Point | null>(null);

  function choose(part: Part | null): void {
    selection.value = part ? [part] : [];
    if (!part) return;
    tab.value = TAB_OF[part.kind];
    if ('army' in part) army.value = part.army;
    if (part.kind === 'unit') army.value = findEntry(setup.value, part.id)?.army ?? army.value;
  }

  function change(next: Setup, part?: Part): void {
    if (editing.change({ ...editing.content.value, setup: next }) && part) choose(part);
  }

  // An undo can take away what was chosen.
  watch(setup, () => selection.value.every((part) => hasPart(setup.value, part)) || choose(null), {
    flush: 'sync',
  });

  const editor: ScenarioEditing = {
    editing,
    rules,
    armoury,
    setup,
    scene,
    chosen,
    selection,
    tool,
    tab,
    army,
    sought,
    change,
    choose,
    chooseUnits(ids) {
      const parts = ids.map((id): Part => ({ kind: 'unit', id }));
      choose(parts[0] ?? null);
      selection.value = parts;
    },
    faults: computed(() => faultsOf(useCatalog(), editing.content.value, scene.value.parade)),
    seek(part, at) {
      tool.value = null;
      choose(part ?? null);
      const outline = part ? outlineOf(scene.value, part) : [];
      sought.value = at ? { ...at } : outline.length > 0 ? centreOf(outline) : null;
    },
    remove() {
      const parts = selection.value.filter(({ kind }) => kind !== 'zone');
      if (parts.length === 0) return;
      choose(null);
      change(parts.reduce(removed, setup.value));
    },
    duplicate() {
      const copy = chosen.value && duplicated(scene.value, chosen.value);
      if (copy) change(...copy);
    },
  };
  provide(EDITOR, editor);
  return editor;
}

export function useScenarioEditor(): ScenarioEditing {
  return present(inject(EDITOR), 'editor');
}
