import { Container, Sprite } from 'pixi.js';
import { frontOf, nearestPoint } from '@shared/field/block';
import { bearing, between, clamp, pointFrom, towards, type Point } from '@shared/field/pose';
import { dieShape } from '@shared/scene/dice';
import { scatter } from '@shared/scene/scatter';
import { blot, box, group, path, rect, type Picture } from '@shared/scene/shapes';
import { pillPicture } from '@shared/scene/table/insignia';
import { bakedSprite } from '../bake';
import { easeOut, within } from '../clock';
import type { Stage } from '../stage';
import type { Camera } from './camera';
import { TONES } from './marks';
import type { Troops } from './troops';
import type { Effect, Piece } from './types';

const MISSILE: Picture = {
  shapes: [
    path('M0-7V7', { stroke: '#241a12', strokeWidth: 2.6, alpha: 0.6 }),
    path('M0-7V7M-1.6 7L0 5 1.6 7', { stroke: '#fff6dc', strokeWidth: 1.1 }),
  ],
  bounds: box(-3, -9, 6, 18),
};
const SPARK: Picture = {
  shapes: [
    blot(0, 0, 15, 15, '#f3e6bd', 0.6),
    path('M0-9L1.6-1.6 9 0 1.6 1.6 0 9-1.6 1.6-9 0-1.6-1.6Z', { fill: '#ffffff' }),
  ],
  bounds: box(-15, -15, 30, 30),
};

const DIMMED = rect(-1, -1, 2, 2, { radius: 0.42, fill: '#241a12', alpha: 0.34 });

/** Dice in rows on a mat of the roller's colour. Those that did not count are dimmed. */
function dicePicture({ dice, colour }: Extract<Effect, { kind: 'dice' }>): Picture {
  const across = Math.min(dice.length, 5);
  const [width, height] = [across * 23 + 7, Math.ceil(dice.length / across) * 23 + 7];
  const faces = dice.map(({ face, counts }, index) =>
    group([dieShape(face), ...(counts ? [] : [DIMMED])], {
      x: 14.5 + (index % across) * 23 - width / 2,
      y: 14.5 + Math.floor(index / across) * 23 - height / 2,
      scale: counts ? 10 : 8,
    }),
  );
  const mat = { radius: 7, fill: colour, stroke: '#fff6dc', strokeWidth: 1.2 };
  return {
    shapes: [rect(-width / 2, -height / 2, width, height, mat), ...faces],
    bounds: box(-width / 2 - 2, -height / 2 - 2, width + 4, height + 4),
  };
}

/** What passes over the table while a step is played. Each removes itself. */
export class Effects extends Container {
  constructor(
    private readonly stage: Stage,
    private readonly camera: Camera,
    private readonly troops: Troops,
  ) {
    super();
  }

  /** Dice and captions outlast their step, so that they can be read while the next begins. */
  play(effect: Effect, ms: number): void {
    const { resolution } = this.stage;
    if (effect.kind === 'dice')
      return this.float(bakedSprite(dicePicture(effect), resolution), effect.at, ms + 350, 0);
    if (effect.kind === 'caption') {
      const sprite = bakedSprite(pillPicture(effect.text, TONES[effect.tone], 13), resolution);
      return this.float(sprite, effect.at, ms + 450, 16);
    }
    const [from, to] = [this.troops.find(effect.from), this.troops.find(effect.to)];
    if (from && to) this[effect.kind](from, to, ms);
  }

  private float(sprite: Sprite, at: Point, ms: number, rise: number): void {
    this.animate(sprite, ms, (progress) => {
      const { x, y, width, height } = this.camera.seen;
      const [across, down] = [
        sprite.width / 2 / this.camera.zoom,
        (sprite.height / 2 + rise) / this.camera.zoom,
      ];
      sprite.scale.set(0.6 + 0.4 * easeOut(within(progress, 0, 0.15)));
      sprite.alpha = 1 - within(progress, 0.85, 1);
      return {
        x: clamp(at.x, x + across, x + width - across),
        y: clamp(at.y, y + down, y + height - down) - (rise * easeOut(progress)) / this.camera.zoom,
      };
    });
  }

  private volley(from: Piece, to: Piece, ms: number): void {
    const chance = scatter(from.id);
    for (let shot = 0; shot < 9; shot++) {
      const start = pointFrom(from, from.depth / 2, (shot / 8 - 0.5) * from.width);
      const end = towards(to, chance.between(0, 360), chance.between(0, to.depth / 2));
      const loosed = chance.between(0, 0.25);
      const sprite = this.sprite('missile', MISSILE);
      sprite.angle = bearing(start, end);
      this.animate(sprite, ms, (progress) => {
        const flown = within(progress, loosed, loosed + 0.55);
        sprite.visible = flown > 0 && flown < 1;
        sprite.scale.set(0.8 + 0.5 * Math.sin(flown * Math.PI));
        return between(start, end, flown);
      });
    }
  }

  private clash(from: Piece, to: Piece, ms: number): void {
    const chance = scatter(from.id);
    for (let blow = 0; blow < 5; blow++) {
      const at = nearestPoint(
        to,
        towards(frontOf(from), from.facing + 90, chance.between(-0.5, 0.5) * from.width),
      );
      const struck = chance.between(0, 0.5);
      const sprite = this.sprite('spark', SPARK);
      this.animate(sprite, ms, (progress) => {
        const flash = within(progress, struck, struck + 0.35);
        sprite.scale.set(Math.sin(flash * Math.PI));
        sprite.rotation = flash;
        return at;
      });
    }
  }

  private sprite(key: string, picture: Picture): Sprite {
    return new Sprite(this.stage.textures.get(key, this.stage.resolution * 2, () => picture));
  }

  /** `step` says where on the table the sprite is. */
  private animate(sprite: Sprite, ms: number, step: (progress: number) => Point): void {
    this.addChild(sprite);
    this.stage.clock.tween(ms, (progress) => {
      if (progress === 1) return sprite.destroy();
      const { x, y } = step(progress);
      sprite.position.set(x * this.camera.zoom, y * this.camera.zoom);
    });
  }
}
