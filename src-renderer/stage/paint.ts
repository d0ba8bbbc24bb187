import { Container, Graphics } from 'pixi.js';
import { textWidth } from '@shared/scene/lettering';
import {
  box,
  enclosing,
  scaleOf,
  type Figure,
  type Path,
  type Picture,
  type Shape,
  type Text,
} from '@shared/scene/shapes';
import type { Bounds, Point } from '@shared/space/pose';
import { bakeCached, bakedSprite, spriteOwning } from './bake';
import { dashes } from './dashes';

type Plain = Exclude<Figure, Path>;

function arc(x: number, y: number, rx: number, ry: number, quarter: number, steps: number): Point[] {
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = ((quarter + i / steps) * Math.PI) / 2;
    return { x: x + rx * Math.cos(angle), y: y + ry * Math.sin(angle) };
  });
}

function corners(figure: Plain): Point[] {
  if (figure.kind === 'ellipse') {
    return [0, 1, 2, 3].flatMap((quarter) =>
      arc(figure.x, figure.y, figure.rx, figure.ry, quarter, 16).slice(1),
    );
  }
  if (figure.kind !== 'rect') return [...figure.points];
  const { x, y, width, height, radius: r = 0 } = figure;
  const centres = [
    { x: x + width - r, y: y + height - r },
    { x: x + r, y: y + height - r },
    { x: x + r, y: y + r },
    { x: x + width - r, y: y + r },
  ];
  return r === 0 ? centres : centres.flatMap((centre, quarter) => arc(centre.x, centre.y, r, r, quarter, 5));
}

function paintPlain(figure: Plain, fill: string | undefined): Graphics {
  const graphics = new Graphics({ alpha: figure.alpha ?? 1 });
  const points = corners(figure);
  if (points.length < 2) return graphics;
  if (fill) graphics.poly(points).fill(fill);
  if (figure.stroke) {
    const closed = figure.kind !== 'line';
    const runs = figure.dash && dashes(closed ? [...points, points[0]!] : points, figure.dash);
    for (const run of runs ?? [points]) graphics.poly(run, closed && !runs);
    const cap = figure.flatEnds ? 'butt' : 'round';
    graphics.stroke({ color: figure.stroke, width: figure.strokeWidth ?? 1, join: 'round', cap });
  }
  return graphics;
}

/** Measuring lays out the whole page, and the same few paths come again and again. */
const measured = new Map<string, Bounds>();
const MOST_MEASURED = 500;

/** Only the browser knows how far the curves of a path reach, and it tells only for one that is in the page. */
function pathBounds(d: string): Bounds {
  const known = measured.get(d);
  if (known) return known;
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.body.appendChild(document.createElementNS(namespace, 'svg'));
  const path = svg.appendChild(document.createElementNS(namespace, 'path'));
  path.setAttribute('d', d);
  const bounds = path.getBBox();
  svg.remove();
  if (measured.size >= MOST_MEASURED) measured.clear();
  measured.set(d, bounds);
  return bounds;
}

function roomFor(shape: Figure | Text): Bounds {
  if (shape.kind === 'text') {
    const width = textWidth(shape.text, shape.size) * 1.4 + shape.size;
    const left = { start: shape.size / 4, middle: width / 2, end: width - shape.size / 4 }[
      shape.anchor ?? 'start'
    ];
    return box(shape.x - left, shape.y - shape.size, width, shape.size * 2);
  }
  const margin = shape.strokeWidth ?? 1;
  const { x, y, width, height } = shape.kind === 'path' ? pathBounds(shape.d) : enclosing(corners(shape));
  return box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
}

function paintShape(shape: Shape, resolution: number): Container {
  if (shape.kind === 'group') {
    const { x = 0, y = 0, rotation = 0, alpha = 1 } = shape;
    const scale = scaleOf(shape);
    const finer = resolution * Math.max(Math.abs(scale.x), Math.abs(scale.y));
    const children = shape.children.map((child) => paintShape(child, finer));
    return new Container({ x, y, rotation, alpha, scale, children });
  }
  if (shape.kind === 'photograph') {
    const { width, height } = shape;
    return bakedSprite({ shapes: [shape], bounds: box(-width / 2, -height / 2, width, height) }, resolution);
  }
  // Lettering is not kept, since its face may have been standing in for one that was still loading.
  if (shape.kind === 'text') return bakedSprite({ shapes: [shape], bounds: roomFor(shape) }, resolution);
  if (shape.kind === 'path' || typeof shape.fill === 'object') {
    const describe = (): Picture => ({ shapes: [shape], bounds: roomFor(shape) });
    return spriteOwning(bakeCached(JSON.stringify(shape), resolution, describe));
  }
  return paintPlain(shape, shape.fill);
}

/**
 * Shapes as live Pixi objects, for overlays that often change, such as a grid or a reach. Scenery is cheaper
 * baked whole. Text, paths and gradients, which Pixi's two renderers draw differently, become sprites at
 * `resolution` pixels to the unit. Destroy the result with `{ children: true, context: true }`, or use `repaint`.
 */
export function paint(shapes: readonly Shape[], resolution: number): Container {
  return new Container({ children: shapes.map((shape) => paintShape(shape, resolution)) });
}

export function empty(layer: Container): void {
  for (const child of layer.removeChildren()) child.destroy({ children: true, context: true });
}

/** What each shape of a repainted layer was painted from. */
const sources = new WeakMap<Container, string>();

/** Replaces all that a layer holds. Shapes that are as they were are kept, since baking them again is slow. */
export function repaint(layer: Container, shapes: readonly Shape[], resolution: number): void {
  const kept = Map.groupBy(layer.children[0]?.children ?? [], (child) => sources.get(child));
  const children = shapes.map((shape) => {
    const source = `${resolution} ${JSON.stringify(shape)}`;
    const child = kept.get(source)?.pop() ?? paintShape(shape, resolution);
    sources.set(child, source);
    return child;
  });
  const painted = new Container({ children });
  empty(layer);
  layer.addChild(painted);
}
