import { Container, Sprite } from 'pixi.js';
import { ART } from '@shared/scene/circus/art';
import { SPINA, TURNING_POST_RADIUS } from '@shared/scene/circus/theme';
import { box, circle, type Picture } from '@shared/scene/shapes';
import type { TextureCache } from '../bake';
import { easeInOut, within } from '../clock';
import type { Theme } from './types';
import type { Layout, View } from './view';

/** From the middle of the spina to the edge of lane 1. */
const SETBACK = 43;

/** Ruts worn round the turning post. */
function scuffs(theme: Theme): Picture {
  const { rut, light } = ART[theme].ground;
  const rings = [66, 71, 78, 83, 91, 98, 108].map((radius, i) =>
    circle(0, 0, radius, {
      stroke: i % 2 ? light : rut,
      strokeWidth: 2.2,
      dash: [90 + i * 23, 30 + i * 9],
      alpha: (i % 2 ? 0.6 : 0.22) - i * 0.015,
    }),
  );
  return { shapes: rings, bounds: box(-110, -110, 220, 220) };
}

/**
 * The barrier down the middle of the circus, as seen by an eye that follows the pack. Going into a turn its end
 * comes up alongside and it swings away; coming out, it swings round to lie ahead and its end drops behind.
 */
export class Spina extends Container {
  private readonly wall = new Container();
  private readonly ruts: Sprite;
  private readonly post: Sprite;

  constructor(
    theme: Theme,
    layout: Layout,
    textures: TextureCache,
    private readonly resolution: number,
  ) {
    super();
    const art = ART[theme];
    const reach = TURNING_POST_RADIUS + 22;
    const length = textures.get('spina', resolution, () => ({
      shapes: art.spina(),
      bounds: box(0, -56, SPINA.length, 104),
    }));
    for (let i = 0; i <= Math.ceil(layout.width / SPINA.length); i++) this.wall.addChild(new Sprite(length));
    this.ruts = new Sprite(textures.get('scuffs', resolution, () => scuffs(theme)));
    this.post = new Sprite(
      textures.get('post', resolution, () => ({
        shapes: art.turningPost(),
        bounds: box(-reach, -reach, 2 * reach, 2 * reach),
      })),
    );
    this.addChild(this.ruts, this.wall, this.post);
  }

  update(view: View, travelled: number, leavingTurn: boolean): void {
    const { layout, camera } = view;
    const side = leavingTurn ? -1 : 1;
    const approach = within(camera.bend, 0, 0.6);
    const swing = easeInOut(within(camera.bend, 0.45, 1));
    const snap = (value: number): number => Math.round(value * this.resolution) / this.resolution;
    const x = snap(layout.width / 2 + side * (1 - approach) * (layout.width / 2 + 120));
    const y = snap(layout.top - SETBACK + view.drop(layout.width / 2) - 22 * approach);

    this.post.visible = this.ruts.visible = camera.bend > 0;
    this.post.position.set(x, y);
    this.ruts.position.set(x, y);
    this.ruts.rotation = travelled / 420;
    this.wall.rotation = (side * swing * Math.PI) / 2;
    this.wall.position.set(camera.bend > 0 ? x : -snap(travelled % SPINA.length), y);
    const first = camera.bend > 0 && !leavingTurn ? -this.wall.children.length : 0;
    this.wall.children.forEach((length, i) => (length.x = snap((first + i) * SPINA.length)));
  }
}
