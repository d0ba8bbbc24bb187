import { Container, type Sprite } from 'pixi.js';
import { box, type Picture } from '@shared/scene/shapes';
import { bakedSprite } from '../bake';
import type { Stage } from '../stage';
import type { Camera } from './camera';

/** How long the view must rest before the ground is drawn afresh for it. */
const REST_MS = 140;
/** Pixels of close-up baked beyond the window, so that a short pan stays sharp. */
const MARGIN = 120;

/** The table, baked whole at the widest zoom, with a sharp close-up of the part in view laid over it. */
export class Ground extends Container {
  private whole: Sprite | null = null;
  private wholeResolution = 0;
  private closeUp: Sprite | null = null;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly camera: Camera,
    private readonly picture: Picture,
  ) {
    super();
    stage.signal.addEventListener('abort', () => clearTimeout(this.resting));
  }

  follow(): void {
    clearTimeout(this.resting);
    if (this.whole) this.resting = setTimeout(() => this.sharpen(), REST_MS);
    else this.sharpen();
  }

  private sharpen(): void {
    const { camera, picture, stage } = this;
    const resolution = camera.widest * stage.resolution;
    if (resolution !== this.wholeResolution) {
      this.whole?.destroy();
      this.whole = this.addChildAt(bakedSprite(picture, resolution), 0);
      this.wholeResolution = resolution;
    }
    this.closeUp?.destroy();
    this.closeUp = null;
    if (camera.zoom > camera.widest) {
      const [{ seen }, { bounds: all }, margin] = [camera, picture, MARGIN / camera.zoom];
      const [left, top] = [Math.max(all.x, seen.x - margin), Math.max(all.y, seen.y - margin)];
      const right = Math.min(all.x + all.width, seen.x + seen.width + margin);
      const bottom = Math.min(all.y + all.height, seen.y + seen.height + margin);
      const part = { ...picture, bounds: box(left, top, right - left, bottom - top) };
      this.closeUp = this.addChild(bakedSprite(part, camera.zoom * stage.resolution));
    }
    stage.invalidate();
  }
}
