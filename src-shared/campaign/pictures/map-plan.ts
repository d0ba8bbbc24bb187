import { readableInk } from '../../scene/colour';
import { circle, group, path, text, type Picture, type Shape } from '../../scene/shapes';
import { distance, type Spot } from '../chart';
import { sitesOf } from '../plan/chart-edits';
import type { Plan } from '../plan/plan';
import { waysOf, type Chain } from '../template/chain';
import { flowing, INKS, traced } from './inks';
import { boundsOf, mapPicture, seatShapes, startingBanners, startingSeats } from './map';
import { bannerShapes } from './map-banners';
import { frameShapes, landShapes, roadShapes, sceneryShapes, titleShapes, wayBetween } from './map-country';
import { arrow, caption, halo } from './map-marks';
import { nationNameShapes } from './map-nation-names';
import { provinceShapes } from './map-provinces';

const VICTORY = '#25683a';

/** Every battle by its number, with a solid arrow for victory and a dashed one for defeat. */
function branchShapes({ stages, side, chart }: Chain): Shape[] {
  const roads = stages.flatMap(({ place, won, lost }) =>
    [...waysOf(lost), ...waysOf(won)].flatMap((road) => {
      const beaten = waysOf(lost).includes(road);
      const next = stages.find(({ id }) => id === road.to);
      // Defeat's road runs a little aside, in case both lead to one battle.
      const aside = ([x, y]: Spot): Spot => (beaten ? [x + 9, y + 9] : [x, y]);
      if (!next) return [];
      const way = wayBetween(place.at, next.place.at).filter((spot) => distance(spot, next.place.at) > 32);
      return arrow(way.map(aside), beaten ? INKS.red : VICTORY, beaten);
    }),
  );
  const figure = { size: 17, weight: 750, anchor: 'middle', fill: readableInk(side.colour) } as const;
  const battles = stages.map(({ place }, index) =>
    group(
      [
        circle(0, 0, 17, { fill: side.colour, stroke: INKS.paper, strokeWidth: 3 }),
        text(String(index + 1), 0, 0, figure),
        ...caption(place),
      ],
      { x: place.at[0], y: place.at[1] },
    ),
  );
  const approach = path(flowing(chart.approach), { stroke: side.colour, strokeWidth: 3, dash: [2, 8] });
  return [approach, ...roads, ...battles];
}

export function planHoldings(plan: Plan): Shape[] {
  return plan.shape === 'map' ? provinceShapes(plan, startingSeats(plan)) : [];
}

export function planNames(plan: Plan): Shape[] {
  return plan.shape === 'map' ? nationNameShapes(plan, startingSeats(plan)) : [];
}

/** The places and forces of a map, or the battles of a chain. */
export function planShapes(plan: Plan, chosen: string | null = null, enlarged: number = 1): Shape[] {
  const ring = sitesOf(plan).flatMap(({ id, at }) => (id === chosen ? halo(at, true) : []));
  if (plan.shape === 'chain') return [...titleShapes(plan), ...ring, ...branchShapes(plan)];
  return [
    ...titleShapes(plan),
    ...roadShapes(plan),
    ...ring,
    ...seatShapes(plan, startingSeats(plan), enlarged),
    ...bannerShapes(startingBanners(plan)),
  ];
}

/** The line that the pointer is drawing. */
export function strokeShapes(stroke: readonly Spot[]): Shape[] {
  return stroke.length > 1 ? [path(traced(stroke), { stroke: INKS.ink, strokeWidth: 4, dash: [8, 8] })] : [];
}

/** A plan as it stands before the first turn, with nothing hidden. */
export function planPicture(plan: Plan): Picture {
  if (plan.shape === 'map') return mapPicture(plan, startingSeats(plan), startingBanners(plan));
  const shapes = [
    ...landShapes(plan),
    ...sceneryShapes(plan),
    ...planShapes(plan),
    ...frameShapes(plan.chart),
  ];
  return { bounds: boundsOf(plan), shapes };
}
