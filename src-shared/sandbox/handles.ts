import { cornersOf, distanceTo } from '../space/block';
import { boundsOf, contains, edgesOf } from '../space/polygon';
import { bearing, between, clamp, distance, pointFrom, pointOf, towards, type Point } from '../space/pose';
import { areaOf, type Feature, type Table } from '../space/terrain';
import { BOTH, type Part, type Setup } from './draft';
import { turned, waveZone, withFeature, withTerm, withZone, type Scene } from './edits';
import { bandAlong, centreOf, cornersOfArea, courseOf, distanceToOutline, surfaceOf } from './shapes';
import { radiusOn } from './terms';

/** A point by which the chosen part is reshaped. Pulling a `split` makes a new corner after the one at `index`. */
export interface Handle {
  kind: 'corner' | 'split' | 'turn' | 'radius';
  index: number;
  at: Point;
}

/** In pixels: how near the pointer must come, how far out a turning knob stands, and the least edge that splits. */
const PIXELS = { reach: 8, stalk: 24, edge: 26 };

/** The outline of a part on the table. It is empty for one that has no place there. */
export function outlineOf({ setup, parade }: Scene, part: Part): Point[] {
  if (part.kind === 'feature') return setup.table.terrain[part.index]?.outline ?? [];
  if (part.kind === 'zone') return cornersOfArea(setup.armies[part.army].zone);
  if (part.kind === 'unit') return parade.standing.filter(({ id }) => id === part.id).flatMap(cornersOf);
  if (part.kind === 'wave') {
    const zone = waveZone(setup, part.army, part.index);
    return zone ? cornersOfArea(zone) : [];
  }
  const term = setup.victory[part.index];
  if (term?.kind !== 'hold') return [];
  return Array.from({ length: 36 }, (_, step) => towards(term.at, step * 10, term.radius));
}

/** What a click would choose: a unit, an objective by its rim or middle, the smallest terrain, then a zone. */
export function partAt(scene: Scene, point: Point, zoom: number): Part | null {
  const { setup, parade } = scene;
  const reach = PIXELS.reach / zoom;
  const unit = parade.standing.findLast((it) => distanceTo(it, point) <= reach / 2);
  if (unit) return { kind: 'unit', id: unit.id };
  const term = setup.victory.findLastIndex((it) => {
    const out = it.kind === 'hold' && distance(it.at, point);
    return out !== false && (out <= 2 * reach || Math.abs(out - it.radius) <= reach);
  });
  if (term >= 0) return { kind: 'term', index: term };
  const [feature] = setup.table.terrain
    .map(({ outline }, index) => ({ index, outline }))
    .filter(({ outline }) => contains(outline, point) || distanceToOutline(outline, point) <= reach / 2)
    .sort((a, b) => surfaceOf(a.outline) - surfaceOf(b.outline));
  if (feature) return { kind: 'feature', index: feature.index };
  const areas: Part[] = [
    ...setup.victory.map((_, index): Part => ({ kind: 'term', index })),
    ...BOTH.flatMap((army) =>
      (setup.armies[army].reinforcements ?? []).map((_, index): Part => ({ kind: 'wave', army, index })),
    ),
    ...BOTH.map((army): Part => ({ kind: 'zone', army })),
  ];
  return areas.find((part) => contains(outlineOf(scene, part), point)) ?? null;
}

