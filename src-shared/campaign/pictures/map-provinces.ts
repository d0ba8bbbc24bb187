import { blot, group, path, type Shape } from '../../scene/shapes';
import { scatter } from '../../space/scatter';
import { between, distance, type Spot } from '../chart';
import { INKS } from './inks';
import { traced } from './map-country';

const REACH = 138;

/** The part of an outline that is nearer to `own` than to `rival`. */
function nearerTo(outline: readonly Spot[], own: Spot, rival: Spot): Spot[] {
  const lead = (spot: Spot): number => distance(spot, rival) ** 2 - distance(spot, own) ** 2;
  return outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    const [here, there] = [lead(from), lead(to)];
    return [
      ...(here >= 0 ? [from] : []),
      ...(here * there < 0 ? [between(from, to, here / (here - there))] : []),
    ];
  });
}

/** Neighbours' borders are bent by the same waves, so that they still meet. */
function wandering([x, y]: Spot): Spot {
  return [
    x + 7 * Math.sin(y / 23) + 2.5 * Math.sin((x + y) / 8),
    y + 7 * Math.sin(x / 27) + 2.5 * Math.cos((x - y) / 9),
  ];
}

/** Path data for the country round a place: all within a day's ride that is nearer to it than to any other. */
export function provinceOf(own: Spot, all: readonly Spot[]): string {
  const ride = Array.from({ length: 28 }, (_, step): Spot => {
    const angle = (step * Math.PI) / 14;
    return [own[0] + REACH * Math.cos(angle), own[1] + REACH * 0.82 * Math.sin(angle)];
  });
  const corners = all.reduce((outline, rival) => nearerTo(outline, own, rival), ride);
  const border = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const steps = Math.ceil(distance(from, to) / 5);
    return Array.from({ length: steps }, (_, step) => wandering(between(from, to, step / steps)));
  });
  return `${traced(border)}Z`;
}

export function provinceShapes(province: string, colour: string | undefined): Shape[] {
  if (!colour) return [path(province, { stroke: INKS.ink, dash: [1, 5], alpha: 0.45 })];
  return [
    path(province, { fill: colour, alpha: 0.19 }),
    path(province, { stroke: colour, strokeWidth: 8, alpha: 0.18 }),
    path(province, { stroke: colour, strokeWidth: 1.6, alpha: 0.8 }),
  ];
}

const CLOUD =
  'M-30 6Q-40 5-36-2Q-33-7-26-5Q-25-16-13-13Q-7-24 5-18Q13-17 14-9Q26-13 27-3Q38-3 35 4Q34 6 28 6Z';

/** Cloud over a place that is out of sight. */
export function fogShapes([x, y]: Spot): Shape[] {
  const chance = scatter(`fog ${x} ${y}`);
  const cloud = [
    path(CLOUD, { fill: '#f4f3ee', stroke: '#7d8088', alpha: 0.85 }),
    path('M-13-13q7 1 6 8M14-9q-6 2-4 8M-44 11H-6M2 11H24', { stroke: '#7d8088', alpha: 0.6 }),
  ];
  return [
    blot(x, y, 150, 122, '#5f6572', 0.55),
    blot(x, y, 105, 80, '#e9eaea', 0.6),
    group(cloud, { x: x - chance.between(40, 58), y: y - chance.between(12, 38), scale: 0.9 }),
    group(cloud, {
      x: x + chance.between(46, 60),
      y: y + chance.between(-22, 8),
      scale: { x: -0.75, y: 0.75 },
    }),
  ];
}
