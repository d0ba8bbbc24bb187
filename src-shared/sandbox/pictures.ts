import type { Livery } from '../core/side';
import type { Armoury, Entry } from '../kit/armoury';
import type { Catalog } from '../kit/rule-sets/catalog';
import { box, circle, type Picture } from '../scene/shapes';
import { battlePicture } from '../scene/table/battle';
import { tablePicture } from '../scene/table/ground';
import type { Regiment } from '../scene/table/piece';
import { regimentPicture } from '../scene/table/regiment';
import type { Point } from '../space/pose';
import { room } from '../space/rooms';
import type { Feature, TerrainKind } from '../space/terrain';
import { deployedArmies, piecesOn } from './deployed-armies';
import type { Draft } from './draft';
import { stamped } from './shapes';

type Colours = Pick<Livery, 'colour' | 'emblem'>;

/** Inches between neighbours on parade, and the least width of the ground, so that one unit is not huge. */
const REVIEW = { gap: 1.3, narrowest: 22 };

export function unitPicture(armoury: Armoury, entry: Entry, livery: Colours): Picture {
  return regimentPicture({ ...armoury.figures(entry), x: 0, y: 0, facing: 0, livery });
}

/** Fills rows of a given width from the front, each centred. Returns the depth that they take. */
function inRows(regiments: readonly Regiment[], width: number): { places: Point[]; depth: number } {
  const rows: Regiment[][] = [];
  const lengthOf = (row: readonly Regiment[]): number =>
    row.reduce((sum, it) => sum + it.width + REVIEW.gap, 0);
  for (const regiment of regiments) {
    const row = rows.at(-1);
    if (row && lengthOf([...row, regiment]) + REVIEW.gap <= width) row.push(regiment);
    else rows.push([regiment]);
  }
  let front = REVIEW.gap;
  const places = rows.flatMap((row) => {
    const [left, y] = [(width - lengthOf(row) + REVIEW.gap) / 2, front];
    front += Math.max(...row.map((it) => it.depth)) + REVIEW.gap;
    return row.map((it, at) => ({
      x: left + lengthOf(row.slice(0, at)) + it.width / 2,
      y: y + it.depth / 2,
    }));
  });
  return { places, depth: front };
}

/** An army drawn up for review, in roster order, on ground that is `aspect` times as wide as it is deep. */
export function review(
  armoury: Armoury,
  units: readonly Entry[],
  livery: Colours,
  aspect: number,
): { picture: Picture; regiments: Regiment[] } {
  const waiting = units.map((entry): Regiment => ({
    ...armoury.figures(entry),
    x: 0,
    y: 0,
    facing: 0,
    livery,
  }));
  let width = Math.max(REVIEW.narrowest, ...waiting.map((it) => it.width + 2 * REVIEW.gap));
  while (inRows(waiting, width).depth > width / aspect) width++;
  const { places, depth } = inRows(waiting, width);
  const table = { width, depth: width / aspect, terrain: [], cloth: armoury.table.cloth };
  const regiments = waiting.map((it, at) => ({
    ...it,
    x: places[at]?.x ?? 0,
    y: (places[at]?.y ?? 0) + (table.depth - depth) / 2,
  }));
  return { picture: battlePicture(table, regiments, box(0, 0, width, table.depth)), regiments };
}

/** The whole table as the battle would begin, with the places to hold. */
export function draftPicture(catalog: Catalog, { rules, setup }: Pick<Draft, 'rules' | 'setup'>): Picture {
  const armoury = catalog.armoury(rules);
  const { shapes, bounds } = battlePicture(
    setup.table,
    piecesOn(armoury, setup, deployedArmies(armoury, setup)),
  );
  const rings = setup.victory.flatMap((term) =>
    term.kind === 'hold'
      ? circle(term.at.x, term.at.y, term.radius, { stroke: '#ffd95e', strokeWidth: 0.25, dash: [0.6, 0.6] })
      : [],
  );
  return { shapes: [...shapes, ...rings], bounds };
}

/** A sample of one kind of terrain, for a button. */
export function terrainPicture(kind: TerrainKind): Picture {
  const across = (line: TerrainKind, depth: number): Feature => ({
    kind: line,
    outline: stamped(line, { x: 0, y: 4 - depth / 2, width: 8, depth }),
  });
  const patch = (width: number, depth: number): Feature => ({
    kind,
    outline: stamped(kind, { x: 4 - width / 2, y: 4 - depth / 2, width, depth }),
  });
  const samples: Partial<Record<TerrainKind, Feature[]>> = {
    river: [across('river', 1.8)],
    road: [across('road', 1.8)],
    wall: [across('wall', 0.7)],
    ford: [across('river', 1.8), patch(2.6, 3)],
    bridge: [across('river', 1.6), patch(2, 2.8)],
    building: [patch(3.2, 2.3)],
    ruin: [patch(3.4, 2.6)],
    room: room(4, 4, 3.6, 2.6, '----'),
    door: room(4, 2, 7, 4, '--d-'),
    window: room(4, 2, 7, 4, '--w-'),
  };
  return tablePicture(
    { width: 8, depth: 8, terrain: samples[kind] ?? [patch(4.6, 3.4)] },
    box(1.4, 2.1, 5.2, 3.8),
  );
}
