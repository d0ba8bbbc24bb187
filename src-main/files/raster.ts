import { createCanvas, GlobalFonts, loadImage, Path2D, type Canvas } from '@napi-rs/canvas';
import { drawShapes } from '@shared/scene/canvas';
import type { Picture as Drawing } from '@shared/scene/shapes';
import type { Picture } from '../store/stories';
import { FACES } from './fonts';

for (const [family, url] of Object.entries(FACES))
  GlobalFonts.register(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64'), family);

export type Encoding = 'jpeg' | 'png';

/** Twice the width of a blog's column, so that it is sharp on a fine screen and on paper. */
const WIDTH = 1500;
const QUALITY = 84;

async function encoded(canvas: Canvas, encoding: Encoding): Promise<Picture> {
  const bytes = await (encoding === 'png' ? canvas.encode('png') : canvas.encode('jpeg', QUALITY));
  return { type: `image/${encoding}`, bytes };
}

/** A JPEG has no transparency, so it starts white. */
function blank(width: number, height: number, encoding: Encoding): Canvas {
  const canvas = createCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  const context = canvas.getContext('2d');
  context.fillStyle = '#ffffff';
  if (encoding === 'jpeg') context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas;
}

/** As SVG one turn of a battle is over a megabyte, and few blogs take SVG. `size` is its longer side. */
export async function rasterised(
  { shapes, bounds }: Drawing,
  encoding: Encoding,
  { size = WIDTH, underlay }: { size?: number; underlay?: Picture | undefined } = {},
): Promise<Picture> {
  const scale = size / Math.max(bounds.width, bounds.height);
  const canvas = blank(bounds.width * scale, bounds.height * scale, encoding);
  const context = canvas.getContext('2d');
  const ground = underlay && (await loadImage(underlay.bytes).catch(() => null));
  if (ground) context.drawImage(ground, 0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  context.translate(-bounds.x, -bounds.y);
  drawShapes(context as unknown as CanvasRenderingContext2D, shapes, 1, Path2D as typeof globalThis.Path2D);
  return encoded(canvas, encoding);
}

/** Scaled for a blog, and rid of the camera's notes, such as where it was taken. One that cannot be read goes as it is. */
export async function forPublishing(photograph: Picture, encoding: Encoding): Promise<Picture> {
  const image = await loadImage(photograph.bytes).catch(() => null);
  if (!image) return photograph;
  const scale = Math.min(1, WIDTH / Math.max(image.width, image.height));
  const canvas = blank(image.width * scale, image.height * scale, encoding);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return encoded(canvas, encoding);
}
