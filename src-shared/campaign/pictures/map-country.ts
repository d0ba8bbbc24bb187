import { blot, clipped, group, path, rect, type Shape } from '../../scene/shapes';
import { clamp } from '../../space/pose';
import type { Ground } from '../../space/random-table';
import { scatter, type Scatter } from '../../space/scatter';
import { between, distance, ornamentScale, type Chart, type Spot } from '../chart';
import type { Chain } from '../template/chain';
import type { Place, WarMap } from '../template/map';
import { featureShapes, groundShapes, letteringShapes, ornamentShapes } from './country';
import { INKS, traced } from './inks';
import { galley, tree } from './ornaments';
import { shoreOf } from './shore';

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

function waysOf({ places }: WarMap, pairs: WarMap['roads'] = []): Spot[][] {
  return pairs.flatMap((ends) => {
    const [from, to] = ends.map((id) => places.find((place) => place.id === id));
    return from && to ? [wayBetween(from.at, to.at)] : [];
  });
}

const FAINT = { stroke: INKS.ink, strokeWidth: 0.8, alpha: 0.6 };
const reeds = (): Shape[] => [
  path('M-10 0H10M-5 3.5H7', { stroke: '#4d8592' }),
  path('M0 0V-9M-2 0L-5-7M2 0L5-7', { stroke: '#55633c' }),
];

/** The wash of colour round a place, what grows there, and how many spots are tried for it. */
const LANDS: Record<Ground, { wash: string; tries: number; growth(chance: Scatter): Shape[] }> = {
  farmland: {
    wash: '#e6dc9a',
    tries: 16,
    growth: (chance) => [
      path('M-14 5L-8-6H14L8 5Z', { fill: chance.pick(['#dfc26a', '#b9bd76', '#cfa765']), alpha: 0.85 }),
      path('M-10 5l6-11M-5.5 5l6-11M-1 5l6-11M3.5 5l6-11', { ...FAINT, alpha: 0.3 }),
    ],
  },
  hills: {
    wash: '#b8935a',
    tries: 34,
    growth: () => [
      path('M-16 3Q-3-17 16 3Z', { fill: '#dcc38c' }),
      path('M-16 3Q-3-17 16 3M3-4l-2 5M7-2l-2 4', FAINT),
    ],
  },
  forest: {
    wash: '#5d7743',
    tries: 40,
    growth: (chance) => [tree([-5, -2], true), tree([5, 3], chance.chance(0.5))],
  },
  moor: {
    wash: '#a4849a',
    tries: 26,
    growth: () => [path('M-9 2H9M-4 1l-2-5M0 1V-5M4 1l2-5', { stroke: '#75566e', alpha: 0.8 })],
  },
  fen: { wash: '#6f9488', tries: 30, growth: reeds },
  vale: {
    wash: '#9db25e',
    tries: 20,
    growth: (chance) => [chance.chance(0.5) ? tree([0, 0], false) : path('M-3 0l-2-4M0 0V-5M3 0l2-4', FAINT)],
  },
  river: {
    wash: '#8db3a0',
    tries: 16,
    growth: (chance) => (chance.chance(0.6) ? reeds() : [tree([0, 0], false)]),
  },
};

/** Fields, reeds and trees round each place, clear of its name, the roads, the rivers and the sea. */
function growthOf(map: WarMap): Shape[] {
  const { places, chart } = map;
  const [x, y] = chart.cartouche;
  const { isLand } = shoreOf(chart.lands);
  const taken: Spot[] = [
    ...waysOf(map, map.roads).flat(),
    ...chart.rivers.flat(),
    ...places.flatMap(({ at }) => [-50, -25, 0, 25, 50].map((aside): Spot => [at[0] + aside, at[1] + 36])),
    ...places.flatMap(({ at }) => [-20, 20].map((aside): Spot => [at[0] + aside, at[1] + 56])),
    ...[-90, -60, -30, 0, 30, 60, 90].flatMap((aside) => [-14, 14].map((up): Spot => [x + aside, y + up])),
  ];
  const growthAt = ({ id, at, ground }: Place): Shape[] => {
    const chance = scatter(id);
    const near = taken.filter((spot) => Math.abs(spot[0] - at[0]) < 120 && Math.abs(spot[1] - at[1]) < 100);
    return Array.from({ length: LANDS[ground].tries }).flatMap(() => {
      const [angle, reach] = [chance.between(0, 2 * Math.PI), chance.between(48, 98)];
      const spot: Spot = [at[0] + Math.cos(angle) * reach, at[1] + Math.sin(angle) * reach * 0.8];
      const ashore = [-18, 18].every((aside) =>
        [-12, 8].every((up) => isLand([spot[0] + aside, spot[1] + up])),
      );
      if (!ashore || near.some((other) => distance(other, spot) < 21)) return [];
      near.push(spot);
      taken.push(spot);
      return [group(LANDS[ground].growth(chance), { x: spot[0], y: spot[1] })];
    });
  };
  return places.flatMap(growthAt);
}

