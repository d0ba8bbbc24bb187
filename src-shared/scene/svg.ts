import type { Bounds } from '../space/pose';
import { baseline } from './lettering';
import {
  coverOf,
  FONTS,
  scaleOf,
  type Figure,
  type Gradient,
  type Group,
  type Photograph,
  type Shape,
  type Text,
} from './shapes';

type Attributes = Record<string, string | number | undefined>;

/** Gradients and frames by their ids. */
type Definitions = Map<string, string>;

function escape(words: string): string {
  return (
    words
      .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
      // XML allows most control characters in no form at all.
      .replace(/\p{Cc}/gu, ' ')
  );
}

function short(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? short(value) : escape(value)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** An id is made from the content, so that pictures placed in one page cannot take each other's definitions. */
function idFor(content: string): string {
  let hash = 0;
  for (let at = 0; at < content.length; at++) hash = (hash * 131 + content.charCodeAt(at)) % (2 ** 45 - 55);
  return `g${hash.toString(36)}`;
}

function defineClip(d: string, definitions: Definitions): string {
  const id = idFor(d);
  definitions.set(id, element('clipPath', { id }, element('path', { d })));
  return `url(#${id})`;
}

function define(gradient: Gradient, definitions: Definitions): string {
  const id = idFor(JSON.stringify(gradient));
  const place =
    gradient.kind === 'linear'
      ? { x1: gradient.from.x, y1: gradient.from.y, x2: gradient.to.x, y2: gradient.to.y }
      : { cx: gradient.centre.x, cy: gradient.centre.y, r: gradient.radius };
  const stops = gradient.stops.map(([offset, colour, alpha]) =>
    element('stop', { offset, 'stop-color': colour, 'stop-opacity': alpha }),
  );
  const attributes = { id, gradientUnits: 'userSpaceOnUse', ...place };
  definitions.set(id, element(`${gradient.kind}Gradient`, attributes, stops.join('')));
  return `url(#${id})`;
}

function outline(figure: Figure): [name: string, Attributes] {
  switch (figure.kind) {
    case 'rect':
      return [
        'rect',
        { x: figure.x, y: figure.y, width: figure.width, height: figure.height, rx: figure.radius },
      ];
    case 'ellipse':
      return ['ellipse', { cx: figure.x, cy: figure.y, rx: figure.rx, ry: figure.ry }];
    case 'path':
      return ['path', { d: figure.d, 'fill-rule': figure.evenOdd ? 'evenodd' : undefined }];
    case 'polygon':
    case 'line': {
      const points = figure.points.map(({ x, y }) => `${short(x)},${short(y)}`).join(' ');
      return [figure.kind === 'line' ? 'polyline' : 'polygon', { points }];
    }
  }
}

function writeFigure(figure: Figure, opacity: number | undefined, definitions: Definitions): string {
  const [name, place] = outline(figure);
  return element(name, {
    ...place,
    fill: typeof figure.fill === 'object' ? define(figure.fill, definitions) : figure.fill,
    stroke: figure.stroke,
    'stroke-width': figure.strokeWidth,
    'stroke-linecap': figure.flatEnds ? 'butt' : undefined,
    'stroke-dasharray': figure.dash?.join(' '),
    'fill-opacity': figure.fill ? opacity : undefined,
    'stroke-opacity': figure.stroke ? opacity : undefined,
  });
}

function writeText(shape: Text, opacity: number | undefined): string {
  const attributes = {
    x: shape.x,
    y: baseline(shape),
    fill: shape.fill,
    'fill-opacity': opacity,
    'font-family': FONTS[shape.font ?? 'plain'],
    'font-size': shape.size,
    'font-weight': shape.weight,
    'text-anchor': shape.anchor,
    ...(shape.rim && {
      stroke: shape.rim.colour,
      'stroke-width': 2 * shape.rim.width,
      'stroke-opacity': opacity,
      'paint-order': 'stroke',
    }),
  };
  return element('text', attributes, escape(shape.text));
}

/** Its address is the one at which the window is served the library's pictures. */
function writePhotograph(shape: Photograph, opacity: number | undefined, definitions: Definitions): string {
  const { hash, width, height, radius, turn } = shape;
  const id = `frame-${[width, height, radius].map(short).join('-')}`;
  const frame = element('rect', { x: -width / 2, y: -height / 2, width, height, rx: radius });
  definitions.set(id, element('clipPath', { id }, frame));
  const image = element('image', {
    ...coverOf(shape),
    href: `/pictures/${hash}`,
    preserveAspectRatio: 'xMidYMid slice',
    transform: `rotate(${short((turn * 180) / Math.PI)})`,
    opacity,
  });
  return element('g', { 'clip-path': `url(#${id})` }, image);
}

function transformOf(shape: Group): string | undefined {
  const scale = scaleOf(shape);
  const steps = [
    (shape.x || shape.y) && `translate(${short(shape.x ?? 0)} ${short(shape.y ?? 0)})`,
    shape.rotation && `rotate(${short((shape.rotation * 180) / Math.PI)})`,
    (scale.x !== 1 || scale.y !== 1) && `scale(${short(scale.x)} ${short(scale.y)})`,
  ];
  return steps.filter(Boolean).join(' ') || undefined;
}

function write(shape: Shape, inherited: number, definitions: Definitions): string {
  const alpha = inherited * (shape.alpha ?? 1);
  if (shape.kind === 'group') {
    const children = shape.children.map((child) => write(child, alpha, definitions));
    const clip = shape.clip === undefined ? undefined : defineClip(shape.clip, definitions);
    return element('g', { transform: transformOf(shape), 'clip-path': clip }, children.join(''));
  }
  const opacity = alpha === 1 ? undefined : alpha;
  if (shape.kind === 'photograph') return writePhotograph(shape, opacity, definitions);
  return shape.kind === 'text' ? writeText(shape, opacity) : writeFigure(shape, opacity, definitions);
}

/** A whole SVG document that scales to its box. Every string is escaped, so it is safe to place in a page. */
export function toSvg(shapes: readonly Shape[], { x, y, width, height }: Bounds): string {
  const definitions: Definitions = new Map();
  const body = shapes.map((shape) => write(shape, 1, definitions)).join('');
  const defs = definitions.size > 0 ? element('defs', {}, [...definitions.values()].join('')) : '';
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: [x, y, width, height].map(short).join(' '),
    fill: 'none',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return element('svg', attributes, defs + body);
}
