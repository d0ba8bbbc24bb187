import { createCanvas, GlobalFonts, loadImage, Path2D, type Canvas } from '@napi-rs/canvas';
import { drawShapes } from '@shared/scene/canvas';
import { photographsIn, type Picture as Drawing, type Shape } from '@shared/scene/shapes';
import type { StoredPicture } from '../store/stories';
import { FONT_FILES } from './fonts';

for (const [family, url] of Object.entries(FONT_FILES))
  GlobalFonts.register(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64'), family);

export type Encoding = 'jpeg' | 'png';

/** Twice the width of a blog's column, so that it is sharp on a fine screen and on paper. */
const WIDTH = 1500;
const QUALITY = 84;
/** A shared picture is the only copy that its receiver has. */
const SHARING_QUALITY = 92;
/** A counter is never drawn larger than this, even on a card. */
const COUNTER_PIXELS = 512;

/** The library's pictures, by hash. */
export type PictureLookup = (hash: string) => StoredPicture | undefined;

async function encoded(
  canvas: Canvas,
  encoding: Encoding,
  quality: number = QUALITY,
): Promise<StoredPicture> {
  const bytes = await (encoding === 'png' ? canvas.encode('png') : canvas.encode('jpeg', quality));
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

async function loaded(
  shapes: readonly Shape[],
  pictureOf?: PictureLookup,
): Promise<Map<string, HTMLImageElement>> {
  const images = new Map<string, HTMLImageElement>();
  for (const hash of new Set(photographsIn(shapes))) {
    const stored = pictureOf?.(hash);
    const image = stored && (await loadImage(stored.bytes).catch(() => null));
    if (image) images.set(hash, image as unknown as HTMLImageElement);
  }
  return images;
}

/** For drawing many times over, with each photograph read once. */
export function painterOf(
  pictureOf: PictureLookup,
): (canvas: Canvas, shapes: readonly Shape[]) => Promise<void> {
  const photographs = new Map<string, HTMLImageElement>();
  return async (canvas, shapes) => {
    const fresh = await loaded(shapes, (hash) => (photographs.has(hash) ? undefined : pictureOf(hash)));
    for (const [hash, image] of fresh) photographs.set(hash, image);
    drawShapes(canvas.getContext('2d') as unknown as CanvasRenderingContext2D, shapes, {
      photographs,
      Outline: Path2D as typeof globalThis.Path2D,
    });
  };
}

/** As SVG one turn of a battle is over a megabyte, and few blogs take SVG. `size` is its longer side. */
export async function rasterised(
  { shapes, bounds }: Drawing,
  encoding: Encoding,
  {
    size = WIDTH,
    underlay,
    pictureOf,
  }: { size?: number; underlay?: StoredPicture | undefined; pictureOf?: PictureLookup } = {},
): Promise<StoredPicture> {
  const scale = size / Math.max(bounds.width, bounds.height);
  const canvas = blank(bounds.width * scale, bounds.height * scale, encoding);
  const context = canvas.getContext('2d');
  const ground = underlay && (await loadImage(underlay.bytes).catch(() => null));
  if (ground) context.drawImage(ground, 0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  context.translate(-bounds.x, -bounds.y);
  await painterOf(pictureOf ?? (() => undefined))(canvas, shapes);
  return encoded(canvas, encoding);
}

/** Only the pixels are drawn again, upright, so the camera's notes stay behind. Null if it cannot be read. */
async function redrawn(
  picture: StoredPicture,
  encoding: Encoding,
  longestSide: number,
  quality: number,
): Promise<StoredPicture | null> {
  const image = await loadImage(picture.bytes).catch(() => null);
  if (!image?.width || !image.height) return null;
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const canvas = blank(image.width * scale, image.height * scale, encoding);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return encoded(canvas, encoding, quality);
}

/** Scaled for a blog. */
export function forPublishing(photograph: StoredPicture, encoding: Encoding): Promise<StoredPicture | null> {
  return redrawn(photograph, encoding, WIDTH, QUALITY);
}

/** Small enough to go wherever its game goes. */
export function forCounter(photograph: StoredPicture): Promise<StoredPicture | null> {
  return redrawn(photograph, 'jpeg', COUNTER_PIXELS, SHARING_QUALITY);
}

/** At its own size. Drawings keep their sharp edges and their transparency, and photographs stay small. */
export function withoutMetadata(picture: StoredPicture): Promise<StoredPicture | null> {
  const encoding = picture.type === 'image/png' || picture.type === 'image/gif' ? 'png' : 'jpeg';
  return redrawn(picture, encoding, Infinity, SHARING_QUALITY);
}
