import { Container, type Sprite } from 'pixi.js';
import { box, type Picture } from '@shared/scene/shapes';
import type { Bounds } from '@shared/space/pose';
import { bakedSprite } from '../bake';
import type { PixiStage } from '../stage';
import type { Camera } from './camera';

/** Pixels of close-up baked beyond the window, so that a short pan stays sharp. */
const MARGIN = 120;

/** The table, baked whole at the widest zoom, with a sharp close-up of the part in view laid over it. */
export class GroundLayer extends Container {
  private whole: Sprite | null = null;
  private wholeResolution = 0;
  private closeUp: Sprite | null = null;
  private covered: Bounds | null = null;

  constructor(
    private readonly stage: PixiStage,
    private readonly camera: Camera,
    private picture: Picture,
  ) {
    super();
  }

  replace(picture: Picture): void {
    this.picture = picture;
    this.wholeResolution = 0;
    this.sharpen();
    this.stage.invalidate();
  }

  /** Without a graphics card, filling the window is most of a frame's work, so only one of the two is drawn. */
  follow(): void {
    const [{ covered }, wanted] = [this, this.partInView(0)];
    const enough =
      covered !== null &&
      wanted.x >= covered.x - 0.01 &&
      wanted.y >= covered.y - 0.01 &&
      wanted.x + wanted.width <= covered.x + covered.width + 0.01 &&
      wanted.y + wanted.height <= covered.y + covered.height + 0.01;
    if (this.whole) this.whole.visible = !enough;
  }

  /** Until it next follows the view. */
  showWhole(): void {
    if (this.whole) this.whole.visible = true;
  }

  sharpen(): void {
    const { camera, picture, stage } = this;
    const resolution = camera.widest * stage.resolution;
    if (resolution !== this.wholeResolution) {
      this.whole?.destroy();
      this.whole = this.addChildAt(bakedSprite(picture, resolution), 0);
      this.wholeResolution = resolution;
    }
    this.closeUp?.destroy();
    this.closeUp = null;
    this.covered = camera.zoom > camera.widest ? this.partInView(MARGIN / camera.zoom) : null;
    if (this.covered)
      this.closeUp = this.addChild(
        bakedSprite({ ...picture, bounds: this.covered }, camera.zoom * stage.resolution),
      );
    this.follow();
  }

  private partInView(margin: number): Bounds {
    const [{ seen }, { bounds: all }] = [this.camera, this.picture];
    const [left, top] = [Math.max(all.x, seen.x - margin), Math.max(all.y, seen.y - margin)];
    const right = Math.min(all.x + all.width, seen.x + seen.width + margin);
    const bottom = Math.min(all.y + all.height, seen.y + seen.height + margin);
    return box(left, top, right - left, bottom - top);
  }
}
