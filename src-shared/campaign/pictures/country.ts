import { mix } from '../../scene/colour';
import { dabs } from '../../scene/scatter';
import { blot, box, clipped, group, linear, path, rect, text, type Shape } from '../../scene/shapes';
import { scatter, type Scatter } from '../../space/scatter';
import { ornamentScale, type Chart, type Spot } from '../chart';
import { along, flowing, INKS } from './inks';
import { cartouche, citadel, compass, peak, tree } from './ornaments';
import { shoreOf } from './shore';

function sea({ width, height }: Chart, coasts: string, chance: Scatter): Shape[] {
  const waves = chance
    .points((width * height) / 5500, box(0, 0, width, height))
    .map(({ x, y }) => `M${x.toFixed(0)} ${y.toFixed(0)}q3-3.5 6 0t6 0t6 0`);
  const shallows = [50, 32, 17].flatMap((reach, band) => [
    path(coasts, { stroke: INKS.seaInk, strokeWidth: reach + 1.4, alpha: 0.14 + band * 0.08 }),
    path(coasts, { stroke: mix(INKS.sea, INKS.paper, band * 0.2), strokeWidth: reach }),
  ]);
  return [
    rect(0, 0, width, height, {
      fill: linear([0, 0], [width * 0.4, 0], [0, mix(INKS.deep, INKS.sea, 0.3)], [1, INKS.sea]),
    }),
    path(waves.join(''), { stroke: INKS.seaInk, strokeWidth: 0.9, alpha: 0.3 }),
    ...shallows,
  ];
}

function river(course: readonly Spot[], chance: Scatter): Shape[] {
  const winding = along(course, 13, 3, chance);
  // It widens towards its mouth.
  return [0, 0.35, 0.7].map((from, reach) =>
    path(flowing(winding.slice(Math.floor(winding.length * from))), {
      stroke: '#4a8aa0',
      strokeWidth: 1.8 + 1.2 * reach,
    }),
  );
}

/** Peaks and trees, the farthest first, so that the near ones stand in front. */
function relief({ ranges, woods }: Chart, chance: Scatter): Shape[] {
  const peaks = ranges.flatMap(({ course, height }) =>
    along(course, height * 0.75, height * 0.16, chance).map((spot, index, all) => {
      const swell = 0.6 + 0.4 * Math.sin((Math.PI * (index + 0.5)) / all.length);
      return {
        spot,
        shape: peak(spot, height * swell * chance.between(0.85, 1.15), chance.between(-0.14, 0.08)),
      };
    }),
  );
  const trees = woods.flatMap(([x, y]) =>
    chance.points(11, box(x - 28, y - 14, 56, 30)).map((point) => {
      const spot: Spot = [point.x, point.y];
      return { spot, shape: tree(spot, chance.chance(0.35)) };
    }),
  );
  return [
    ...ranges.flatMap(({ course, height }) =>
      course.map(([x, y]) => blot(x, y - 4, height * 1.7, height * 0.8, INKS.stain, 0.4)),
    ),
    ...woods.map(([x, y]) => blot(x, y, 58, 32, INKS.leaf, 0.4)),
    ...[...peaks, ...trees].sort((a, b) => a.spot[1] - b.spot[1]).map(({ shape }) => shape),
  ];
}

const LETTERING = {
  sea: { size: 17, fill: INKS.seaInk, weight: 600 },
  land: { size: 22, fill: INKS.red, weight: 700, alpha: 0.85 },
  feature: { size: 14, fill: INKS.seaInk, weight: 700 },
} as const;

export function letteringShapes(chart: Chart): Shape[] {
  return chart.names.map(({ text: words, at: [x, y], of, slant }) =>
    group([text(words, 0, 0, { ...LETTERING[of], font: 'display', anchor: 'middle' })], {
      x,
      y,
      scale: ornamentScale(chart),
      rotation: (slant * Math.PI) / 180,
    }),
  );
}

/** The sea and the bare land. */
export function groundShapes(chart: Chart): Shape[] {
  const { width, height } = chart;
  const chance = scatter(chart.title);
  const coasts = shoreOf(chart.lands).outline;
  const whole = box(0, 0, width, height);
  return [
    ...sea(chart, coasts, chance),
    path(coasts, { fill: INKS.paper }),
    path(coasts, { stroke: INKS.stain, strokeWidth: 6, alpha: 0.4 }),
    ...chance
      .points(26, whole)
      .map(({ x, y }) => blot(x, y, chance.between(60, 150), chance.between(40, 90), INKS.stain, 0.11)),
    dabs(chance.points(900, whole), 1.2, INKS.ink, { alpha: 0.13 }),
  ];
}

/** All that is drawn in ink on the ground, and so lies over any tint. */
export function featureShapes(chart: Chart): Shape[] {
  const chance = scatter(`features ${chart.title}`);
  const coasts = shoreOf(chart.lands).outline;
  return [
    clipped(
      coasts,
      chart.rivers.flatMap((course) => river(course, chance)),
    ),
    path(coasts, { stroke: INKS.ink, strokeWidth: 1.5 }),
    ...relief(chart, chance),
    ...chart.citadels.map(citadel),
    ...letteringShapes(chart),
  ];
}

export function ornamentShapes(chart: Chart): Shape[] {
  const placed = (shape: Shape, [x, y]: Spot): Shape => group([shape], { x, y, scale: ornamentScale(chart) });
  return [placed(compass([0, 0]), chart.compass), placed(cartouche([0, 0], chart.title), chart.cartouche)];
}

/** The chart as it was before the army came. */
export function countryShapes(chart: Chart): Shape[] {
  return [...groundShapes(chart), ...featureShapes(chart), ...ornamentShapes(chart)];
}
