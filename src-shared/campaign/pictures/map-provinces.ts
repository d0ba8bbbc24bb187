import type { Side } from '../../core/side';
import { contrast, mix, shade } from '../../scene/colour';
import { clipped, path, type Shape } from '../../scene/shapes';
import type { WarMap } from '../template/map';
import { INKS } from './inks';
import { provincesOf } from './map-borders';

/** What is known of a place. There is one for each of the map's places, in their order. */
export interface Tenure {
  holder: Side | undefined;
  unseen?: boolean;
}

/** Path data for some of the provinces together, and for the border round them. */
function regionOf(map: WarMap, isIn: (place: number) => boolean): { area: string; border: string } {
  const members = provincesOf(map).provinces.filter((_, place) => isIn(place));
  return {
    area: members.map(({ outline }) => outline).join(''),
    border: members
      .flatMap(({ borders }) => borders.flatMap(({ beyond, line }) => (isIn(beyond) ? [] : line)))
      .join(''),
  };
}

function ashore(map: WarMap, shapes: Shape[]): Shape[] {
  const { land } = provincesOf(map);
  return land === null ? shapes : [clipped(land, shapes)];
}

/** A colour close to that of the paper is thinned less, or its nation would look like nobody's land. */
function washOf(colour: string): string {
  return mix(colour, '#fffdf2', contrast(colour, INKS.paper) < 2.3 ? 0.28 : 0.56);
}

/** Each nation's land in a wash of its colour that deepens at its edge, as a colourist would lay it. */
export function provinceShapes(map: WarMap, seats: readonly Tenure[]): Shape[] {
  const { provinces, land } = provincesOf(map);
  const sides = [...new Map(seats.flatMap(({ holder }) => (holder ? [[holder.id, holder]] : []))).values()];
  const nations = sides.map(({ id, colour }) => ({
    colour,
    ...regionOf(map, (place) => seats[place]?.holder?.id === id),
  }));
  const inner = provinces.flatMap(({ borders }, place) =>
    borders.flatMap(({ beyond, line }) => (beyond < place ? line : [])),
  );
  const washes = nations.flatMap(({ colour, area, border }) => [
    path(area, map.picture ? { fill: colour, alpha: 0.22 } : { fill: washOf(colour), alpha: 0.72 }),
    clipped(area, [
      path(border + (land ?? ''), { stroke: colour, strokeWidth: 24, alpha: 0.16 }),
      path(border, { stroke: colour, strokeWidth: 10, alpha: 0.55 }),
    ]),
  ]);
  return ashore(map, [
    ...washes,
    path(inner.join(''), { stroke: INKS.ink, strokeWidth: 1.1, dash: [1, 4], alpha: 0.65 }),
    path(nations.map(({ border }) => border).join(''), {
      stroke: shade(INKS.ink, -0.2),
      strokeWidth: 1.7,
      alpha: 0.85,
    }),
  ]);
}

/** Provinces that are out of sight are paled and finely hatched, as an atlas shows what is known only by report. */
export function fogShapes(map: WarMap, seats: readonly Tenure[]): Shape[] {
  const { area } = regionOf(map, (place) => seats[place]?.unseen === true);
  if (area === '') return [];
  const { width, height } = map.chart;
  const gap = Math.max(9, width / 150);
  const hatching = Array.from(
    { length: Math.ceil((width + height) / gap) },
    (_, line) => `M${(line * gap).toFixed(1)} 0l${-height} ${height}`,
  );
  return ashore(map, [
    path(area, { fill: '#e6e8ea', alpha: 0.56 }),
    clipped(area, [path(hatching.join(''), { stroke: '#6b7280', strokeWidth: gap / 10, alpha: 0.36 })]),
  ]);
}
