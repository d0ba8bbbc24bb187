import { clamp, distance, pointFrom, type Bounds, type Point } from '../../space/pose';
import type { Table } from '../../space/terrain';
import { moveArrow } from '../arrow';
import { DARK_INK, readableInk } from '../colour';
import { fitText, textWidth } from '../lettering';
import { box, enclosing, group, overlap, path, rect, text, type Picture, type Shape } from '../shapes';
import { battlePicture } from './battle';
import { pieceAmong, type Piece } from './piece';

const ASPECT = 1.5;
/** Lettering is described at this size and scaled down, since fonts are poorly hinted at a fraction of a pixel. */
const LETTERS = 12;
const LETTERS_ACROSS = 82;

/** The part of the table that holds the pieces, with room for their names. Undefined if that is nearly all of it. */
function cropTo(table: Table, pieces: readonly Piece[], narrowest: number): Bounds | undefined {
  const span = (axis: 'x' | 'y'): [middle: number, length: number] => {
    const reach = (it: Piece): number => Math.max(it.width, it.depth) / 2 + 2.5;
    const low = Math.min(...pieces.map((it) => it[axis] - reach(it)));
    const high = Math.max(...pieces.map((it) => it[axis] + reach(it)));
    return [(low + high) / 2, high - low];
  };
  const [[x, across], [y, down]] = [span('x'), span('y')];
  const width = Math.min(table.width, Math.max(across, down * ASPECT, table.width * narrowest));
  const depth = Math.min(table.depth, Math.max(down, width / ASPECT));
  if (pieces.length === 0 || width * depth > 0.85 * table.width * table.depth) return undefined;
  const [left, top] = [
    clamp(x - width / 2, 0, table.width - width),
    clamp(y - depth / 2, 0, table.depth - depth),
  ];
  return box(left, top, width, depth);
}

function boxOf(piece: Piece): Bounds {
  const corners = [-1, 1].flatMap((ahead) =>
    [-1, 1].map((right) => pointFrom(piece, (ahead * piece.depth) / 2, (right * piece.width) / 2)),
  );
  return enclosing(corners);
}

/** Each name goes above or below its unit, wherever it covers least. */
export function nameplates(
  pieces: readonly Piece[],
  bounds: Bounds,
  arrowheads: readonly Bounds[] = [],
): Shape[] {
  const scale = bounds.width / LETTERS_ACROSS / LETTERS;
  const troops = pieces.map(boxOf);
  const plates = [...arrowheads];
  return pieces
    .filter(({ name }) => name !== '')
    .map((piece) => {
      const words = fitText(piece.name, LETTERS, 150);
      const [width, height] = [(textWidth(words, LETTERS) + 8) * scale, 17 * scale];
      const own = boxOf(piece);
      const places = [0, 1, 2].flatMap((tier) =>
        [own.y + own.height + height * (0.2 + tier * 1.1), own.y - height * (1.2 + tier * 1.1)].map((y) => {
          const x = clamp(piece.x - width / 2, bounds.x, bounds.x + bounds.width - width);
          const plate = box(x, clamp(y, bounds.y, bounds.y + bounds.height - height), width, height);
          const covered = (others: Bounds[]): number =>
            others.reduce((sum, it) => sum + overlap(it, plate), 0);
          const ahead = distance({ x: piece.x, y }, pointFrom(piece, -piece.depth, 0));
          return {
            plate,
            cost: (4 * covered(plates) + covered(troops)) / height + tier * height + ahead / 20,
          };
        }),
      );
      const { plate } = places.reduce((least, it) => (it.cost < least.cost ? it : least));
      plates.push(plate);
      const { colour } = piece.livery;
      const lettering = { size: LETTERS, weight: 650, fill: readableInk(colour), anchor: 'middle' } as const;
      return group(
        [
          rect(0, 0, width / scale, 17, { radius: 4, fill: colour, stroke: DARK_INK, alpha: 0.92 }),
          text(words, width / scale / 2, 8.5, lettering),
        ],
        { x: plate.x, y: plate.y, scale },
      );
    });
}

/** It ends at the unit's edge, and a short move is drawn longer than it was, so that it still shows. */
function wayOf(was: Piece, piece: Piece, width: number): [tail: Point, neck: Point, tip: Point] | null {
  const length = distance(was, piece);
  if (length < 1) return null;
  const reach = length - Math.min(piece.depth, piece.width) / 2 - width / 2;
  const along = (inches: number): Point => ({
    x: was.x + ((piece.x - was.x) * inches) / length,
    y: was.y + ((piece.y - was.y) * inches) / length,
  });
  return [along(Math.min(0, reach - width * 5)), along(reach - width * 1.4), along(reach)];
}

export function crossAt({ x, y, livery }: Piece, size: number): Shape {
  const cross = 'M-2-2L2 2M2-2L-2 2';
  return group(
    [
      path(cross, { stroke: '#fffaf0', strokeWidth: 1.7 }),
      path(cross, { stroke: livery.colour, strokeWidth: 1 }),
    ],
    { x, y, scale: size },
  );
}

/**
 * A turn of a battle: every unit named, an arrow for each move since `earlier`, and a cross where one has gone. With
 * `subjects` it closes in on those units, and marks no others.
 */
export function battleStill(
  table: Table,
  pieces: readonly Piece[],
  earlier: readonly Piece[] | null,
  subjects?: readonly string[],
): Picture {
  const among = (all: readonly Piece[]): readonly Piece[] =>
    all.filter((it) => !subjects || subjects.some((id) => pieceAmong([it], id)));
  const [named, marked] = [among(pieces), among(earlier ?? [])];
  const gone = marked.filter(({ id }) => !pieceAmong(pieces, id));
  const crop = earlier
    ? cropTo(table, [...named, ...(subjects ? gone : marked)], subjects ? 0.36 : 0.5)
    : undefined;
  const { shapes, bounds } = battlePicture(table, pieces, crop);
  const width = bounds.width / 170;
  const arrowheads: Bounds[] = [];
  const marks = marked.flatMap((was) => {
    const now = pieceAmong(pieces, was.id);
    if (!now) return [crossAt(was, width)];
    const way = wayOf(was, now, width);
    if (!way) return [];
    const [tail, neck, tip] = way;
    arrowheads.push(box(neck.x - width * 2, neck.y - width * 1.6, width * 4, width * 3.2));
    return [moveArrow([tail, tip], now.livery.colour, width)];
  });
  const inView = pieces.filter(({ x, y }) => overlap(box(x, y, 0.1, 0.1), bounds) > 0);
  const plates = nameplates(
    subjects ? [...new Set([...named, ...gone, ...inView])] : named,
    bounds,
    arrowheads,
  );
  return { shapes: [...shapes, ...marks, ...plates], bounds };
}
