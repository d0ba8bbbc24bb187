import { Container, Graphics, Sprite } from 'pixi.js';
import { ART } from '@shared/scene/circus/art';
import { SPINA, TURNING_POST_RADIUS } from '@shared/scene/circus/theme';
import { box, circle, type Picture } from '@shared/scene/shapes';
import { setTexture, type TextureCache } from '../bake';
import { easeInOut, within } from '../clock';
import type { Theme } from './types';
import type { Layout, TrackView } from './view';

/** From the middle of the spina to the edge of lane 1. */
const SETBACK = 43;
/** How far outside the view the post waits. */
const OFF_STAGE = 120;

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
  private readonly swivel = new Container();
  private readonly wall = new Container();
  /** Lets through only the wall to one side of the post. */
  private readonly cutOff = new Graphics().rect(0, -60, SPINA.length, 120).fill('#ffffff');
  private readonly lengths: Sprite[];
  /** Where the decorations begin. They go by with the track on a straight, and with the post in a turn. */
  private offset = 0;
  private last = { travelled: 0, x: 0, turning: false };
  private readonly ruts: Sprite;
  private readonly post: Sprite;

  constructor(
    private readonly theme: Theme,
    layout: Layout,
    private readonly textures: TextureCache,
    private readonly resolution: number,
  ) {
    super();
    const art = ART[theme];
    const reach = TURNING_POST_RADIUS + 22;
    const count = Math.ceil((layout.width + 2 * OFF_STAGE) / SPINA.length) + 1;
    this.lengths = Array.from({ length: count }, () => new Sprite());
    this.wall.addChild(...this.lengths);
    this.wall.mask = this.cutOff;
    this.swivel.addChild(this.wall, this.cutOff);
    this.ruts = new Sprite(textures.get('scuffs', resolution, () => scuffs(theme)));
    this.post = new Sprite(
      textures.get('post', resolution, () => ({
        shapes: art.turningPost(),
        bounds: box(-reach, -reach, 2 * reach, 2 * reach),
      })),
    );
    this.addChild(this.ruts, this.swivel, this.post);
  }

  /** Shows this many laps on the lap counter. */
  count(lapsRun: number): void {
    const texture = this.textures.get(`spina ${lapsRun}`, this.resolution, () => ({
      shapes: ART[this.theme].spina(lapsRun),
      bounds: box(0, -56, SPINA.length, 104),
    }));
    for (const length of this.lengths) setTexture(length, texture);
  }

  update(view: TrackView, travelled: number, leavingTurn: boolean): void {
    const { layout, camera } = view;
    const side = leavingTurn ? -1 : 1;
    const approach = within(camera.bend, 0, 0.6);
    const swing = easeInOut(within(camera.bend, 0.45, 1));
    const snap = (value: number): number => Math.round(value * this.resolution) / this.resolution;
    const x = snap(layout.width / 2 + side * (1 - approach) * (layout.width / 2 + OFF_STAGE));
    const y = snap(layout.top - SETBACK + view.drop(layout.width / 2) - 22 * approach);

    const turning = camera.bend > 0;
    this.offset += turning && this.last.turning ? x - this.last.x : this.last.travelled - travelled;
    this.last = { travelled, x, turning };

    this.post.visible = this.ruts.visible = turning;
    for (const part of [this.post, this.ruts, this.swivel]) part.position.set(x, y);
    this.ruts.rotation = travelled / 420;
    this.swivel.rotation = (side * swing * Math.PI) / 2;
    this.cutOff.scale.x = (-side * (layout.width + 2 * OFF_STAGE)) / SPINA.length;
    const first = this.offset - Math.ceil((this.offset + OFF_STAGE) / SPINA.length) * SPINA.length;
    this.lengths.forEach((length, i) => (length.x = snap(first + i * SPINA.length) - x));
  }
}
