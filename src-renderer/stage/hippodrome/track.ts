import { Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { trackStrip } from '@shared/scene/circus/art';
import { box } from '@shared/scene/shapes';
import { bakeCached } from '../bake';
import type { Going, Theme } from './types';
import type { Layout, TrackView } from './view';

const SLICES = 32;
const SLICE_WIDTH = 40;

/**
 * The sand and the stands: one baked strip, cut into upright slices. Shearing each slice bends the whole, which
 * the canvas renderer could not do with a mesh. On a straight the slices are plain copies to whole pixels.
 */
export class Track extends Container {
  private readonly strip: Texture;
  private readonly cuts: Texture[];
  private readonly slices: Sprite[];
  private readonly sliceWidth: number;

  constructor(
    theme: Theme,
    layout: Layout,
    private readonly resolution: number,
    going?: Going,
  ) {
    super();
    const width = (this.sliceWidth = Math.round(SLICE_WIDTH * resolution) / resolution);
    const depth = layout.bottom + layout.sag;
    // Each slice runs a pixel under the next, so that no seam opens between them.
    const lap = 1 / resolution;
    this.strip = bakeCached(`track ${theme} ${going} ${depth}`, resolution, () => {
      const { shapes, bounds } = trackStrip(theme, width * SLICES, depth, going);
      return { shapes, bounds: box(0, 0, bounds.width + 2 * lap, bounds.height) };
    });
    const { source, height } = this.strip;
    this.cuts = Array.from(
      { length: SLICES },
      (_, i) => new Texture({ source, frame: new Rectangle(i * width, 0, width + lap, height) }),
    );
    this.slices = Array.from({ length: Math.ceil(layout.width / width) + 1 }, () =>
      this.addChild(new Sprite()),
    );
  }

  update(view: TrackView, travelled: number): void {
    const { sliceWidth, resolution } = this;
    const scrolled = Math.round(travelled * resolution) / resolution;
    const first = Math.floor(scrolled / sliceWidth);
    const lift =
      Math.round((view.layout.sag + view.layout.squeeze * view.camera.bend) * resolution) / resolution;
    this.slices.forEach((slice, i) => {
      const x = (first + i) * sliceWidth - scrolled;
      const shear = Math.atan(view.slope(x + sliceWidth / 2));
      slice.texture = this.cuts[(first + i) % SLICES]!;
      slice.position.set(x, view.drop(x) - lift);
      slice.skew.y = shear;
      slice.scale.x = 1 / Math.cos(shear);
    });
  }

  override destroy(): void {
    super.destroy({ children: true });
    for (const cut of this.cuts) cut.destroy();
    this.strip.destroy(true);
  }
}
