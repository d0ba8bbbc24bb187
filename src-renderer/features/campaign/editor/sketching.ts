import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue';
import { distance, type Spot } from '@shared/campaign/chart';
import { withoutBattle } from '@shared/campaign/plan/chain-edits';
import {
  isAshore,
  nearestSite,
  onChart,
  SCENERY,
  sitesOf,
  withoutScenery,
  withScenery,
  withSiteMoved,
  type Site,
} from '@shared/campaign/plan/chart-edits';
import { withCoast } from '@shared/campaign/plan/coast-edits';
import {
  labelsOf,
  withLabelMoved,
  withLettering,
  type Lettering,
} from '@shared/campaign/plan/lettering-edits';
import { withoutPlace, withPlace, withRoadToggled } from '@shared/campaign/plan/map-edits';
import type { Plan } from '@shared/campaign/plan/plan';
import { isDeleteKey } from '../../../ui/hotkeys';
import { usePlanEditor } from './plan-editor';

export interface Sketching {
  /** The plan, with a place that is being dragged where the pointer has it. */
  shown: ComputedRef<Plan>;
  /** What can be pressed and dragged: the places, or with the lettering tool, the lettering. */
  handles: ComputedRef<Site[]>;
  stroke: ShallowRef<Spot[]>;
  /** The name that is being written, with its number among the chart's names. */
  writing: ShallowRef<{ number: number; lettering: Lettering } | null>;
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
/** How far apart the spots of a stroke are, those of a coast, and how far a press may slip before it is a drag. */
const [STRIDE, COAST_STRIDE, SLIP] = [36, 12, 6];

/** What the pointer and the keyboard do on the chart. Each gesture is one step to undo. */
export function useSketching(): Sketching {
  const { plan, tool, chosen, change, choose } = usePlanEditor();
  const stroke = shallowRef<Spot[]>([]);
  const moved = shallowRef<Plan | null>(null);
  const writing: Sketching['writing'] = shallowRef(null);
  const shown = computed(() => moved.value ?? plan.value);
  const lettering = computed(() => tool.value === 'lettering');
  const joining = computed(() => tool.value === 'road' || tool.value === 'crossing');
  const coasting = computed(() => tool.value === 'land' || tool.value === 'sea');
  let held: { site: Site; from: Spot } | null = null;
  /** The click that ends a drag is no press. */
  let dragged = false;

  const withMoved = (id: string, to: Spot): Plan =>
    (lettering.value ? withLabelMoved : withSiteMoved)(plan.value, id, to);

  function found(spot: Spot): void {
    const map = plan.value;
    if (map.shape !== 'map') return;
    const grown = withPlace(map, onChart(map.chart, spot), nearestSite(map, spot)?.id);
    if (change(grown)) choose(grown.places.at(-1)?.id ?? null);
  }

  function finishStroke(): void {
    const [kind, now, [at]] = [tool.value, plan.value, stroke.value];
    const scenery = SCENERY.find((it) => it === kind);
    if (!at) return;
    if (scenery) change(withScenery(now, scenery, stroke.value));
    else if (kind === 'rubber') change(withoutScenery(now, stroke.value));
    else if (kind === 'land' || kind === 'sea') change(withCoast(now, kind, stroke.value));
    else if (kind === 'lettering') {
      const of = isAshore(now, at) ? 'feature' : 'sea';
      writing.value = { number: now.chart.names.length, lettering: { text: '', at, of, slant: 0 } };
    }
  }

  function remove(id: string): void {
    const now = plan.value;
    if (!lettering.value) change(now.shape === 'map' ? withoutPlace(now, id) : withoutBattle(now, id));
    else if (now.chart.names[Number(id)]) change(withLettering(now, Number(id), null));
  }

  return {
    shown,
    handles: computed(() => (lettering.value ? labelsOf : sitesOf)(shown.value)),
    stroke,
    writing,
    down(spot, site) {
      if (site) held = joining.value ? null : { site, from: spot };
      else if (tool.value === 'place') found(spot);
      else if (tool.value === 'move' || joining.value) choose(null);
      else stroke.value = [spot];
    },
    move(spot) {
      const last = stroke.value.at(-1);
      if (last && !lettering.value && distance(last, spot) >= (coasting.value ? COAST_STRIDE : STRIDE))
        stroke.value = [...stroke.value, spot];
      if (!held || (!moved.value && distance(held.from, spot) < SLIP)) return;
      const { site, from } = held;
      moved.value = withMoved(site.id, [site.at[0] + spot[0] - from[0], site.at[1] + spot[1] - from[1]]);
    },
    up() {
      dragged = moved.value !== null;
      if (moved.value) change(moved.value);
      else finishStroke();
      [held, moved.value, stroke.value] = [null, null, []];
    },
    press({ id }) {
      const [map, from] = [plan.value, chosen.value];
      if (lettering.value) {
        const name = map.chart.names[Number(id)];
        if (name && !dragged) writing.value = { number: Number(id), lettering: name };
        dragged = false;
      } else if (joining.value && map.shape === 'map' && map.places.some((place) => place.id === from)) {
        change(withRoadToggled(map, from ?? id, id, tool.value === 'road' ? 'roads' : 'crossings'));
        choose(null);
      } else choose(id);
    },
    key({ id, at }, event) {
      const nudge = NUDGES[event.key];
      if (nudge) change(withMoved(id, [at[0] + nudge[0], at[1] + nudge[1]]));
      else if (isDeleteKey(event.key)) remove(id);
      else return;
      event.preventDefault();
    },
  };
}
