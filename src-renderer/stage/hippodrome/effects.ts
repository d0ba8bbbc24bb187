import { Container, Sprite } from 'pixi.js';
import { ART } from '@shared/scene/circus/art';
import { blot, box, path, polygon, rect, rosette, type Shape } from '@shared/scene/shapes';
import type { Point } from '@shared/space/pose';
import { scatter } from '@shared/space/scatter';
import { easeOut, lerp, within, type Clock } from '../clock';
import { repaint } from '../paint';
import type { RacerSprite, BakeSettings } from './racer-sprite';
import type { Layout } from './view';

const WRECK_MS = 1700;
const CHEER_MS = 3200;

/** Sparks, whips, wreckage and petals. Each removes itself when it has played. */
export class RaceEffectLayer extends Container {
  /** For what belongs under the racers and their tags. */
  readonly low = new Container();
  private readonly chance = scatter('effects');

  constructor(
    private readonly clock: Clock,
    private readonly bakeSettings: () => BakeSettings,
  ) {
    super();
  }

  /** A flash and flying splinters, where two racers meet. */
  clash(one: RacerSprite, other: RacerSprite, hard: boolean): void {
    const size = one.vehicle.scale.x;
    const at = {
      x: (one.vehicle.x + other.vehicle.x) / 2 - (hard ? 22 * size : 0),
      y: (one.vehicle.y + other.vehicle.y) / 2,
    };
    if (hard) this.splinters(at, size, 12);
    this.flash(at, size * (hard ? 1 : 0.5));
  }

  whip(from: RacerSprite, to: RacerSprite, ms: number): void {
    const lash = new Container();
    this.animate(lash, ms, (t) => {
      const size = from.vehicle.scale.x;
      const hand = { x: from.vehicle.x - 24 * size, y: from.vehicle.y };
      const reach = Math.sin(Math.PI * t);
      const points = Array.from({ length: 17 }, (_, i) => ({
        x: lerp(hand.x, to.vehicle.x - 28 * size, (i / 16) * reach) + Math.sin(i / 2.4 - t * 12) * i * size,
        y: lerp(hand.y, to.vehicle.y, (i / 16) * reach),
      }));
      const cord = (stroke: string, strokeWidth: number): Shape => ({
        kind: 'line',
        points,
        stroke,
        strokeWidth,
      });
      repaint(lash, [cord('#fff3d0', 3.6), cord('#24130a', 1.8)], 1);
    });
  }

  /** The vehicle comes apart where it stands, and the pack leaves it behind. */
  wreck({ vehicle, racer }: RacerSprite, layout: Layout): void {
    const { theme } = this.bakeSettings();
    const [runaway, hulk, wheel] = ART[theme].wreckage(racer);
    const { x, y } = vehicle;
    const size = vehicle.scale.x;
    const outward = y < (layout.top + layout.bottom) / 2 ? 1 : -1;
    const parts = [
      { name: 'runaway', shape: runaway, start: 28, throw: 110, aside: 34 * outward, spin: 0.35 * outward },
      { name: 'wheel', shape: wheel, start: -33, throw: 120, aside: -58, spin: 16 },
      { name: 'wheel', shape: wheel, start: -33, throw: 10, aside: 52, spin: -12 },
      { name: 'hulk', shape: hulk, start: -29, throw: 0, aside: -10 * outward, spin: -5 },
    ];
    this.cloud({ x: x - 28 * size, y }, size);
    for (const part of parts) {
      const sprite = this.sprite(`${part.name} ${racer.colour} ${racer.emblem}`, 70, part.shape);
      sprite.scale.set(size);
      this.animate(sprite, WRECK_MS, (t) => {
        const left = t ** 2.4 * (x + 260 * size);
        sprite.position.set(
          x + (part.start + part.throw * easeOut(t)) * size - left,
          y + part.aside * size * easeOut(t),
        );
        sprite.rotation = part.spin * easeOut(t);
      });
    }
    this.splinters({ x: x - 28 * size, y }, size * 1.5, 20);
    this.flash({ x: x - 28 * size, y }, size * 1.4);
  }

  /** Streaks of speed behind a racer that makes ground. */
  streaks({ vehicle }: RacerSprite, ms: number): void {
    const lines = path('M-14-22H-60M-6-9H-66M-10 8H-54M-16 22H-64', { stroke: '#fffaf0', strokeWidth: 1.8 });
    const sprite = this.sprite('streaks', 70, lines);
    this.animate(sprite, ms, (t) => {
      sprite.position.set(vehicle.x - (46 + 26 * t) * vehicle.scale.x, vehicle.y);
      sprite.scale.set(vehicle.scale.x);
      sprite.alpha = Math.sin(Math.PI * t);
    });
    if (!sprite.destroyed) this.low.addChild(sprite);
  }