type Charted = Pick<WarMap, 'chart' | 'picture'>;

/** The title and the compass, which no fog covers. A long title is moved in from the edge, where it would be cut. */
export function titleShapes({ chart, picture }: Charted): Shape[] {
  const [x, y] = chart.cartouche;
  const half = (chart.title.length * 7.6 + 46) * ornamentScale(chart);
  return picture ? [] : ornamentShapes({ ...chart, cartouche: [clamp(x, half, chart.width - half), y] });
}

/** What lies under the nations' tints. There is none where the user's own picture lies beneath. */
export function landShapes(plan: WarMap | Chain): Shape[] {
  if (plan.picture) return [];
  const places = plan.shape === 'map' ? plan.places : [];
  const washes = places.map(({ at, ground }) => blot(at[0], at[1], 125, 100, LANDS[ground].wash, 0.3));
  return [...groundShapes(plan.chart), clipped(shoreOf(plan.chart.lands).outline, washes)];
}

/** What lies over the tints, and no war changes. */
export function sceneryShapes(plan: WarMap | Chain): Shape[] {
  if (plan.picture)
    return letteringShapes({
      ...plan.chart,
      names: plan.chart.names.filter(({ overPicture }) => overPicture),
    });
  return [...(plan.shape === 'map' ? growthOf(plan) : []), ...featureShapes(plan.chart)];
}

/** A dotted lane from shore to shore, with a ship half way over the water. */
function laneShapes({ chart, picture }: Charted, way: readonly Spot[]): Shape[] {
  const lands = picture ? chart.shores : chart.lands;
  const afloat = lands ? way.filter((spot) => !shoreOf(lands).isLand(spot)) : [];
  const water = afloat.length > 0 ? afloat : way;
  const [x = 0, y = 0] = water[Math.floor(water.length / 2)] ?? [];
  return [
    path(traced(way), { stroke: '#f4f0dc', strokeWidth: 7, alpha: 0.55 }),
    path(traced(way), { stroke: INKS.seaInk, strokeWidth: 3.6, dash: [0.1, 8] }),
    galley([x, y + 6], INKS.red, 0.85),
  ];
}

export function roadShapes(map: WarMap): Shape[] {
  const ways = waysOf(map, map.roads).map(traced).join('');
  return [
    ...waysOf(map, map.crossings).flatMap((way) => laneShapes(map, way)),
    path(ways, { stroke: '#6d5230', strokeWidth: 5.6, alpha: 0.95 }),
    path(ways, { stroke: '#fbf0cf', strokeWidth: 2.8 }),
  ];
}

/** It is as thick on screen whatever the size of the chart. */
export function frameShapes(chart: Pick<Chart, 'width' | 'height'>): Shape[] {
  const scale = chart.width / 1000;
  const [width, height] = [1000, chart.height / scale];
  const bands = [
    rect(0, 0, width, height, { stroke: '#3a2617', strokeWidth: 20 }),
    rect(5.5, 5.5, width - 11, height - 11, {
      stroke: INKS.gold,
      strokeWidth: 3,
      dash: [26, 26],
      flatEnds: true,
    }),
    rect(11, 11, width - 22, height - 22, { stroke: INKS.paper, strokeWidth: 1.6 }),
  ];
  return [group(bands, { scale })];
}
