import { Container, Sprite } from 'pixi.js';
import { armOf, baseOf, bodyOf, fallenOf, FIGURE_BOUNDS, shoulderOf } from '@shared/scene/arena/figure';
import type { Actor } from '@shared/scene/arena/tableau';
import { box, type Shape } from '@shared/scene/shapes';
import { setTexture, type TextureCache } from '../bake';
import { easeInOut, easeOut, lerp, within } from '../clock';
import { repaint } from '../paint';

export type FighterGesture =
  'thrust' | 'cut' | 'grapple' | 'side-cut' | 'feint' | 'parry' | 'flinch' | 'tumble';

/** How far a figure is from his stance, in his own units. */
interface Pose {
  forward?: number;
  aside?: number;
  turn?: number;
  swing?: number;
  reach?: number;
}

function outAndBack(t: number): number {
  return t < 0.45 ? easeOut(within(t, 0.1, 0.45)) : 1 - easeInOut(within(t, 0.55, 1));
}

function swing(t: number): number {
  return 1.3 * within(t, 0, 0.25) - 2.2 * easeOut(within(t, 0.25, 0.5)) + 0.9 * easeInOut(within(t, 0.6, 1));
}

/** `gap` is the ground that he must cover for his blow to arrive. */
const POSES: Record<FighterGesture, (t: number, gap: number) => Pose> = {
  thrust: (t, gap) => ({
    forward: gap * outAndBack(t),
    turn: -0.4 * outAndBack(t),
    swing: 0.3 * outAndBack(t),
    reach: 4 * outAndBack(t),
  }),
  cut: (t, gap) => ({ forward: gap * outAndBack(t), swing: swing(t), turn: 0.25 * swing(t) }),
  grapple: (t, gap) => ({ forward: (gap + 3) * outAndBack(t), swing: -0.5 * outAndBack(t) }),
  'side-cut': (t) => ({
    forward: 15 * outAndBack(t),
    aside: 17 * outAndBack(t),
    turn: -1.45 * outAndBack(t),
    swing: swing(within(t, 0.15, 1)),
  }),
  feint: (t) => ({ forward: 3 * outAndBack(t), aside: 9 * outAndBack(t), turn: -0.5 * outAndBack(t) }),
  parry: (t) => ({ forward: -1.5 * outAndBack(t), turn: 0.45 * outAndBack(t), swing: -0.6 * outAndBack(t) }),
  flinch: (t) => ({ forward: -4 * outAndBack(t), turn: 0.3 * Math.sin(t * 14) * (1 - t) }),
  tumble: (t) => ({ forward: -8 * outAndBack(t), turn: 2 * Math.PI * easeInOut(t) }),
};

const FALLEN_BOUNDS = box(-22, -24, 44, 48);

/** One fighter on the stage: his figure, whose weapon arm moves by itself, and his tag. */
export class FighterSprite {
  readonly figure = new Container();
  readonly tag = new Container();
  private readonly base = new Sprite();
  private readonly body = new Sprite();
  private readonly arm = new Sprite();
  private readonly man = new Container({ children: [this.arm, this.body] });
  private tagged = '';

  constructor(
    public actor: Actor,
    private readonly textures: TextureCache,
  ) {
    this.figure.addChild(this.base, this.man);
  }

  /** `resolution` is in pixels to the tableau's unit. */
  dress(actor: Actor, resolution: number): void {
    const { look, colour, fallen, scale, tag } = actor;
    const put = (sprite: Sprite, part: string, shapes: () => Shape[]): void => {
      const key = `${part} ${colour} ${JSON.stringify(look)}`;
      const bounds = part === 'fallen' ? FALLEN_BOUNDS : FIGURE_BOUNDS;
      // Finer than the screen, since a figure is seldom upright.
      setTexture(
        sprite,
        this.textures.get(key, resolution * scale * 1.5, () => ({ shapes: shapes(), bounds })),
      );
    };
    put(this.base, 'base', () => baseOf(colour));
    put(this.arm, 'arm', () => armOf(look, colour));
    put(this.body, fallen ? 'fallen' : 'body', () => (fallen ? fallenOf : bodyOf)(look, colour));
    this.arm.visible = this.base.visible = !fallen;
    this.figure.zIndex = fallen ? 0 : 1;
    const tagged = `${resolution} ${JSON.stringify(tag)}`;
    if (tagged !== this.tagged) repaint(this.tag, tag, resolution);
    this.tagged = tagged;
  }

  /** Stands him `t` of the way from where he was to `to`, in the midst of a gesture if he has one. */
  pose(to: Actor, t: number, gesture?: FighterGesture, gap: number = 0): void {
    const [from, moved] = [this.actor, easeInOut(t)];
    const turn = Math.atan2(Math.sin(to.heading - from.heading), Math.cos(to.heading - from.heading));
    const at = { x: lerp(from.at.x, to.at.x, moved), y: lerp(from.at.y, to.at.y, moved) };
    this.figure.position.copyFrom(at);
    this.tag.position.copyFrom(at);
    this.figure.rotation = from.heading + turn * easeOut(within(t, 0, 0.5));
    this.figure.scale.set(lerp(from.scale, to.scale, moved));

    const stride = from.at.x === to.at.x && from.at.y === to.at.y ? 0 : 0.16 * Math.sin(t * 4 * Math.PI);
    const pose = gesture && t < 1 ? POSES[gesture](t, gap / to.scale) : {};
    const shoulder = shoulderOf(to.look);
    this.man.position.set(pose.aside ?? 0, -(pose.forward ?? 0));
    this.man.rotation = (pose.turn ?? 0) + stride;
    this.arm.position.set(shoulder.x, shoulder.y - (pose.reach ?? 0));
    this.arm.rotation = pose.swing ?? 0;
    if (t === 1) this.actor = to;
  }
}
