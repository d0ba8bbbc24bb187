import { present } from '@shared/core/refusal';
import { box, overlap } from '@shared/scene/shapes';
import { TROOP_EMBLEM_RADIUS } from '@shared/scene/table/troop-emblems';
import { overlaps, radiusOf, spreadOf, type Block } from '@shared/space/block';
import { distance, headingOf, type Bounds, type Point } from '@shared/space/pose';

/** The widths of a troop emblem and of a marker, in pixels. */
export const EMBLEM = 2 * TROOP_EMBLEM_RADIUS;
export const MARKER = 16;
/** The pixels by which what lies on a tray may overhang it. */
const OVERHANG = 2;

/** Pixels from the middle of a tray. */
export interface TraySpot {
  ahead: number;
  right: number;
}

/**
 * Where a tray of this size in pixels has room for its troop emblem, its banner and markers. They keep apart and
 * within it, so that they never meet those of a neighbour. They begin at the rear, away from the fight.
 */
export function trayLayout(
  width: number,
  depth: number,
  bannerSpan: number,
): { emblem: TraySpot | undefined; banner: TraySpot | undefined; markers: TraySpot[] } {
  const taken: (TraySpot & { size: number })[] = [];
  /** `across` is from -1 at the left to 1 at the right, and `along` from -1 at the rear to 1 at the front. */
  const claim = (size: number, across: number, along: number): TraySpot | undefined => {
    const [sideways, forwards] = [(width - size) / 2 + OVERHANG, (depth - size) / 2 + OVERHANG];
    const spot = { ahead: along * forwards, right: across * sideways, size };
    const isApart = taken.every(
      (it) => Math.hypot(it.ahead - spot.ahead, it.right - spot.right) >= (it.size + size) / 2,
    );
    return sideways >= 0 && forwards >= 0 && isApart ? taken[taken.push(spot) - 1] : undefined;
  };
  const emblem = claim(EMBLEM, 0, 0);
  const banner = claim(bannerSpan, -1, -1);
  const steps = Math.max(1, Math.floor((depth - MARKER + 2 * OVERHANG) / MARKER));
  const markers = [1, -1].flatMap((across) =>
    Array.from(
      { length: steps + 1 },
      (_, step) => claim(MARKER, across, (2 * step) / steps - 1) ?? [],
    ).flat(),
  );
  return { emblem, banner, markers };
}

interface Size {
  width: number;
  height: number;
}

/** Its sizes are in pixels. `bare` is that of what must show even where there is no room for the name. */
export interface Labelled extends Size {
  block: Block;
  bare: Size;
}

/** Pixels from a piece to the middle of its label. */
export interface LabelPlace extends Point {
  named: boolean;
}

/** The places round a piece, the best first: behind it, then beside it, and before it last. */
function placesFor(block: Block, { width, height }: Size, zoom: number): Point[] {
  const spread = spreadOf(block);
  const [across, down] = [spread.x * zoom + width / 2 + 3, spread.y * zoom + height / 2 + 2];
  const ahead = headingOf(block.facing);
  return [
    { x: 0, y: down },
    { x: 0, y: -down },
    { x: across, y: 0 },
    { x: -across, y: 0 },
  ]
    .flatMap(({ x, y }) => {
      const cost = (Math.sign(x) * ahead.x + Math.sign(y) * ahead.y) * 120 + (x === 0 ? 0 : 60);
      const slide = x === 0 ? { x: width / 8, y: 0 } : { x: 0, y: height / 4 };
      return [0, -1, 1, -2, 2, -3, 3].map((way) => ({
        x: x + way * slide.x,
        y: y + way * slide.y,
        cost: cost + Math.abs(way) * 35,
      }));
    })
    .sort((a, b) => a.cost - b.cost);
}

/** The ground that a label covers, in inches. */
export function roomOf(block: Block, offset: Point, { width, height }: Size, zoom: number): Block {
  return {
    x: block.x + offset.x / zoom,
    y: block.y + offset.y / zoom,
    facing: 0,
    width: width / zoom,
    depth: height / zoom,
  };
}

/**
 * Puts each label where it covers no piece and no other label. A name that has no such place is left out, and markers
 * that have none lie on their own piece.
 */
export function placeLabels(labelled: readonly Labelled[], table: Bounds, zoom: number): LabelPlace[] {
  const rooms: (Block | null)[] = labelled.map(() => null);
  const isOnTable = ({ x, y, width, depth }: Block): boolean =>
    overlap(box(x - width / 2, y - depth / 2, width, depth), table) > 0.999 * width * depth;
  const settle = (block: Block, index: number, size: Size): Point | undefined => {
    const reach = 1.5 * (radiusOf(block) + Math.hypot(size.width, size.height) / zoom);
    const near = [...labelled.map((it) => it.block), ...rooms.toSpliced(index, 1)].filter(
      (other): other is Block => other !== null && distance(block, other) < reach + radiusOf(other),
    );
    const place = placesFor(block, size, zoom).find((offset) => {
      const room = roomOf(block, offset, size, zoom);
      return isOnTable(room) && !near.some((other) => overlaps(room, other));
    });
    if (place) rooms[index] = roomOf(block, place, size, zoom);
    return place;
  };
  // Markers have the first choice, since they matter more than names.
  let places = labelled.map(({ block, bare }, index): LabelPlace => {
    const { x, y } = (bare.width > 0 && settle(block, index, bare)) || { x: 0, y: 0 };
    return { x, y, named: false };
  });
  // The second round uses the room that others have given up in the first.
  for (let round = 0; round < 2; round++)
    places = labelled.map((label, index) => {
      const found = label.width > 0 ? settle(label.block, index, label) : undefined;
      return found ? { x: found.x, y: found.y, named: true } : present(places[index], 'place');
    });
  return places;
}
