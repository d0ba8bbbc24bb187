import { channels } from './colour';
import { baseline } from './lettering';
import {
  coverOf,
  FONTS,
  scaleOf,
  type Figure,
  type Fill,
  type Photograph,
  type Shape,
  type Text,
} from './shapes';

type Context = CanvasRenderingContext2D;
type Path = typeof Path2D;

function cssColour(colour: string, alpha = 1): string {
  return `rgba(${channels(colour).join(',')},${alpha})`;
}

function fillStyle(context: Context, fill: Fill): string | CanvasGradient {
  if (typeof fill === 'string') return fill;
  const gradient =
    fill.kind === 'linear'
      ? context.createLinearGradient(fill.from.x, fill.from.y, fill.to.x, fill.to.y)
      : context.createRadialGradient(
          fill.centre.x,
          fill.centre.y,
          0,
          fill.centre.x,
          fill.centre.y,
          fill.radius,
        );
  for (const [at, colour, alpha] of fill.stops) gradient.addColorStop(at, cssColour(colour, alpha));
  return gradient;
}

function outline(figure: Figure, Outline: Path): Path2D {
  if (figure.kind === 'path') return new Outline(figure.d);
  const path = new Outline();
  if (figure.kind === 'rect') {
    path.roundRect(figure.x, figure.y, figure.width, figure.height, figure.radius ?? 0);
  } else if (figure.kind === 'ellipse') {
    path.ellipse(figure.x, figure.y, figure.rx, figure.ry, 0, 0, 2 * Math.PI);
  } else {
    for (const { x, y } of figure.points) path.lineTo(x, y);
    if (figure.kind === 'polygon') path.closePath();
  }
  return path;
}

function drawFigure(context: Context, figure: Figure, Outline: Path): void {
  const path = outline(figure, Outline);
  if (figure.fill) {
    context.fillStyle = fillStyle(context, figure.fill);
    context.fill(path, figure.kind === 'path' && figure.evenOdd ? 'evenodd' : 'nonzero');
  }
  if (figure.stroke) {
    context.strokeStyle = figure.stroke;
    context.lineWidth = figure.strokeWidth ?? 1;
    context.lineCap = figure.flatEnds ? 'butt' : 'round';
    context.lineJoin = 'round';
    context.setLineDash(figure.dash ? [...figure.dash] : []);
    context.stroke(path);
  }
}

function drawText(context: Context, shape: Text): void {
  context.font = `${shape.weight ?? 400} ${shape.size}px ${FONTS[shape.font ?? 'plain']}`;
  context.textAlign = shape.anchor === 'middle' ? 'center' : (shape.anchor ?? 'start');
  if (shape.rim) {
    context.strokeStyle = shape.rim.colour;
    context.lineWidth = 2 * shape.rim.width;
    context.lineJoin = 'round';
    context.setLineDash([]);
    context.strokeText(shape.text, shape.x, baseline(shape));
  }
  context.fillStyle = shape.fill;
  context.fillText(shape.text, shape.x, baseline(shape));
}

function drawPhotograph(context: Context, shape: Photograph, image: HTMLImageElement): void {
  const cover = coverOf(shape);
  const scale = Math.max(cover.width / image.width, cover.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  context.save();
  context.beginPath();
  context.roundRect(-shape.width / 2, -shape.height / 2, shape.width, shape.height, shape.radius);
  context.clip();
  context.rotate(shape.turn);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, -width / 2, -height / 2, width, height);
  context.restore();
}

/** What drawing needs from its surroundings. A canvas outside the window has its own `Outline`. */
export interface Materials {
  /** By hash, loaded already. */
  photographs: ReadonlyMap<string, HTMLImageElement>;
  Outline?: Path;
}

/** Draws shapes on a 2D canvas exactly as `toSvg` describes them. */
export function drawShapes(
  context: Context,
  shapes: readonly Shape[],
  materials: Materials,
  alpha = 1,
): void {
  for (const shape of shapes) {
    const opacity = alpha * (shape.alpha ?? 1);
    if (shape.kind === 'group') {
      const scale = scaleOf(shape);
      context.save();
      context.translate(shape.x ?? 0, shape.y ?? 0);
      context.rotate(shape.rotation ?? 0);
      context.scale(scale.x, scale.y);
      if (shape.clip !== undefined) context.clip(new (materials.Outline ?? Path2D)(shape.clip));
      drawShapes(context, shape.children, materials, opacity);
      context.restore();
    } else {
      context.globalAlpha = opacity;
      if (shape.kind === 'text') drawText(context, shape);
      else if (shape.kind === 'photograph') {
        const image = materials.photographs.get(shape.hash);
        if (image) drawPhotograph(context, shape, image);
      } else drawFigure(context, shape, materials.Outline ?? Path2D);
    }
  }
}
