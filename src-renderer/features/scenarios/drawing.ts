import { computed, ref, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import { withTerrain } from '@shared/sandbox/edits';
import { bandAlong, stampAt, stamped, STAMPS } from '@shared/sandbox/shapes';
import { placeAt } from '@shared/sandbox/terms';
import { featureOf } from '@shared/space/own-terrain';
import { boundsOf } from '@shared/space/polygon';
import { distance, towards, type Point } from '@shared/space/pose';
import type { Table, TerrainKind } from '@shared/space/terrain';
import type { ScenarioEditing } from './editor';
import { snapped, type DragGesture, type TablePointer } from './gestures';
import { usePainting } from './painting';

export interface Drawing {
  /** How a patch of ground is made. Rivers, roads and walls are always drawn as lines. */
  manner: Ref<'stamp' | 'outline' | null>;
  width: Ref<number>;
  isLine: ComputedRef<boolean>;
  /** The points clicked out so far. */
  points: ShallowRef<Point[]>;
  /** What a click, or letting go, would make. */
  ghosts: ComputedRef<Point[][]>;
  /** Whether the tool in hand works cell by cell. */
  isPainting: ComputedRef<boolean>;
  hover(touch: TablePointer | null): void;
  press(touch: TablePointer): DragGesture;
  canFinish: ComputedRef<boolean>;
  /** Ends the line or outline in hand. With none begun, stamps one at the point. */
  finish(at: Point): void;
  takeBack(): void;
}

/** A line that ends this many inches from an edge is meant to reach it. */
const EDGE_PULL = 1;
/** Inches between the points of a line that is drawn in one stroke. */
const STROKE_STEP = 2.5;
/** A click within this many pixels of a point is on it. */
const SAME_POINT = 9;
const LEAST_SIDE = 0.5;

function onTable({ width, depth }: Table, { x, y }: Point, pull: number): Point {
  const held = (inches: number, limit: number): number =>
    inches < pull ? 0 : inches > limit - pull ? limit : inches;
  return { x: held(x, width), y: held(y, depth) };
}

/** Putting new terrain and objectives on the table, with the tool in hand. */
export function useDrawing(editor: ScenarioEditing): Drawing {
  const { tool, setup, armoury, change } = editor;
  const painting = usePainting(editor);
  const manner = ref<'stamp' | 'outline' | null>('stamp');
  const width = ref(1);
  const points = shallowRef<Point[]>([]);
  const cursor = shallowRef<Point | null>(null);
  const stretched = shallowRef<Point[] | null>(null);
  const kind = computed((): TerrainKind | null =>
    tool.value === 'objective' || tool.value === 'eraser' ? null : tool.value,
  );
  const isLine = computed(() => kind.value !== null && STAMPS[kind.value].form === 'line');
  const byPoints = computed(() => isLine.value || (kind.value !== null && manner.value === 'outline'));
  const canFinish = computed(() => points.value.length >= (isLine.value ? 2 : 3));

  watch([tool, manner], () => (points.value = []));
  watch(kind, (now) => now && (width.value = STAMPS[now].depth));

  const pointOf = ({ at, fine }: TablePointer): Point =>
    onTable(setup.value.table, snapped(at, fine), isLine.value ? EDGE_PULL : 0);
  const shapeOf = (course: Point[]): Point[] =>
    isLine.value && course.length > 1 ? bandAlong({ points: course, width: width.value }) : course;

  function lay(outline: Point[]): void {
    const { terrain } = setup.value.table;
    if (kind.value)
      change(
        withTerrain(setup.value, [...terrain, featureOf(armoury.table.ownTerrain, kind.value, outline)]),
        {
          kind: 'feature',
          index: terrain.length,
        },
      );
    tool.value = null;
  }

  function stamp(at: Point): void {
    if (kind.value) return lay(stampAt(kind.value, at, setup.value.table.terrain));
    const { victory } = setup.value;
    change(
      { ...setup.value, victory: [...victory, placeAt(setup.value, at)] },
      { kind: 'term', index: victory.length },
    );
    tool.value = null;
  }

  function finish(at: Point): void {
    if (painting.isActive.value) painting.dab(at);
    else if (points.value.length === 0) stamp(at);
    else if (canFinish.value) lay(shapeOf(points.value));
  }

  function stamping(start: Point): DragGesture {
    return {
      drag(touch) {
        const area = boundsOf([start, (cursor.value = pointOf(touch))]);
        stretched.value =
          kind.value && Math.min(area.width, area.depth) >= LEAST_SIDE ? stamped(kind.value, area) : null;
      },
      end() {
        if (stretched.value) lay(stretched.value);
        else stamp(cursor.value ?? start);
        stretched.value = null;
      },
      cancel: () => (stretched.value = null),
    };
  }

  /** A click adds a point, and one on the last point, or an outline's first, ends it. A stroke is drawn whole. */
  function tracing(start: Point, zoom: number): DragGesture {
    const before = points.value;
    const isAt = (point?: Point): boolean =>
      point !== undefined && distance(point, start) * zoom <= SAME_POINT;
    const closing = isAt(before.at(-1)) || (!isLine.value && isAt(before[0]));
    const step =
      kind.value === 'wall' ? Infinity : Math.max(STROKE_STEP, isLine.value ? 1.5 * width.value : 0);
    if (!closing) points.value = [...before, start];
    return {
      drag(touch) {
        cursor.value = pointOf(touch);
        if (distance(points.value.at(-1) ?? start, cursor.value) >= step)
          points.value = [...points.value, cursor.value];
      },
      end(dragged) {
        const [last, end] = [points.value.at(-1) ?? start, cursor.value ?? start];
        if (dragged && distance(last, end) >= LEAST_SIDE) {
          // A stub of a last stretch would kink the line, so the last point moves instead.
          const stub = points.value.length > before.length + 1 && distance(last, end) < step / 2;
          points.value = [...points.value.slice(0, stub ? -1 : undefined), end];
        }
        // A stroke that runs on past where it began would cross itself.
        const round = points.value.findIndex((point, index) => index >= 3 && distance(point, start) < step);
        if (dragged && !isLine.value && before.length === 0 && round >= 0)
          points.value = points.value.slice(0, round);
        if (closing || (dragged && before.length === 0)) finish(start);
      },
      cancel: () => (points.value = before),
    };
  }

  const ghost = computed((): Point[] => {
    const [at, last] = [cursor.value, points.value.at(-1)];
    if (!tool.value) return [];
    if (byPoints.value)
      return shapeOf(at && last && distance(at, last) > 0 ? [...points.value, at] : points.value);
    if (!at) return [];
    if (kind.value) return stretched.value ?? stampAt(kind.value, at, setup.value.table.terrain);
    const place = placeAt(setup.value, at);
    return Array.from({ length: 36 }, (_, step) => towards(place.at, step * 10, place.radius));
  });

  return {
    manner,
    width,
    isLine,
    points,
    ghosts: computed(() => (painting.isActive.value ? painting.ghosts.value : [ghost.value])),
    isPainting: painting.isActive,
    canFinish,
    finish,
    hover(touch) {
      cursor.value = touch && pointOf(touch);
      painting.hover(touch);
    },
    press(touch) {
      if (painting.isActive.value) return painting.press(touch);
      const start = (cursor.value = pointOf(touch));
      return byPoints.value ? tracing(start, touch.zoom) : stamping(start);
    },
    takeBack: () => (points.value = points.value.slice(0, -1)),
  };
}
