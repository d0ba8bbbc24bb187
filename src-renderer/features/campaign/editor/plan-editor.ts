import { computed, inject, provide, ref, type ComputedRef, type InjectionKey, type Ref } from 'vue';
import type { Saved } from '@shared/api/sandbox';
import { sitesOf, type Scenery } from '@shared/campaign/plan/chart-edits';
import { checkedPlan, redrawn, withoutStrayLore, type Plan } from '@shared/campaign/plan/plan';
import { faultsOf, type Fault } from '@shared/campaign/template/faults';
import { present } from '@shared/core/refusal';
import { isSameJson } from '@shared/core/same-json';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { useEditing, type Editing } from '../../../items/editing';

export const TABS = {
  map: ['Places', 'Sides', 'Events', 'War', 'About'],
  chain: ['Battles', 'Army', 'Events', 'Endings', 'About'],
} as const;
export type PlanTab = (typeof TABS)[keyof typeof TABS][number];

/** What a press on the chart does. */
export type PlanTool =
  'move' | 'place' | 'road' | 'crossing' | 'land' | 'sea' | Scenery | 'lettering' | 'rubber';

/** `Drawn` is the shape of plan that a panel is only ever shown for. */
export interface PlanEditor<Drawn extends Plan = Plan> {
  editing: Editing<Plan>;
  plan: ComputedRef<Drawn>;
  faults: ComputedRef<Fault[]>;
  tab: Ref<PlanTab>;
  tool: Ref<PlanTool>;
  /** The id of a place or a battle. */
  chosen: Ref<string | null>;
  /** The number of the side that the Sides tab shows. */
  power: Ref<number>;
  /** A change that changes nothing is not a step to undo. */
  change(plan: Plan): boolean;
  /** Changes a copy of the plan, which then takes its place. */
  amend(change: (copy: Drawn) => unknown): boolean;
  choose(id: string | null): void;
  /** Shows where a fault is. */
  seek(fault: Fault): void;
}

const PLAN_EDITOR: InjectionKey<PlanEditor> = Symbol('plan editor');
const TAB_OF: Record<string, PlanTab> = {
  places: 'Places',
  roads: 'Places',
  powers: 'Sides',
  events: 'Events',
  crossings: 'Places',
  diplomacy: 'Sides',
  victory: 'War',
  stages: 'Battles',
  roster: 'Army',
};

export function providePlanEditor(opened: Saved<Plan>): PlanEditor {
  const editing = useEditing<Plan>(opened, {
    check: (plan) => checkedPlan(useCatalog(), plan),
    open: (id) => ask('plan.open', { id }),
    save: (input) => ask('plan.save', input),
  });
  const plan = editing.content;
  const [firstTab] = TABS[opened.content.shape];
  const [tab, tool] = [ref<PlanTab>(firstTab), ref<PlanTool>('move')];
  const [chosen, power] = [ref<string | null>(null), ref(0)];
  const change = (next: Plan): boolean =>
    isSameJson(next, plan.value) || editing.change(withoutStrayLore(next));

  const editor: PlanEditor = {
    editing,
    plan,
    tab,
    tool,
    chosen,
    power,
    change,
    faults: computed(() => faultsOf(useCatalog(), plan.value)),
    amend: (amendment) => change(redrawn(plan.value, amendment)),
    choose(id) {
      chosen.value = id;
      if (id) tab.value = firstTab;
    },
    seek({ path: [part = '', index] }) {
      tab.value = TAB_OF[part] ?? 'About';
      if (part === 'powers') power.value = Number(index) || 0;
      const sited = part === 'places' || part === 'stages';
      chosen.value = (sited && sitesOf(plan.value)[Number(index)]?.id) || null;
    },
  };
  provide(PLAN_EDITOR, editor);
  return editor;
}

export function usePlanEditor<Drawn extends Plan = Plan>(): PlanEditor<Drawn> {
  return present(inject(PLAN_EDITOR), 'plan editor') as unknown as PlanEditor<Drawn>;
}