  /** The crowd waves the winner's colour, and throws petals. */
  celebrate({ width, height, bottom }: Layout, colour: string): void {
    for (const at of this.chance.points(46, box(0, bottom + 34, width, Math.max(10, height - bottom - 34))))
      this.waveFlag(at, colour);
    for (const { x, y } of this.chance.points(90, box(0, 0, width, height * 0.85))) {
      const fill = this.chance.pick([colour, colour, '#ffd45e', '#fffaf0', '#e8657a']);
      const petal = this.sprite(`petal ${fill}`, 6, rect(-4.5, -2.5, 9, 5, { radius: 2.5, fill }));
      const spin = this.chance.between(-14, 14);
      this.animate(petal, this.chance.between(1600, 2600), (t) => {
        petal.position.set(x + spin * 6 * t, lerp(height + 10, y, easeOut(within(t, 0, 0.6))) + 40 * t * t);
        petal.rotation = spin * t;
        petal.scale.y = Math.cos(spin * t * 1.5);
        petal.alpha = 1 - within(t, 0.75, 1);
      });
    }
  }

  private waveFlag(at: Point, colour: string): void {
    const flag = this.sprite(
      `flag ${colour}`,
      30,
      path('M0 0V-26', { stroke: '#33261b', strokeWidth: 1.6 }),
      path('M0-26q5-3 9 0t9 0v11q-5 3-9 0t-9 0Z', { fill: colour, stroke: '#fffaf0', strokeWidth: 1 }),
    );
    const beat = this.chance.between(0, 7);
    flag.position.copyFrom(at);
    this.animate(flag, CHEER_MS, (t) => {
      flag.rotation = 0.5 * Math.sin(beat + t * 26);
      flag.scale.set(easeOut(within(t, 0, 0.1)));
      flag.alpha = 1 - within(t, 0.85, 1);
    });
  }

  private flash(at: Point, size: number): void {
    const star = (reach: number, fill: string): Shape =>
      rosette(
        9,
        polygon(
          [
            [0, -reach / 4],
            [reach, 0],
            [0, reach / 4],
          ],
          { fill },
        ),
      );
    const sprite = this.sprite(
      'flash',
      36,
      blot(0, 0, 36, 36, '#ffb62e', 0.8),
      star(30, '#f07a1c'),
      star(23, '#ffd45e'),
      star(13, '#ffffff'),
    );
    sprite.position.copyFrom(at);
    this.animate(sprite, 380, (t) => {
      sprite.scale.set(size * (0.4 + 0.75 * easeOut(t)));
      sprite.alpha = 1 - within(t, 0.4, 1);
    });
  }

  private splinters(at: Point, size: number, count: number): void {
    const fill = this.bakeSettings().theme === 'rockets' ? '#4b5157' : '#5a3519';
    for (let i = 0; i < count; i++) {
      const sprite = this.sprite(
        'splinter',
        6,
        polygon(
          [
            [-5, -1],
            [5, -0.4],
            [-3, 1.6],
          ],
          { fill },
        ),
      );
      const [heading, reach] = [this.chance.between(0, 2 * Math.PI), this.chance.between(22, 62) * size];
      this.animate(sprite, 700, (t) => {
        const out = reach * easeOut(t);
        sprite.position.set(at.x + Math.cos(heading) * out - 130 * t * t, at.y + Math.sin(heading) * out);
        sprite.rotation = heading + 9 * t;
        sprite.alpha = 1 - within(t, 0.6, 1);
      });
    }
  }

  private cloud(at: Point, size: number): void {
    const colour = this.bakeSettings().theme === 'rockets' ? '#332a28' : '#96703f';
    for (const { x, y } of this.chance.points(9, box(-46, -28, 92, 56))) {
      const puff = this.sprite('cloud', 30, blot(0, 0, 30, 26, colour, 0.7));
      this.animate(puff, WRECK_MS, (t) => {
        puff.position.set(
          at.x + x * size * easeOut(t) * 1.5 - t * t * (at.x + 60),
          at.y + y * size * easeOut(t),
        );
        puff.scale.set(size * (0.6 + 1.3 * easeOut(t)));
        puff.alpha = 1 - t;
      });
    }
  }

  private sprite(key: string, reach: number, ...shapes: Shape[]): Sprite {
    const { textures, resolution } = this.bakeSettings();
    return new Sprite(
      textures.get(key, resolution * 1.5, () => ({
        shapes,
        bounds: box(-reach, -reach, 2 * reach, 2 * reach),
      })),
    );
  }

  private animate(thing: Container, ms: number, step: (t: number) => void): void {
    this.addChild(thing);
    this.clock.tween(ms, (t) => (t < 1 ? step(t) : thing.destroy({ children: true, context: true })));
  }
}
