import type { Block } from '../../space/block';
import { pointFrom, type Bounds, type Point } from '../../space/pose';
import type { Table } from '../../space/terrain';
import { group, type Picture, type Shape } from '../shapes';
import { tablePicture } from './ground';
import { bannerPicture } from './insignia';
import type { Regiment } from './piece';
import { regimentPicture } from './regiment';

/** A regiment's standard stands at its rear left corner, where it hides fewest men, and further back on a wide tray. */
function bannerPlace(tray: Block): Point {
  return pointFrom(
    tray,
    Math.min(0.45, Math.max(-0.1, 2 - tray.width / 2)) - tray.depth / 2,
    -tray.width / 2,
  );
}

/** A lone hero, a monster, an engine and a counter carry none. */
export function hasBanner(regiment: Regiment): boolean {
  return 'models' in regiment ? regiment.files * regiment.ranks > 1 : regiment.counter === undefined;
}

export function troopShapes(regiments: readonly Regiment[]): Shape[] {
  const troops = regiments.map((it) =>
    group(regimentPicture(it).shapes, { x: it.x, y: it.y, rotation: (it.facing * Math.PI) / 180 }),
  );
  const banners = regiments
    .filter(hasBanner)
    .map((it) => group(bannerPicture(it.livery).shapes, { ...bannerPlace(it), scale: 0.85 }));
  return [...troops, ...banners];
}

/** The battle as a still picture, in inches. With a crop, the regiments well outside it are left out. */
export function battlePicture(table: Table, regiments: readonly Regiment[], crop?: Bounds): Picture {
  const ground = tablePicture(table, crop);
  const { bounds } = ground;
  const seen = regiments.filter(
    ({ x, y, width, depth }) =>
      Math.abs(x - bounds.x - bounds.width / 2) < (bounds.width + width + depth) / 2 &&
      Math.abs(y - bounds.y - bounds.height / 2) < (bounds.height + width + depth) / 2,
  );
  return { shapes: [...ground.shapes, ...troopShapes(seen)], bounds };
}
