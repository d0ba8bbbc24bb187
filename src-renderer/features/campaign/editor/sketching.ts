import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue';
import { distance, type Spot } from '@shared/campaign/chart';
import { withoutBattle } from '@shared/campaign/plan/chain-edits';
import {
  nearestSite,
  onChart,
  withoutScenery,
  withScenery,
  withSiteMoved,
  type Site,
} from '@shared/campaign/plan/chart-edits';
import { withoutPlace, withPlace, withRoadToggled } from '@shared/campaign/plan/map-edits';
import type { Plan } from '@shared/campaign/plan/plan';
import { usePlanEditor } from './plan-editor';

export interface Sketching {
  /** The plan, with a place that is being dragged where the pointer has it. */
  shown: ComputedRef<Plan>;
  stroke: ShallowRef<Spot[]>;
  down(spot: Spot, site?: Site): void;
  move(spot: Spot): void;
  up(): void;
  press(site: Site): void;
  key(site: Site, event: KeyboardEvent): void;
}

const NUDGES: Record<string, Spot> = {
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};
/** How far apart the spots of a stroke are, and how far a press may slip before it is a drag. */
const [STRIDE, SLIP] = [36, 6];

/** What the pointer and the keyboard do on the chart. Each gesture is one step to undo. */
export function useSketching(): Sketching {
  const { plan, tool, chosen, change, choose } = usePlanEditor();
  const stroke = shallowRef<Spot[]>([]);
  const moved = shallowRef<Plan | null>(null);
  let held: { site: Site; from: Spot } | null = null;

  function found(spot: Spot): void {
    const map = plan.value;
    if (map.shape !== 'map') return;
    const grown = withPlace(map, onChart(map.chart, spot), nearestSite(map, spot)?.id);
    if (change(grown)) choose(grown.places.at(-1)?.id ?? null);
  }

  return {
    shown: computed(() => moved.value ?? plan.value),
    stroke,
    down(spot, site) {
      if (site) held = tool.value === 'road' ? null : { site, from: spot };
      else if (tool.value === 'place') found(spot);
      else if (tool.value === 'move' || tool.value === 'road') choose(null);
      else stroke.value = [spot];
    },
    move(spot) {
      const last = stroke.value.at(-1);
      if (last && distance(last, spot) >= STRIDE) stroke.value = [...stroke.value, spot];
      if (!held || (!moved.value && distance(held.from, spot) < SLIP)) return;
      const { site, from } = held;
      moved.value = withSiteMoved(plan.value, site.id, [
        site.at[0] + spot[0] - from[0],
        site.at[1] + spot[1] - from[1],
      ]);
    },
    up() {
      const kind = tool.value;
      if (moved.value) change(moved.value);
      else if (kind === 'rubber') change(withoutScenery(plan.value, stroke.value));
      else if (kind === 'wood' || kind === 'mountains' || kind === 'river')
        change(withScenery(plan.value, kind, stroke.value));
      [held, moved.value, stroke.value] = [null, null, []];
    },
    press({ id }) {
      const [map, from] = [plan.value, chosen.value];
      if (tool.value !== 'road' || map.shape !== 'map' || !map.places.some((place) => place.id === from))
        return choose(id);
      change(withRoadToggled(map, from ?? id, id));
      choose(null);
    },
    key({ id, at }, event) {
      const [now, nudge] = [plan.value, NUDGES[event.key]];
      if (nudge) change(withSiteMoved(now, id, [at[0] + nudge[0], at[1] + nudge[1]]));
      else if (event.key === 'Delete')
        change(now.shape === 'map' ? withoutPlace(now, id) : withoutBattle(now, id));
      else return;
      event.preventDefault();
    },
  };
}
