import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { drawShapes } from '@shared/scene/canvas';
import { box, type Picture } from '@shared/scene/shapes';
import type { Bounds } from '@shared/space/pose';
import { MATERIALS } from './photographs';

/** A drawn canvas, and where on it the picture's origin lies. */
interface Plate {
  canvas: HTMLCanvasElement;
  defaultAnchor: { x: number; y: number };
}

function plateOf(
  bounds: Bounds,
  resolution: number,
  draw: (context: CanvasRenderingContext2D) => void,
): Plate {
  const left = Math.floor(bounds.x * resolution);
  const top = Math.floor(bounds.y * resolution);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil((bounds.x + bounds.width) * resolution) - left);
  canvas.height = Math.max(1, Math.ceil((bounds.y + bounds.height) * resolution) - top);
  // This keeps the pixels in main memory. On the graphics card, they would be wiped whenever that is reset.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.setTransform(resolution, 0, 0, resolution, -left, -top);
  draw(context);
  return { canvas, defaultAnchor: { x: -left / canvas.width, y: -top / canvas.height } };
}

function textureOf({ canvas, defaultAnchor }: Plate, resolution: number): Texture {
  const source = new CanvasSource({ resource: canvas });
  // Set afterwards: given at once, its rounding can make Pixi resize the canvas, which blanks it.
  source.resolution = resolution;
  return new Texture({ source, defaultAnchor });
}

function baked(
  bounds: Bounds,
  resolution: number,
  draw: (context: CanvasRenderingContext2D) => void,
): Texture {
  return textureOf(plateOf(bounds, resolution, draw), resolution);
}

/**
 * Draws a picture once, at `resolution` pixels to its unit. A sprite of the texture measures in the picture's
 * units, and is anchored on the picture's origin. The caller owns the texture.
 */
export function bake({ shapes, bounds }: Picture, resolution: number): Texture {
  return baked(bounds, resolution, (context) => drawShapes(context, shapes, MATERIALS));
}

/** About 48 MB. */
const MOST_KEPT_PIXELS = 12e6;
/** The last used comes last. */
const kept = new Map<string, Plate>();
let keptPixels = 0;

/** However small a canvas is, the browser spends about as much on it as on this many pixels. */
const LEAST_PIXELS = 10_000;

const pixelsOf = ({ canvas }: Plate): number => Math.max(LEAST_PIXELS, canvas.width * canvas.height);

/** As `bake`, for slow art that the next match is likely to want too. The key must name all that it depends on. */
export function bakeCached(key: string, resolution: number, describe: () => Picture): Texture {
  const id = `${key}@${resolution}`;
  let plate = kept.get(id);
  if (!plate) {
    const { shapes, bounds } = describe();
    plate = plateOf(bounds, resolution, (context) => drawShapes(context, shapes, MATERIALS));
    keptPixels += pixelsOf(plate);
  }
  kept.delete(id);
  kept.set(id, plate);
  for (const [oldest, old] of kept) {
    if (keptPixels <= MOST_KEPT_PIXELS) break;
    kept.delete(oldest);
    keptPixels -= pixelsOf(old);
  }
  return textureOf(plate, resolution);
}

/** Pixi takes a texture's anchor only when the sprite is made, so a change of texture has to bring it along. */
export function setTexture(sprite: Sprite, texture: Texture): void {
  sprite.texture = texture;
  if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
}

/** A sprite whose texture goes when it is destroyed. */
export function spriteOwning(texture: Texture): Sprite {
  const sprite = new Sprite(texture);
  sprite.once('destroyed', () => texture.destroy(true));
  return sprite;
}

/** A sprite of a picture that is needed only once. Its texture goes when it is destroyed. */
export function bakedSprite(picture: Picture, resolution: number): Sprite {
  return spriteOwning(bake(picture, resolution));
}

/** Textures that many sprites share, each baked when first asked for. */
export class TextureCache {
  private readonly textures = new Map<string, Texture>();

  /** The key must name everything that the picture depends on. */
  get(key: string, resolution: number, describe: () => Picture): Texture {
    const id = `${key}@${resolution}`;
    const texture = this.textures.get(id) ?? bake(describe(), resolution);
    this.textures.set(id, texture);
    return texture;
  }

  /** No sprite may still be showing one of them. */
  clear(): void {
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
  }
}

/**
 * A copy of a baked sprite as it now lies in its parent, already turned and at `resolution` pixels to the parent's
 * unit. Without a graphics card, copying pixels is several times faster than turning them.
 */
export function flattened({ texture, anchor, x, y, rotation }: Sprite, resolution: number): Sprite {
  const { width, height } = texture;
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const [across, down] = [(0.5 - anchor.x) * width, (0.5 - anchor.y) * height];
  const middle = { x: x + across * cos - down * sin, y: y + across * sin + down * cos };
  const size = {
    x: Math.abs(width * cos) + Math.abs(height * sin),
    y: Math.abs(width * sin) + Math.abs(height * cos),
  };
  const bounds = box(middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y);
  return spriteOwning(
    baked(bounds, resolution, (context) => {
      context.translate(middle.x, middle.y);
      context.rotate(rotation);
      context.drawImage(texture.source.resource as HTMLCanvasElement, -width / 2, -height / 2, width, height);
    }),
  );
}
