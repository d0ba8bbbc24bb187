import { Container, Sprite } from 'pixi.js';
import { present } from '@shared/core/refusal';
import { best, total } from '@shared/core/totals';
import { box, overlap, type Picture } from '@shared/scene/shapes';
import { pillPicture } from '@shared/scene/table/insignia';
import { frontOf, nearestPoint, radiusOf } from '@shared/space/block';
import { bearing, between, clamp, pointFrom, towards, type Bounds, type Point } from '@shared/space/pose';
import { scatter } from '@shared/space/scatter';
import { bakedSprite } from '../bake';
import { easeOut, within } from '../clock';
import type { PixiStage } from '../stage';
import type { Camera } from './camera';
import {
  AURA_RADIUS,
  auraPicture,
  dicePicture,
  glowPicture,
  MISSILE,
  rayPicture,
  SPARK,
  STONE,
} from './effect-art';
import { TONES } from './marks';
import type { TroopLayer } from './troops';
import type { BattleEffect, Piece } from './types';

/** The share of its beat after which a stone or a bolt strikes. */
const LANDING = 0.62;
const FLOAT_SHIFTS = [0, -12, 12, -24, 24, -36, 36, -48, 48, -72, 72];

/** What passes over the table while a step is played. Each removes itself. */
export class BattleEffectLayer extends Container {
  /** The room that the dice and captions now showing take up, in pixels. */
  private readonly floating = new Map<Sprite, Bounds>();

  constructor(
    private readonly stage: PixiStage,
    private readonly camera: Camera,
    private readonly troops: TroopLayer,
  ) {
    super();
  }

  /** Dice and captions outlast their step, so that they can be read while the next begins. */
  play(effect: BattleEffect, ms: number): void {
    const { resolution } = this.stage;
    if (effect.kind === 'dice')
      return this.float(bakedSprite(dicePicture(effect), resolution), effect.at, ms + 350, 0);
    if (effect.kind === 'caption') {
      const sprite = bakedSprite(pillPicture(effect.text, TONES[effect.tone], 13), resolution);
      return this.float(sprite, effect.at, ms + 450, 6);
    }
    if (effect.kind === 'aura') return this.aura(effect, ms);
    if (effect.kind === 'blast') return this.blast(effect, ms);
    const [from, to] = [this.troops.findStruck(effect.from), this.troops.findStruck(effect.to)];
    if (!from || !to) return;
    if (effect.kind === 'bolt') this.bolt(from, to, effect.colour, ms);
    else if (effect.kind === 'rays') this.rays(from, to, effect, ms);
    else this[effect.kind](from, to, ms);
  }