function featureHandles(table: Table, feature: Feature, zoom: number): Handle[] {
  const course = courseOf(feature);
  const corners = course?.points ?? feature.outline;
  const splits = edgesOf(corners).flatMap(([a, b], index): Handle[] =>
    distance(a, b) * zoom < PIXELS.edge || (course && index === corners.length - 1)
      ? []
      : [{ kind: 'split', index, at: between(a, b, 0.5) }],
  );
  const { x, y, width, depth } = boundsOf(feature.outline);
  const [centre, stalk] = [centreOf(feature.outline), PIXELS.stalk / zoom];
  // A road may run from edge to edge, and leave room for the knob only beside it.
  const knob = [
    { x: centre.x, y: y - stalk },
    { x: centre.x, y: y + depth + stalk },
    { x: x + width + stalk, y: centre.y },
    { x: x - stalk, y: centre.y },
  ].find((point) => contains(cornersOfArea(areaOf(table)), point)) ?? {
    x: centre.x,
    y: centre.y - 2 * stalk,
  };
  return [
    ...corners.map((at, index): Handle => ({ kind: 'corner', index, at })),
    ...splits,
    { kind: 'turn', index: 0, at: knob },
  ];
}

export function handlesOf(scene: Scene, part: Part, zoom: number): Handle[] {
  const { setup, parade } = scene;
  const feature = part.kind === 'feature' && setup.table.terrain[part.index];
  // On a grid terrain is reshaped by painting.
  if (feature) return setup.table.grid ? [] : featureHandles(setup.table, feature, zoom);
  if (part.kind === 'zone') return outlineOf(scene, part).map((at, index) => ({ kind: 'corner', index, at }));
  const unit = part.kind === 'unit' && parade.standing.find(({ id }) => id === part.id);
  if (unit) return [{ kind: 'turn', index: 0, at: pointFrom(unit, unit.depth / 2 + PIXELS.stalk / zoom, 0) }];
  const term = part.kind === 'term' && setup.victory[part.index];
  return term && term.kind === 'hold'
    ? [{ kind: 'radius', index: 0, at: towards(term.at, 90, term.radius) }]
    : [];
}

export function handleAt(handles: readonly Handle[], point: Point, zoom: number): Handle | undefined {
  return handles
    .filter(({ at, kind }) => distance(at, point) * zoom <= PIXELS.reach + (kind === 'turn' ? 3 : 0))
    .sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}

/** Changes a feature's corners, or the points of its course if it is a line. Too few leave it as it was. */
function withCorners(setup: Setup, index: number, change: (corners: Point[]) => Point[]): Setup {
  return withFeature(setup, index, (feature) => {
    const course = courseOf(feature);
    const points = change(course?.points ?? feature.outline);
    if (points.length < (course ? 2 : 3)) return feature;
    return { ...feature, outline: course ? bandAlong({ ...course, points }) : points };
  });
}

export function withoutCorner(setup: Setup, feature: number, corner: number): Setup {
  return withCorners(setup, feature, (corners) => corners.toSpliced(corner, 1));
}

/** The scenario with a handle pulled to a point. Turns go by steps of so many degrees. */
export function pulled(scene: Scene, part: Part, handle: Handle, to: Point, step: number): Setup {
  const { setup } = scene;
  const outline = outlineOf(scene, part);
  if (handle.kind === 'turn') {
    const centre = centreOf(outline);
    const from = bearing(centre, handle.at);
    // A unit comes to rest on a round facing, whatever it began at.
    const base = part.kind === 'unit' ? 0 : from;
    return turned(scene, part, base + Math.round((bearing(centre, to) - base) / step) * step - from);
  }
  if (part.kind === 'feature') {
    const added = handle.kind === 'split' ? 1 : 0;
    return withCorners(setup, part.index, (corners) =>
      corners.toSpliced(handle.index + added, 1 - added, pointOf(to)),
    );
  }
  if (part.kind === 'zone') {
    const corner = { x: clamp(to.x, 0, setup.table.width), y: clamp(to.y, 0, setup.table.depth) };
    return withZone(setup, part.army, boundsOf([corner, outline[(handle.index + 2) % 4] ?? corner]));
  }
  const term = part.kind === 'term' && setup.victory[part.index];
  if (!term || term.kind !== 'hold' || part.kind !== 'term') return setup;
  return withTerm(setup, part.index, { ...term, radius: radiusOn(setup.table, distance(term.at, to)) });
}
