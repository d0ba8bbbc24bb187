import { refDebounced, useElementSize, useEventListener } from '@vueuse/core';
import { computed, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import type { Chart, Spot } from '@shared/campaign/chart';
import { clamp } from '@shared/space/pose';

/** The part of a chart that is on screen. `x` and `y` are its top left corner, as shares of the whole. */
export interface ChartView {
  x: number;
  y: number;
  zoom: number;
}

export interface ChartCamera {
  view: ShallowRef<ChartView>;
  /** The zoom at which the chart is drawn. It follows the view's a moment later, since stretching is quicker than drawing. */
  drawnZoom: Readonly<Ref<number>>;
  mostZoom: ComputedRef<number>;
  /** Pixels to one unit of the chart, as it is drawn. */
  scale: ComputedRef<number>;
  /** `about` stays where it is. It is given in shares of the frame. */
  zoomBy(factor: number, about?: Spot): void;
  /** In shares of the frame. */
  panBy(across: number, down: number): void;
}

/** The most pixels to one unit of the chart. */
const CLOSEST = 1.8;
/** How far a press may slip before it is a drag, in pixels. */
const SLIP = 6;

/** Zooms with the wheel, pans with a drag, and follows the keyboard's focus. */
export function useChartCamera(frame: Readonly<Ref<HTMLElement | null>>, chart: () => Chart): ChartCamera {
  const view = shallowRef<ChartView>({ x: 0, y: 0, zoom: 1 });
  const { width } = useElementSize(frame);
  const wholeScale = computed(() => (width.value || 900) / chart().width);
  const mostZoom = computed(() => Math.max(2, CLOSEST / wholeScale.value));
  const drawnZoom = refDebounced(
    computed(() => view.value.zoom),
    140,
  );

  function look({ x, y, zoom }: ChartView): void {
    view.value = { x: clamp(x, 0, 1 - 1 / zoom), y: clamp(y, 0, 1 - 1 / zoom), zoom };
  }

  function zoomBy(factor: number, [across, down]: Spot = [0.5, 0.5]): void {
    const { x, y, zoom: before } = view.value;
    const zoom = clamp(before * factor, 1, mostZoom.value);
    const shrinking = 1 / before - 1 / zoom;
    look({ x: x + across * shrinking, y: y + down * shrinking, zoom });
  }

  function panBy(across: number, down: number): void {
    const { x, y, zoom } = view.value;
    look({ x: x + across / zoom, y: y + down / zoom, zoom });
  }

  function inFrame({ x, y }: { x: number; y: number }): Spot {
    const { left = 0, top = 0, width = 1, height = 1 } = frame.value?.getBoundingClientRect() ?? {};
    return [(x - left) / width, (y - top) / height];
  }

  useEventListener(
    frame,
    'wheel',
    (event) => {
      // With the whole chart in view, the wheel scrolls the page down as usual.
      if (view.value.zoom === 1 && event.deltaY >= 0) return;
      event.preventDefault();
      zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 120 : 450)), inFrame(event));
    },
    { passive: false },
  );

  let grip: PointerEvent | null = null;
  let dragged = false;
  useEventListener(frame, 'pointerdown', () => (dragged = false), { capture: true });
  useEventListener(frame, 'pointerdown', (event) => (grip = view.value.zoom > 1 ? event : null));
  useEventListener(window, ['pointerup', 'pointercancel'], () => (grip = null), { capture: true });
  useEventListener(window, 'pointermove', (event) => {
    if (!grip || (!dragged && Math.hypot(event.x - grip.x, event.y - grip.y) < SLIP)) return;
    const [from, to] = [inFrame(grip), inFrame(event)];
    panBy(from[0] - to[0], from[1] - to[1]);
    [grip, dragged] = [event, true];
  });
  // A drag that began on a place is no press on it.
  useEventListener(frame, 'click', (event) => dragged && event.detail > 0 && event.stopPropagation(), {
    capture: true,
  });

  useEventListener(frame, 'focusin', ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches('.leaf :focus-visible')) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    const [across, down] = inFrame({ x: x + width / 2, y: y + height / 2 });
    panBy(across - clamp(across, 0.15, 0.85), down - clamp(down, 0.15, 0.85));
  });

  return {
    view,
    drawnZoom,
    mostZoom,
    scale: computed(() => wholeScale.value * drawnZoom.value),
    zoomBy,
    panBy,
  };
}