  /** It goes above or below `wanted` if other dice or words are there. */
  private float(sprite: Sprite, wanted: Point, ms: number, rise: number): void {
    const { zoom } = this.camera;
    for (const other of this.floating.keys()) if (other.destroyed) this.floating.delete(other);
    const rooms = FLOAT_SHIFTS.map((down) =>
      box(
        wanted.x * zoom - sprite.width / 2,
        wanted.y * zoom + down - sprite.height / 2,
        sprite.width,
        sprite.height,
      ),
    );
    const taken = [...this.floating.values()];
    const room = present(
      best(rooms, (it) => -total(taken, (other) => overlap(it, other))),
      'place',
    );
    this.floating.set(sprite, room);
    const at = { x: wanted.x, y: (room.y + room.height / 2) / zoom };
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

  private smoke(from: Piece, to: Piece, ms: number): void {
    const [chance, heading] = [scatter(from.id), bearing(from, to)];
    const puffs = Math.ceil(from.width * 1.5);
    for (let puff = 0; puff < puffs; puff++) {
      const muzzle = pointFrom(from, from.depth / 2, ((puff + 0.5) / puffs - 0.5) * from.width);
      const [fired, size] = [chance.between(0, 0.2), chance.between(0.8, 1.3)];
      const sprite = this.sprite('smoke', glowPicture('#f4f1ea'));
      this.animate(sprite, 1.6 * ms, (progress) => {
        const rolled = easeOut(within(progress, fired, 1));
        sprite.scale.set(size * (0.3 + 1.2 * rolled));
        sprite.alpha = progress < fired ? 0 : 1 - rolled ** 2;
        return towards(muzzle, heading, 0.3 + 1.4 * rolled);
      });
    }
    this.burst(to, '#c9b27a', ms);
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

  private stone(from: Piece, to: Piece, ms: number): void {
    const sprite = this.sprite('stone', STONE);
    this.animate(sprite, ms, (progress) => {
      const flown = within(progress, 0, LANDING);
      const height = Math.sin(flown * Math.PI);
      const { x, y } = between(from, to, flown);
      sprite.visible = flown < 1;
      sprite.scale.set(0.8 + 1.5 * height);
      return { x, y: y - 3 * height };
    });
    this.burst(to, '#c9b27a', ms);
  }

  /** A head, and a tail of smaller lights that waver behind it. */
  private bolt(from: Piece, to: Piece, colour: string, ms: number): void {
    const aside = bearing(from, to) + 90;
    for (let light = 7; light >= 0; light--) {
      const sprite = this.sprite(`glow${colour}`, glowPicture(colour));
      sprite.scale.set(0.95 - light * 0.09);
      this.animate(sprite, ms, (progress) => {
        const flown = within(progress, light * 0.022, LANDING + light * 0.022);
        sprite.visible = flown > 0 && flown < 1;
        return towards(between(from, to, flown), aside, 0.06 * light * Math.sin(flown * 14 + light));
      });
    }
    this.burst(to, colour, ms);
  }

  private rays(
    from: Piece,
    to: Piece,
    { colour, count }: { colour: string; count: number },
    ms: number,
  ): void {
    const chance = scatter(from.id);
    const somewhereIn = (piece: Piece): Point =>
      pointFrom(piece, chance.between(-0.35, 0.35) * piece.depth, chance.between(-0.35, 0.35) * piece.width);
    for (let ray = 0; ray < Math.min(count, 14); ray++) {
      const [start, end, fired] = [somewhereIn(from), somewhereIn(to), chance.between(0, 0.45)];
      const sprite = this.sprite(`ray${colour}`, rayPicture(colour));
      sprite.angle = bearing(start, end);
      this.animate(sprite, ms, (progress) => {
        const flown = within(progress, fired, fired + 0.35);
        sprite.visible = flown > 0 && flown < 1;
        return between(start, end, flown);
      });
    }
  }

  private blast({ at, radius }: Extract<BattleEffect, { kind: 'blast' }>, ms: number): void {
    for (let puff = 0; puff < 12; puff++) {
      const colour = puff % 3 === 0 ? '#6b625a' : '#ff9a3c';
      const sprite = this.sprite(`glow${colour}`, glowPicture(colour));
      this.animate(sprite, ms, (progress) => {
        const spread = easeOut(within(progress, 0.4, 1));
        sprite.alpha = spread > 0 ? 1 - within(progress, 0.75, 1) : 0;
        sprite.scale.set(0.8 + spread);
        return towards(at, puff * 30, radius * spread * (puff % 2 === 0 ? 0.9 : 0.45));
      });
    }
  }

  private burst(on: Piece, colour: string, ms: number): void {
    const chance = scatter(on.id);
    for (let puff = 0; puff < 9; puff++) {
      const [way, reach] = [puff * 40, chance.between(0.4, 1) * Math.max(1, radiusOf(on))];
      const sprite = this.sprite(`glow${colour}`, glowPicture(colour));
      this.animate(sprite, ms, (progress) => {
        const spread = easeOut(within(progress, LANDING, 1));
        sprite.alpha = spread > 0 ? 1 - within(progress, 0.8, 1) : 0;
        sprite.scale.set(1 - 0.5 * spread);
        return towards(on, way, reach * spread);
      });
    }
  }

  private aura({ piece: id, colour, radius }: Extract<BattleEffect, { kind: 'aura' }>, ms: number): void {
    const piece = this.troops.findStruck(id);
    if (!piece) return;
    const reach = radius ?? radiusOf(piece) + 0.4;
    for (const delay of [0, 0.18]) {
      const sprite = this.sprite(`aura${colour}`, auraPicture(colour));
      this.animate(sprite, ms, (progress) => {
        sprite.scale.set(
          (easeOut(within(progress, delay, delay + 0.5)) * reach * this.camera.zoom) / AURA_RADIUS,
        );
        sprite.alpha = 1 - within(progress, 0.7, 1);
        sprite.rotation = progress * (delay > 0 ? -0.6 : 0.6);
        return piece;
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
