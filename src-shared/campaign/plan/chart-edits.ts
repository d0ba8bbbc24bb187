import { best } from '../../core/totals';
import { clamp } from '../../space/pose';
import { bareLands, between, blankChart, distance, isOnLand, type Chart, type Spot } from '../chart';
import { redrawn, type Plan } from './plan';

/** A place on a map, or where one of a chain's battles is fought. */
export interface Site {
  id: string;
  name: string;
  at: Spot;
}

export function sitesOf(plan: Plan): Site[] {
  return plan.shape === 'map'
    ? plan.places
    : plan.stages.map(({ id, name, place }) => ({ id, name, at: place.at }));
}

export function nearestSite(plan: Plan, spot: Spot): Site | undefined {
  return best(sitesOf(plan), ({ at }) => -distance(at, spot));
}

/** Far enough in from the edges for a landmark and its name. */
export function onChart({ width, height }: Chart, [x, y]: Spot): Spot {
  return [Math.round(clamp(x, 45, width - 45)), Math.round(clamp(y, 50, height - 70))];
}

export function withSiteMoved(plan: Plan, id: string, to: Spot): Plan {
  const at = onChart(plan.chart, to);
  return plan.shape === 'map'
    ? { ...plan, places: plan.places.map((place) => (place.id === id ? { ...place, at } : place)) }
    : {
        ...plan,
        stages: plan.stages.map((it) => (it.id === id ? { ...it, place: { ...it.place, at } } : it)),
      };
}

/** A sheet of another size. All on it keeps its place in proportion, so a larger one leaves more room between places. */
export function withSheet(plan: Plan, width: number, height: number): Plan {
  const [across, down] = [width / plan.chart.width, height / plan.chart.height];
  return redrawn(plan, (copy) => {
    const {
      lands,
      shores = [],
      rivers,
      ranges,
      woods,
      citadels,
      names,
      approach,
      cartouche,
      compass,
    } = copy.chart;
    const lines = [
      ...lands,
      ...shores,
      ...rivers,
      ...ranges.map(({ course }) => course),
      woods,
      citadels,
      approach,
    ];
    const spots = [...lines.flat(), cartouche, compass, ...[...names, ...sitesOf(copy)].map(({ at }) => at)];
    for (const spot of spots) [spot[0], spot[1]] = [Math.round(spot[0] * across), Math.round(spot[1] * down)];
    Object.assign(copy.chart, { width, height });
  });
}

/** The chart takes the picture's shape, within reason. Shores that were traced over another picture are forgotten. */
export function withPicture(plan: Plan, picture: string, size: { width: number; height: number }): Plan {
  const { width } = plan.chart;
  const shaped = withSheet(plan, width, Math.round(width * clamp(size.height / size.width, 0.3, 2)));
  delete shaped.chart.shores;
  return { ...shaped, picture };
}

export const SCENERY = ['wood', 'mountains', 'river', 'citadel', 'approach'] as const;
export type Scenery = (typeof SCENERY)[number];

/** `stroke` is the way that the pointer went. A single spot makes a short range, and no river. */
export function withScenery(plan: Plan, kind: Scenery, stroke: readonly Spot[]): Plan {
  const [first] = stroke;
  if (!first || ((kind === 'river' || kind === 'approach') && stroke.length < 2)) return plan;
  const [x, y] = first;
  const short: Spot[] = [
    [x - 24, y],
    [x + 24, y],
  ];
  return redrawn(plan, ({ chart }) => {
    if (kind === 'wood') chart.woods.push(...stroke);
    else if (kind === 'citadel') chart.citadels.push(first);
    else if (kind === 'approach') chart.approach = [...stroke];
    else if (kind === 'river') chart.rivers.push([...stroke]);
    else chart.ranges.push({ course: stroke.length > 1 ? [...stroke] : short, height: 30 });
  });
}

const RUBBER = 30;

/** Rubs out the scenery and lettering that a stroke touches. */
export function withoutScenery(plan: Plan, stroke: readonly Spot[]): Plan {
  const clear = (spot: Spot): boolean => stroke.every((rubbed) => distance(rubbed, spot) > RUBBER);
  const untouched = (course: readonly Spot[]): boolean =>
    course.every((from, index) =>
      [0, 0.25, 0.5, 0.75].every((share) => clear(between(from, course[index + 1] ?? from, share))),
    );
  return redrawn(plan, ({ chart }) => {
    chart.woods = chart.woods.filter(clear);
    chart.citadels = chart.citadels.filter(clear);
    chart.names = chart.names.filter(({ at }) => clear(at));
    chart.rivers = chart.rivers.filter(untouched);
    if (!untouched(chart.approach)) chart.approach = [];
    chart.ranges = chart.ranges.filter(({ course }) => untouched(course));
  });
}

/** No sea and no scenery. */
export function withBareLand(plan: Plan): Plan {
  const { title, width, height, cartouche, compass } = plan.chart;
  return {
    ...plan,
    chart: { ...blankChart(title), width, height, cartouche, compass, lands: bareLands(plan.chart) },
  };
}

/** The spot in the body of the chart that is farthest from every place, and on land if any is. */
export function openGround(plan: Plan): Spot {
  const { width, height } = plan.chart;
  const shares = [0.5, 0.35, 0.65, 0.2, 0.8];
  const spots = shares.flatMap((across) =>
    shares.map((down) => onChart(plan.chart, [width * across, height * down])),
  );
  const room = (spot: Spot): number => distance(spot, nearestSite(plan, spot)?.at ?? spot);
  return best(spots, (spot) => room(spot) - (isAshore(plan, spot) ? 0 : width)) ?? [width / 2, height / 2];
}

export function isAshore({ chart, picture }: Plan, spot: Spot): boolean {
  const lands = picture ? chart.shores : chart.lands;
  return !lands || isOnLand(lands, spot);
}
