import { readableInk } from '../../scene/colour';
import { circle, group, path, text, type Picture, type Shape } from '../../scene/shapes';
import { distance, type Spot } from '../chart';
import { sitesOf } from '../plan/chart-edits';
import type { Plan } from '../plan/plan';
import type { Chain } from '../template/chain';
import { INKS } from './inks';
import { bannerShapes, boundsOf, holdingShapes, seatShapes, startingBanners, startingSeats } from './map';
import { chartShapes, frameShapes, landShapes, traced, wayBetween } from './map-country';
import { arrow, caption, halo } from './map-marks';

const VICTORY = '#25683a';

/** Every battle by its number, with a solid arrow for victory and a dashed one for defeat. */
function branchShapes({ stages, side, chart }: Chain): Shape[] {
  const roads = stages.flatMap(({ place, won, lost }) =>
    [lost, won].flatMap((road) => {
      const next = stages.find(({ id }) => id === road.to);
      // Defeat's road runs a little aside, in case both lead to one battle.
      const aside = ([x, y]: Spot): Spot => (road === lost ? [x + 9, y + 9] : [x, y]);
      if (!next) return [];
      const way = wayBetween(place.at, next.place.at).filter((spot) => distance(spot, next.place.at) > 32);
      return arrow(way.map(aside), road === won ? VICTORY : INKS.red, road === lost);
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
  return [...roads, ...frameShapes(chart), ...battles];
}

export function planLand(plan: Plan): Shape[] {
  if (plan.shape === 'map') return landShapes(plan);
  return plan.picture ? [] : chartShapes(plan.chart);
}

export function planShapes(plan: Plan, chosen: string | null = null): Shape[] {
  const ring = sitesOf(plan).flatMap(({ id, at }) => (id === chosen ? halo(at, true) : []));
  if (plan.shape === 'chain') return [...ring, ...branchShapes(plan)];
  const seats = startingSeats(plan);
  return [
    ...holdingShapes(plan, seats),
    ...ring,
    ...seatShapes(plan, seats),
    ...bannerShapes(startingBanners(plan)),
  ];
}

/** The line that the pointer is drawing. */
export function strokeShapes(stroke: readonly Spot[]): Shape[] {
  return stroke.length > 1 ? [path(traced(stroke), { stroke: INKS.ink, strokeWidth: 4, dash: [8, 8] })] : [];
}

/** A plan as it stands before the first turn, with nothing hidden. */
export function planPicture(plan: Plan): Picture {
  return { bounds: boundsOf(plan), shapes: [...planLand(plan), ...planShapes(plan)] };
}
