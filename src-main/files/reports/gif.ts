import { setImmediate } from 'node:timers/promises';
import { createCanvas, GifEncoder } from '@napi-rs/canvas';
import type { Replay } from '@shared/report/writing/replay';
import { fitText } from '@shared/scene/lettering';
import { rect, text, type Shape } from '@shared/scene/shapes';
import { painterOf, type PictureLookup } from '../raster';

/** Hears how much has been done, from 0 to 1, and can stop the work. */
export interface Progress {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

/** In pixels: the longer side of the picture, and the strip under it. */
const [SIZE, STRIP] = [860, 34];
const LETTERS = 16;

/** The least box round what has changed, with the rest of it clear. That is what keeps the file small. */
function difference(
  now: Uint32Array,
  before: Uint32Array | null,
  width: number,
): { pixels: Uint8Array; left: number; top: number; across: number; down: number } {
  let [left, right, top, bottom] = [width, 0, Infinity, 0];
  for (let at = 0; at < now.length; at++) {
    if (now[at] === before?.[at]) continue;
    const x = at % width;
    if (x < left) left = x;
    if (x > right) right = x;
    bottom = (at - x) / width;
    if (top > bottom) top = bottom;
  }
  if (top > bottom) return { pixels: new Uint8Array(4), left: 0, top: 0, across: 1, down: 1 };
  const [across, down] = [right - left + 1, bottom - top + 1];
  const changed = new Uint32Array(across * down);
  for (let y = 0; y < down; y++)
    for (let x = 0; x < across; x++) {
      const at = (top + y) * width + left + x;
      if (now[at] !== before?.[at]) changed[y * across + x] = now[at] ?? 0;
    }
  return { pixels: new Uint8Array(changed.buffer), left, top, across, down };
}

export async function asGif(
  { backdrop, frames }: Replay,
  pictureOf: PictureLookup,
  { signal, onProgress }: Progress,
): Promise<Uint8Array> {
  const { bounds } = backdrop;
  const scale = SIZE / Math.max(bounds.width, bounds.height);
  const [width, depth] = [Math.round(bounds.width * scale), Math.round(bounds.height * scale)];
  const paint = painterOf(pictureOf);
  const inPlace = (shapes: readonly Shape[]): Shape[] => [
    { kind: 'group', children: shapes, scale, x: -bounds.x * scale, y: -bounds.y * scale },
  ];
  const [ground, canvas] = [createCanvas(width, depth + STRIP), createCanvas(width, depth + STRIP)];
  await paint(ground, [rect(0, 0, width, depth, { fill: '#2a2118' }), ...inPlace(backdrop.shapes)]);
  const groundPixels = ground.getContext('2d').getImageData(0, 0, width, depth + STRIP);
  const context = canvas.getContext('2d');
  const encoder = new GifEncoder(width, depth + STRIP, { repeat: 0, quality: 20 });
  try {
    let before: Uint32Array | null = null;
    for (const [index, { caption, milliseconds, shapes }] of frames.entries()) {
      // Lets the window's requests in, among them the one to stop.
      await setImmediate();
      signal?.throwIfAborted();
      context.reset();
      context.putImageData(groundPixels, 0, 0);
      await paint(canvas, [
        ...inPlace(shapes()),
        rect(0, depth, width, STRIP, { fill: '#2a2118' }),
        text(fitText(caption, LETTERS, width - 24), 12, depth + STRIP / 2, {
          size: LETTERS,
          weight: 600,
          fill: '#fff3d6',
        }),
      ]);
      const now: Uint32Array = new Uint32Array(
        new Uint8Array(context.getImageData(0, 0, width, depth + STRIP).data).buffer,
      );
      const { pixels, left, top, across, down } = difference(now, before, width);
      encoder.addFrame(pixels, across, down, { delay: milliseconds, left, top });
      before = now;
      onProgress?.((index + 1) / (frames.length + 1));
    }
    await setImmediate();
    signal?.throwIfAborted();
    return encoder.finish();
  } finally {
    encoder.dispose();
  }
}
