import { Container, Sprite } from 'pixi.js';
import { label, verdict, type Tone } from '@shared/scene/circus/tags';
import { VEHICLE } from '@shared/scene/circus/theme';
import { dieShape } from '@shared/scene/dice';
import { box, group, type Picture } from '@shared/scene/shapes';
import { easeOut, within, type Clock, type Tween } from '../clock';
import type { RacerSprite, BakeSettings } from './racer-sprite';

const LINGER_MS = 1000;
const FADE_MS = 220;
const DIE = 25;

interface Notice {
  piece: RacerSprite;
  /** Dice lie over the horses' heads, and words over the driver. */
  kind: 'dice' | 'words';
  content: Container;
  tween: Tween;
}

/** Dice and callouts, which follow their racer and stay a little after the move. The newer replaces the older. */
export class Callouts extends Container {
  private readonly showing = new Map<string, Notice>();

  constructor(
    private readonly clock: Clock,
    private readonly bakeSettings: () => BakeSettings,
  ) {
    super();
  }

  /** All of one racer's rolls in a move, side by side. */
  dice(piece: RacerSprite, rolls: readonly { faces: number[]; passed: boolean | null }[], ms: number): void {
    const content = new Container();
    const dice: Sprite[] = [];
    const verdicts: Sprite[] = [];
    let x = 0;
    for (const { faces, passed } of rolls) {
      for (const face of faces) {
        const die = this.sprite(`die ${face}`, {
          shapes: [group([dieShape(face)], { scale: DIE / 2 })],
          bounds: box(-16, -16, 34, 34),
        });
        dice.push(content.addChild(die));
        die.x = x + DIE / 2;
        x += DIE + 3;
      }
      if (passed === null) continue;
      const sign = content.addChild(this.sprite(`verdict ${passed}`, verdict(passed)));
      sign.position.set(x + 2, -9);
      verdicts.push(sign);
      x += 13;
    }
    const tumble = Math.min(240, ms * 0.6);
    this.post(piece, 'dice', content, ms, (elapsed) => {
      const unsettled = 1 - easeOut(within(elapsed, 0, tumble));
      dice.forEach((die, i) => {
        die.rotation = unsettled * (i % 2 ? 3 : -3);
        die.scale.set(1 + 0.5 * unsettled);
      });
      for (const sign of verdicts) sign.visible = elapsed >= tumble;
    });
  }

  callout(piece: RacerSprite, words: string, tone: Tone, ms: number): void {
    const content = new Container();
    const sprite = content.addChild(this.sprite(`callout ${tone} ${words}`, label(words, tone, 12)));
    sprite.x = sprite.width / 2;
    this.post(piece, 'words', content, ms, (elapsed) =>
      sprite.scale.set(0.6 + 0.4 * easeOut(within(elapsed, 0, 140))),
    );
  }

  /** Keeps each beside its racer, and inside a view this wide. */
  follow(viewWidth: number): void {
    for (const { piece, kind, content } of this.showing.values()) {
      const { x, y, scale } = piece.vehicle;
      const nose = x + (VEHICLE.length / 2) * scale.x;
      const left = kind === 'dice' ? nose - 4 : nose - 22 - content.width;
      const lift = kind === 'dice' ? 8 * scale.x : (VEHICLE.width / 2) * scale.x + 4;
      content.position.set(
        Math.round(Math.max(2, Math.min(left, viewWidth - content.width - 2))),
        Math.round(y - lift),
      );
    }
  }

  private post(
    piece: RacerSprite,
    kind: Notice['kind'],
    content: Container,
    ms: number,
    step: (elapsed: number) => void,
  ): void {
    const key = `${kind} ${piece.racer.id}`;
    const life = ms + LINGER_MS;
    this.showing.get(key)?.tween.finish();
    this.addChild(content);
    const tween = this.clock.tween(life, (t) => {
      step(t * life);
      content.alpha = 1 - within(t * life, life - FADE_MS, life);
      if (t < 1) return;
      this.showing.delete(key);
      content.destroy({ children: true });
    });
    this.showing.set(key, { piece, kind, content, tween });
  }

  private sprite(key: string, picture: Picture): Sprite {
    const { textures, resolution } = this.bakeSettings();
    return new Sprite(textures.get(key, resolution, () => picture));
  }
}
