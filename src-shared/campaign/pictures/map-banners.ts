import type { Side } from '../../core/side';
import { best } from '../../core/totals';
import { counted } from '../../core/words';
import { group, type Shape } from '../../scene/shapes';
import { clamp } from '../../space/pose';
import type { Spot } from '../chart';
import { placeOf, type WarMap } from '../template/map';
import { bannerPicture, type Standard } from './map-marks';

export interface Banner extends Standard {
  id: string;
  name: string;
  side: Side;
  place: string;
  at: Spot;
  /** Below 1 in a crowd. */
  scale: number;
}

/** How far a landmark reaches to each side of its place. */
const CLEARANCE = 31;

type Unplanted = Omit<Banner, 'at' | 'scale'>;

/** The banners at one place, parted into those on its left and those on its right, with each side's kept together. */
function wingsOf({ powers }: WarMap, crowd: readonly Unplanted[]): Unplanted[][] {
  const seatOf = ({ side }: Unplanted): number => powers.findIndex((power) => power.side.id === side.id);
  const row = crowd.toSorted((a, b) => seatOf(a) - seatOf(b));
  if (row.length <= 2 && row.every(({ side }) => side.id === row[0]?.side.id))
    return powers.length === 2 && row[0] && seatOf(row[0]) === 1 ? [[], row] : [row, []];
  const parting = best(
    [...row.keys()],
    (at) =>
      (row[at - 1]?.side.id === row[at]?.side.id ? 0 : 1.2) -
      Math.abs(at - row.length / 2) -
      (at === 0 ? 9 : 0),
  );
  return [row.slice(0, parting), row.slice(parting)];
}

/** Banners stand on both sides of their place. A crowd is drawn smaller and in ranks, so that none hides another. */
export function planted(map: WarMap, banners: readonly Unplanted[]): Banner[] {
  const spots = new Map<Unplanted, Pick<Banner, 'at' | 'scale'>>();
  for (const { id, at } of map.places) {
    const wings = wingsOf(
      map,
      banners.filter(({ place }) => place === id),
    );
    const most = Math.max(...wings.map(({ length }) => length));
    const files = most <= 4 ? 2 : Math.ceil(Math.sqrt(most * 1.5));
    const scale = most <= 2 ? 1 : most <= 4 ? 0.7 : 1.7 / files;
    for (const [hand, wing] of wings.entries())
      for (const [index, banner] of wing.entries()) {
        const aside = (CLEARANCE + scale * (17 + 36 * (index % files))) * (hand === 0 ? -1 : 1);
        const up = scale * 84 * Math.floor(index / files) - (most <= 2 ? 8 : 14);
        spots.set(banner, {
          scale,
          at: [clamp(at[0] + aside, 24, map.chart.width - 24), Math.max(78 * scale, at[1] - up)],
        });
      }
  }
  return banners.flatMap((banner) => {
    const spot = spots.get(banner);
    return spot ? [{ ...banner, ...spot }] : [];
  });
}

/** From far away banners are drawn larger, so that their numbers can be read, and stand further out to make room. */
export function enlargedBanners(map: WarMap, banners: readonly Banner[], enlarged: number): Banner[] {
  return banners.map((banner) => {
    const factor = banner.scale < 1 ? 1 : Math.min(enlarged, 1.4);
    const [[x, y], [middle]] = [banner.at, placeOf(map, banner.place).at];
    const edge = middle + Math.sign(x - middle) * CLEARANCE;
    return { ...banner, at: [edge + (x - edge) * factor, y], scale: banner.scale * factor };
  });
}

export function bannerShapes(banners: readonly Banner[]): Shape[] {
  return banners.map((banner) =>
    group(bannerPicture(banner).shapes, { x: banner.at[0], y: banner.at[1], scale: banner.scale }),
  );
}

export function bannerInWords(map: WarMap, { name, units, side, place, seenIn }: Banner): string {
  const when = seenIn === undefined ? '' : `, when last seen in turn ${seenIn}`;
  return `${name}: ${counted(units, 'unit')} of ${side.name} at ${placeOf(map, place).name}${when}`;
}
