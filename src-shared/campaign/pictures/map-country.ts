import { blot, group, path, rect, type Shape } from '../../scene/shapes';
import type { Ground } from '../../space/random-table';
import { scatter, type Scatter } from '../../space/scatter';
import { between, distance, type Chart, type Spot } from '../chart';
import type { Place, WarMap } from '../template/map';
import { countryShapes } from './country';
import { INKS } from './inks';
import { tree } from './ornaments';

/** Points along the road between two places. It winds, and in the same way whichever end it is walked from. */
export function wayBetween(from: Spot, to: Spot): Spot[] {
  if (from[0] > to[0] || (from[0] === to[0] && from[1] > to[1])) return wayBetween(to, from).reverse();
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [bow, wind] = [Math.sin((from[0] + to[1]) / 37) * 0.07, Math.cos((from[1] + to[0]) / 41) * 0.035];
  return Array.from({ length: 25 }, (_, step) => {
    const [x, y] = between(from, to, step / 24);
    const aside = bow * Math.sin((step * Math.PI) / 24) + wind * Math.sin((step * Math.PI) / 12);
    return [x + dy * aside, y - dx * aside];
  });
}

export function traced(course: readonly Spot[]): string {
  return `M${course.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

function waysOf({ places, roads }: WarMap): Spot[][] {
  return roads.flatMap((ends) => {
    const [from, to] = ends.map((id) => places.find((place) => place.id === id));
    return from && to ? [wayBetween(from.at, to.at)] : [];
  });
}

const FAINT = { stroke: INKS.ink, strokeWidth: 0.8, alpha: 0.6 };
const reeds = (): Shape[] => [
  path('M-10 0H10M-5 3.5H7', { stroke: '#4d8592' }),
  path('M0 0V-9M-2 0L-5-7M2 0L5-7', { stroke: '#55633c' }),
];

/** The wash of colour round a place, and what grows there. */
const LANDS: Record<Ground, { wash: string; growth(chance: Scatter): Shape[] }> = {
  farmland: {
    wash: '#dcb94f',
    growth: (chance) => [
      path('M-14 5L-8-6H14L8 5Z', { fill: chance.pick(['#dfc26a', '#b9bd76', '#cfa765']), alpha: 0.85 }),
      path('M-10 5l6-11M-5.5 5l6-11M-1 5l6-11M3.5 5l6-11', { ...FAINT, alpha: 0.3 }),
    ],
  },
  hills: {
    wash: '#b8935a',
    growth: () => [
      path('M-16 3Q-3-17 16 3Z', { fill: '#dcc38c' }),
      path('M-16 3Q-3-17 16 3M3-4l-2 5M7-2l-2 4', FAINT),
    ],
  },
  forest: { wash: '#5d7743', growth: (chance) => [tree([-5, -2], true), tree([5, 3], chance.chance(0.5))] },
  moor: {
    wash: '#a4849a',
    growth: () => [path('M-9 2H9M-4 1l-2-5M0 1V-5M4 1l2-5', { stroke: '#75566e', alpha: 0.8 })],
  },
  fen: { wash: '#6f9488', growth: reeds },
  vale: {
    wash: '#9db25e',
    growth: (chance) => [chance.chance(0.5) ? tree([0, 0], false) : path('M-3 0l-2-4M0 0V-5M3 0l2-4', FAINT)],
  },
  river: { wash: '#8db3a0', growth: (chance) => (chance.chance(0.6) ? reeds() : [tree([0, 0], false)]) },
};

function groundsOf(map: WarMap): Shape[] {
  const { places, chart } = map;
  const [x, y] = chart.cartouche;
  const taken: Spot[] = [
    ...waysOf(map).flat(),
    ...places.flatMap(({ at }) => [-50, -25, 0, 25, 50].map((aside): Spot => [at[0] + aside, at[1] + 36])),
    ...[-90, -60, -30, 0, 30, 60, 90].flatMap((aside) => [-14, 14].map((up): Spot => [x + aside, y + up])),
  ];
  const growthAt = ({ id, at, ground }: Place): Shape[] => {
    const chance = scatter(id);
    return Array.from({ length: 34 }).flatMap(() => {
      const [angle, reach] = [chance.between(0, 2 * Math.PI), chance.between(48, 98)];
      const spot: Spot = [at[0] + Math.cos(angle) * reach, at[1] + Math.sin(angle) * reach * 0.8];
      if (taken.some((other) => distance(other, spot) < 21)) return [];
      taken.push(spot);
      return [group(LANDS[ground].growth(chance), { x: spot[0], y: spot[1] })];
    });
  };
  return [
    ...places.map(({ at, ground }) => blot(at[0], at[1], 125, 100, LANDS[ground].wash, 0.36)),
    ...places.flatMap(growthAt),
  ];
}

/** A long title is moved in from the edge, where it would be cut. */
export function chartShapes(chart: Chart): Shape[] {
  const [x, y] = chart.cartouche;
  return countryShapes({ ...chart, cartouche: [Math.max(x, chart.title.length * 7.6 + 46), y] });
}

/** What no war changes. There is none where the user's own picture lies beneath. */
export function landShapes(map: WarMap): Shape[] {
  return map.picture ? [] : [...chartShapes(map.chart), ...groundsOf(map)];
}

export function roadShapes(map: WarMap): Shape[] {
  const ways = waysOf(map).map(traced).join('');
  return [
    path(ways, { stroke: '#6d5230', strokeWidth: 6, alpha: 0.85 }),
    path(ways, { stroke: '#f8edcc', strokeWidth: 3.8 }),
  ];
}

export function frameShapes({ width, height }: Chart): Shape[] {
  return [
    rect(0, 0, width, height, { stroke: '#3a2617', strokeWidth: 20 }),
    rect(5.5, 5.5, width - 11, height - 11, {
      stroke: INKS.gold,
      strokeWidth: 3,
      dash: [26, 26],
      flatEnds: true,
    }),
    rect(11, 11, width - 22, height - 22, { stroke: INKS.paper, strokeWidth: 1.6 }),
  ];
}
