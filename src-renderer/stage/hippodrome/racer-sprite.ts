import { Sprite, type Texture } from 'pixi.js';
import { ART } from '@shared/scene/circus/art';
import { nameTag } from '@shared/scene/circus/tags';
import { STRIDE_FRAMES, VEHICLE } from '@shared/scene/circus/theme';
import { box } from '@shared/scene/shapes';
import { setTexture, type TextureCache } from '../bake';
import type { TrackSpeed } from './track-speed';
import type { Racer, TrackSquare, Theme } from './types';
import type { TrackView } from './view';

/** What is needed to bake for the present size of the window. */
export interface BakeSettings {
  theme: Theme;
  textures: TextureCache;
  /** Device pixels to one unit of the layout. */
  resolution: number;
  /** The largest scale at which a vehicle will be shown. */
  vehicleScale: number;
}

/** A departure from a piece's square, in rows, lanes and radians. */
export interface RacerOffset extends TrackSquare {
  turn: number;
}

const STRIDE_LENGTH = 250;
const NOSE_ROOM = 10;
const WIDEST_TAG = 88;
const VEHICLE_BOUNDS = box(-92, -34, 172, 74);

/** One racer on the board: its vehicle and its tag, which lie in different layers. */
export class RacerSprite {
  readonly vehicle = new Sprite();
  readonly tag = new Sprite();
  /** Where it is now, which is between squares while it moves. */
  place: TrackSquare;
  pose: RacerOffset = { row: 0, lane: 0, turn: 0 };
  /** Out of the race and no longer drawn. */
  gone: boolean;

  constructor(
    public racer: Racer,
    /** Keeps teams from galloping in step. */
    private readonly phase: number,
  ) {
    this.place = { row: racer.row, lane: racer.lane };
    this.gone = racer.wrecked;
  }

  /** `taken` are the squares that a tag must keep out of. */
  update(view: TrackView, pace: TrackSpeed, bakeSettings: BakeSettings, taken: readonly TrackSquare[]): void {
    this.vehicle.visible = this.tag.visible = !this.gone;
    if (this.gone) return;
    const { tagsBehind } = view;
    const scale = view.vehicleScale;
    const { x, y } = view.at({ row: this.place.row + this.pose.row, lane: this.place.lane + this.pose.lane });
    const length = VEHICLE.length * scale;
    const ahead = tagsBehind ? (view.rowLength - length) / 2 - 3 : 0;
    const drift = pace.effort * 2.5 * Math.sin(pace.travelled / 170 + this.phase * 2);
    const slope = view.slope(x + ahead);

    const frame =
      Math.floor((pace.travelled / STRIDE_LENGTH) * STRIDE_FRAMES + this.phase * 3) % STRIDE_FRAMES;
    setTexture(this.vehicle, this.vehicleTexture(bakeSettings, pace.effort > 0.04 ? frame : null));
    this.vehicle.position.set(x + ahead + drift, y + ahead * slope - (tagsBehind ? 0 : 7));
    this.vehicle.rotation = Math.atan(slope) + this.pose.turn;
    this.vehicle.scale.set(scale);

    setTexture(this.tag, this.tagTexture(bakeSettings, tagsBehind, this.tagRoom(view, taken)));
    const behind = Math.max(ahead - length / 2 - this.tag.width / 2, this.tag.width / 2 - x);
    const [right, down] = tagsBehind ? [behind, behind * slope] : [0, (VEHICLE.width * scale) / 2 + 0.5];
    // Lettering blurs unless it lies on whole pixels.
    const snap = (value: number): number =>
      Math.round(value * bakeSettings.resolution) / bakeSettings.resolution;
    this.tag.position.set(snap(x + right), snap(y + down));
  }

  destroy(): void {
    this.vehicle.destroy();
    this.tag.destroy();
  }

  private vehicleTexture(
    { theme, textures, resolution, vehicleScale }: BakeSettings,
    frame: number | null,
  ): Texture {
    const { colour, emblem } = this.racer;
    // A little finer than it is shown, to stay sharp when it is turned.
    return textures.get(`vehicle ${colour} ${emblem} ${frame}`, resolution * vehicleScale * 1.5, () => ({
      shapes: ART[theme].vehicle({ colour, emblem }, frame),
      bounds: VEHICLE_BOUNDS,
    }));
  }

  /** A tag behind its vehicle stops short of the next team's horses, and of the edge of the view. */
  private tagRoom(view: TrackView, taken: readonly TrackSquare[]): number {
    if (!view.tagsBehind) return Math.max(48, view.rowLength - 4);
    const { row, lane } = this.racer;
    const own = view.rowLength - VEHICLE.length * view.vehicleScale - NOSE_ROOM;
    const followed = taken.some((square) => square.lane === lane && square.row === row - 1);
    const spare = followed ? 0 : Math.max(0, view.at({ row: row - 0.5, lane }).x);
    return Math.min(own + spare, WIDEST_TAG);
  }

  private tagTexture({ textures, resolution }: BakeSettings, stacked: boolean, room: number): Texture {
    const { name, colour, emblem, disadvantage, bonusDice, rerolls, wind, damage, pace } = this.racer;
    // In steps, so that a change of view does not bake a tag for every frame.
    const widest = Math.floor(room / 4 + 0.01) * 4;
    const key = [
      'tag',
      colour,
      emblem,
      disadvantage,
      bonusDice,
      rerolls,
      wind,
      damage,
      pace,
      widest,
      stacked,
      name,
    ].join(' ');
    return textures.get(key, resolution, () => nameTag(this.racer, widest, stacked));
  }
}
