import { CanvasSource, Sprite, Texture } from 'pixi.js';
import type { Picture } from '@shared/scene/shapes';
import { drawShapes } from './canvas';

/**
 * Draws a picture once, at `resolution` pixels to its unit. A sprite of the texture measures in the picture's
 * units, and is anchored on the picture's origin. The caller owns the texture.
 */
export function bake({ shapes, bounds }: Picture, resolution: number): Texture {
  const left = Math.floor(bounds.x * resolution);
  const top = Math.floor(bounds.y * resolution);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil((bounds.x + bounds.width) * resolution) - left);
  canvas.height = Math.max(1, Math.ceil((bounds.y + bounds.height) * resolution) - top);
  const source = new CanvasSource({ resource: canvas, resolution });

  const context = canvas.getContext('2d')!;
  context.setTransform(resolution, 0, 0, resolution, -left, -top);
  drawShapes(context, shapes);
  return new Texture({ source, defaultAnchor: { x: -left / canvas.width, y: -top / canvas.height } });
}

/** Pixi takes a texture's anchor only when the sprite is made, so a change of texture has to bring it along. */
export function wear(sprite: Sprite, texture: Texture): void {
  sprite.texture = texture;
  if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
}

/** A sprite of a picture that is needed only once. Its texture goes when it is destroyed. */
export function bakedSprite(picture: Picture, resolution: number): Sprite {
  const texture = bake(picture, resolution);
  const sprite = new Sprite(texture);
  sprite.once('destroyed', () => texture.destroy(true));
  return sprite;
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
