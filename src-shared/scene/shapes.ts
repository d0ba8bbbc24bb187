import type { Bounds, Point } from '../space/pose';

/** A picture as plain data. Pixi draws it on screen and `toSvg` draws it for reports. The y axis points down. */

/** `at` runs from 0 to 1. Colours are always `#rrggbb`. */
export type Stop = readonly [at: number, colour: string, alpha?: number];

/** A gradient is laid out in the same coordinates as the shape that it fills. */
export type Gradient =
  | { kind: 'linear'; from: Point; to: Point; stops: readonly Stop[] }
  | { kind: 'radial'; centre: Point; radius: number; stops: readonly Stop[] };

export type Fill = string | Gradient;

export interface Style {
  fill?: Fill;
  stroke?: string;
  /** 1 unless given. Joins are round, and so are ends unless `flatEnds` is set. */
  strokeWidth?: number;
  flatEnds?: boolean;
  dash?: readonly [on: number, off: number];
  alpha?: number;
}

/** Scales first, then turns clockwise by `rotation` radians, then moves. `alpha` applies to each child alone. */
export interface Transform {
  x?: number;
  y?: number;
  rotation?: number;
  scale?: number | Point;
  alpha?: number;
}

export const FONTS = {
  display: "'Cinzel Variable', Cinzel, Georgia, serif",
  plain: "'Inter Variable', Inter, system-ui, sans-serif",
} as const;

export interface TextStyle {
  size: number;
  fill: string;
  font?: keyof typeof FONTS;
  weight?: number;
  anchor?: 'start' | 'middle' | 'end';
  /** An outline behind the letters, which reaches `width` beyond them. */
  rim?: { colour: string; width: number };
  alpha?: number;
}

/** `clip` is path data, outside which the children do not show. Pixi's live overlays ignore it. */
export type Group = { kind: 'group'; children: readonly Shape[]; clip?: string } & Transform;
export type Rect = { kind: 'rect'; radius?: number } & Bounds & Style;
export type Ellipse = { kind: 'ellipse'; rx: number; ry: number } & Point & Style;
export type Polygon = { kind: 'polygon'; points: readonly Point[] } & Style;
export type Line = { kind: 'line'; points: readonly Point[] } & Style;
/** `d` is SVG path data. With `evenOdd`, an outline inside another cuts a hole in it. */
export type Path = { kind: 'path'; d: string; evenOdd?: boolean } & Style;
/** One line of text. `y` is the middle of its capitals. */
export type Text = { kind: 'text'; text: string } & Point & TextStyle;
/**
 * One of the library's pictures, cropped to fill a rounded box about the origin, and turned within it by `turn` radians.
 * Where the library lacks it, nothing is drawn.
 */
export interface Photograph {
  kind: 'photograph';
  hash: string;
  width: number;
  height: number;
  radius: number;
  turn: number;
  alpha?: number;
}

export type Figure = Rect | Ellipse | Polygon | Line | Path;
export type Shape = Group | Figure | Text | Photograph;

export interface Picture {
  shapes: readonly Shape[];
  bounds: Bounds;
}

type Corner = Point | readonly [x: number, y: number];

function toPoint(corner: Corner): Point {
  return 'x' in corner ? corner : { x: corner[0], y: corner[1] };
}

export function box(x: number, y: number, width: number, height: number): Bounds {
  return { x, y, width, height };
}

export function group(children: readonly Shape[], transform: Transform = {}): Group {
  return { kind: 'group', children, ...transform };
}

export function clipped(clip: string, children: readonly Shape[]): Group {
  return { kind: 'group', children, clip };
}

export function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  style: Style & { radius?: number },
): Rect {
  return { kind: 'rect', x, y, width, height, ...style };
}

export function ellipse(x: number, y: number, rx: number, ry: number, style: Style): Ellipse {
  return { kind: 'ellipse', x, y, rx, ry, ...style };
}

export function circle(x: number, y: number, radius: number, style: Style): Ellipse {
  return ellipse(x, y, radius, radius, style);
}

export function polygon(corners: readonly Corner[], style: Style): Polygon {
  return { kind: 'polygon', points: corners.map(toPoint), ...style };
}

export function line(corners: readonly Corner[], style: Style): Line {
  return { kind: 'line', points: corners.map(toPoint), ...style };
}

export function path(d: string, style: Style & { evenOdd?: boolean }): Path {
  return { kind: 'path', d, ...style };
}

export function text(words: string, x: number, y: number, style: TextStyle): Text {
  return { kind: 'text', text: words, x, y, ...style };
}

export function linear(from: Corner, to: Corner, ...stops: Stop[]): Gradient {
  return { kind: 'linear', from: toPoint(from), to: toPoint(to), stops };
}

export function radial(centre: Corner, radius: number, ...stops: Stop[]): Gradient {
  return { kind: 'radial', centre: toPoint(centre), radius, stops };
}

/** A patch that fades to nothing at its edge: a soft shadow, a stain or a puff of dust. */
export function blot(x: number, y: number, rx: number, ry: number, colour: string, alpha: number): Group {
  const fill = radial([0, 0], 1, [0, colour, alpha], [0.5, colour, alpha * 0.6], [1, colour, 0]);
  return group([circle(0, 0, 1, { fill })], { x, y, scale: { x: rx, y: ry } });
}

/** The shapes together with their reflection in the x axis. */
export function mirrored(...shapes: Shape[]): Group {
  return group([...shapes, group(shapes, { scale: { x: 1, y: -1 } })]);
}

/** Copies of the shapes, turned evenly about the origin. */
export function rosette(count: number, ...shapes: Shape[]): Group {
  return group(
    Array.from({ length: count }, (_, i) => group(shapes, { rotation: (i * 2 * Math.PI) / count })),
  );
}

/** The least box that, turned as the picture is, covers its frame. */
export function coverOf({ width, height, turn }: Photograph): Bounds {
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const [across, down] = [width * cos + height * sin, width * sin + height * cos];
  return box(-across / 2, -down / 2, across, down);
}

export function photographsIn(shapes: readonly Shape[]): string[] {
  return shapes.flatMap((shape) =>
    shape.kind === 'group' ? photographsIn(shape.children) : shape.kind === 'photograph' ? shape.hash : [],
  );
}

export function scaleOf({ scale = 1 }: Transform): Point {
  return typeof scale === 'number' ? { x: scale, y: scale } : scale;
}

export function enclosing(points: readonly Point[]): Bounds {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return box(x, y, Math.max(...xs) - x, Math.max(...ys) - y);
}

export function overlap(a: Bounds, b: Bounds): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
