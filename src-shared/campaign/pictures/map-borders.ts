import { Delaunay } from 'd3-delaunay';
import { median } from 'simple-statistics';
import { createNoise2D } from 'simplex-noise';
import { memoized } from '../../core/memoized';
import { best } from '../../core/totals';
import { scatter } from '../../space/scatter';
import { between, distance, type Spot } from '../chart';
import type { WarMap } from '../template/map';
import { traced } from './inks';
import { shoreOf } from './shore';

/** The country that is nearer to one place than to any other. */
interface Province {
  /** Path data. It runs on out to sea, so it is drawn within `land`. */
  outline: string;
  /** Each stretch of its border, with the number of the place beyond it, or -1 for none. */
  borders: { beyond: number; line: string }[];
}

export interface Provinces {
  /** In the order of the map's places. */
  provinces: Province[];
  /** Path data for the land, unless the user's picture leaves that unknown. */
  land: string | null;
  /** The number of the place whose province a spot lies in, or -1 for the sea and the wilderness. */
  provinceAt(spot: Spot): number;
}

const chance = scatter('borders');
const noise = createNoise2D(() => chance.between(0, 1));

/** Neighbours' borders are bent by the same waves, so that they still meet. */
function wandering([x, y]: Spot): Spot {
  const bend = (shift: number): number =>
    10 * noise(x / 120 + shift, y / 120) +
    4.5 * noise(x / 42, y / 42 + shift) +
    1.6 * noise(x / 15 + shift, y / 15);
  return [x + bend(0), y + bend(50)];
}

/** Unseen rivals all round the places, which keep the outer provinces from running to the edge of the sheet. */
function wilderness(spots: readonly Spot[]): Spot[] {
  const gaps = spots.map((spot) => Math.min(220, ...spots.map((other) => distance(spot, other) || Infinity)));
  const reach = 1.3 * Math.max(130, median([...gaps, 170]));
  return spots
    .flatMap(([x, y]) =>
      Array.from({ length: 14 }, (_, step): Spot => {
        const angle = (step * Math.PI) / 7;
        return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
      }),
    )
    .filter((rival) => spots.every((spot) => distance(spot, rival) > reach - 1));
}

export const provincesOf = memoized(({ places, chart, picture }: WarMap): Provinces => {
  const lands = picture ? chart.shores : chart.lands;
  const shore = lands && shoreOf(lands);
  const spots = places.map(({ at }) => at);
  const sites = shore ? spots : [...spots, ...wilderness(spots)];
  const mesh = Delaunay.from(sites.length > 0 ? sites : [[0, 0]]);
  const cells = mesh.voronoi([-40, -40, chart.width + 40, chart.height + 40]);
  const placeNumber = (site: number): number => (site < spots.length ? site : -1);

  const provinces = spots.map((own, index): Province => {
    // Of two places on one spot, the second has no cell.
    const corners = (cells.cellPolygon(index) as Spot[] | null) ?? [];
    const stretches = corners.slice(1).map((to, corner) => {
      const from = corners[corner] ?? to;
      const [steps, middle] = [Math.ceil(distance(from, to) / 6) || 1, between(from, to)];
      const unlike = (site: number): number =>
        Math.abs(distance(sites[site] ?? own, middle) - distance(own, middle));
      const beyond = best(
        [...mesh.neighbors(index)].filter((site) => site >= 0),
        (site) => -unlike(site),
      );
      return {
        beyond: beyond !== undefined && unlike(beyond) < 0.5 ? placeNumber(beyond) : -1,
        course: Array.from({ length: steps + 1 }, (_, step) => wandering(between(from, to, step / steps))),
      };
    });
    return {
      outline: stretches.length > 0 ? `${traced(stretches.flatMap(({ course }) => course.slice(1)))}Z` : '',
      borders: stretches.map(({ beyond, course }) => ({ beyond, line: traced(course) })),
    };
  });

  let last = 0;
  return {
    provinces,
    land: shore?.outline ?? null,
    provinceAt: (spot) =>
      shore?.isLand(spot) === false ? -1 : placeNumber((last = mesh.find(...spot, last))),
  };
});
