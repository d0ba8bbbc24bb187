import type { Texture } from 'pixi.js';
import type { Regiment } from '@shared/scene/table/piece';
import { regimentKey, regimentPicture } from '@shared/scene/table/regiment';
import { bakeCached } from '../bake';

/** Pixels of regiments kept beyond those in use. A close-up of one is about half a million. */
const SPARE_PIXELS = 12_000_000;

/** Each regiment baked once at each detail. A long battle has many strengths of each, so old ones are let go. */
export class RegimentTextures {
  /** The least recently used first. */
  private readonly textures = new Map<string, Texture>();

  get(regiment: Regiment, detail: number): Texture {
    const key = `${regimentKey(regiment)}@${detail}`;
    const texture =
      this.textures.get(key) ??
      bakeCached(`regiment ${regimentKey(regiment)}`, detail, () => regimentPicture(regiment));
    this.textures.delete(key);
    this.textures.set(key, texture);
    return texture;
  }

  prune(inUse: ReadonlySet<Texture>, room: number = SPARE_PIXELS): void {
    let kept = 0;
    for (const [key, texture] of [...this.textures].reverse()) {
      if (inUse.has(texture)) continue;
      kept += texture.source.pixelWidth * texture.source.pixelHeight;
      if (kept <= room) continue;
      texture.destroy(true);
      this.textures.delete(key);
    }
  }
}
