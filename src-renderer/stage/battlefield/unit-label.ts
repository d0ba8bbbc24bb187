import { Container, Sprite } from 'pixi.js';
import { bannerPlace, hasBanner } from '@shared/scene/table/battle';
import { bannerPicture, platePicture } from '@shared/scene/table/insignia';
import { markerPicture } from '@shared/scene/table/markers';
import type { Marker, Piece } from '@shared/scene/table/piece';
import { spreadOf, type Block } from '@shared/space/block';
import { clamp, distance, pointFrom, type Point } from '@shared/space/pose';
import type { PixiStage } from '../stage';

/** Pixels from one marker to the next. */
const PITCH = 16;

/** A piece's banner, name and markers, which keep their size in pixels and stay upright. */
export class UnitLabel extends Container {
  /** The room that the name needs, with the markers if they go with it. */
  readonly size: { width: number; height: number };
  private readonly banner: Sprite | null = null;
  private readonly plate: Sprite;
  private readonly markers: Sprite[];
  /** Markers lie on a tray that has room for them. On a small one they would hide the figures. */
  private readonly onTray: boolean;

  /** It is laid out for `laidAt` pixels to the inch, and follows other zooms as nearly as it can. */
  constructor(
    { textures, resolution }: PixiStage,
    private readonly piece: Piece,
    private readonly laidAt: number,
  ) {
    super();
    const { name, livery, markers } = piece;
    if (hasBanner(piece)) {
      const span = clamp(Math.round(laidAt / 6) * 4, 12, 40);
      const key = `banner${livery.colour}${livery.emblem}`;
      const texture = textures.get(key, span * resolution, () => bannerPicture(livery));
      this.banner = this.addChild(new Sprite({ texture, scale: span }));
    }
    const [size, room] = laidAt < 22 ? [9.5, 58] : laidAt < 36 ? [11, 78] : [12.5, 130];
    const plate = textures.get(`plate${name}${livery.colour}${size}`, resolution, () =>
      platePicture(name, livery.colour, size, room),
    );
    this.plate = this.addChild(new Sprite(plate));
    this.plate.visible = name !== '';
    this.markers = markers.map((marker) =>
      this.addChild(
        new Sprite(textures.get(`${marker.kind}${marker.count}`, resolution, () => markerPicture(marker))),
      ),
    );
    this.onTray = piece.width * laidAt >= 2.6 * PITCH && piece.depth * laidAt >= markers.length * PITCH - 2;
    const beside = this.onTray ? 0 : markers.length;
    this.size = {
      width: Math.max(plate.width, beside * PITCH),
      height: plate.height + (beside > 0 ? PITCH - 2 : 0),
    };
  }

  /** `offset` is from the piece to the middle of its name, in pixels at the zoom that it was laid out for. */
  follow(block: Block, offset: Point, zoom: number): void {
    const put = (sprite: Sprite, { x, y }: Point, dx = 0, dy = 0): unknown =>
      sprite.position.set(Math.round(x * zoom + dx), Math.round(y * zoom + dy));
    const spread = spreadOf(block);
    const stretched = (axis: 'x' | 'y'): number =>
      offset[axis] + clamp(offset[axis] / this.laidAt, -spread[axis], spread[axis]) * (zoom - this.laidAt);
    const [x, y] = [stretched('x'), stretched('y')];
    const outwards = y < 0 ? -1 : 1;
    const spare = (this.size.height - this.plate.height) / 2;

    if (this.banner) put(this.banner, bannerPlace(block));
    put(this.plate, block, x, y - outwards * spare);
    this.markers.forEach((marker, index, { length }) => {
      if (this.onTray)
        put(
          marker,
          pointFrom(block, (6 + index * PITCH) / zoom - block.depth / 2, block.width / 2 - 4 / zoom),
        );
      else put(marker, block, x + (index - (length - 1) / 2) * PITCH, y + (outwards * this.plate.height) / 2);
    });
  }

  /** The marker at a point, which is in pixels from the table's corner. */
  markerAt(point: Point): Marker | undefined {
    return this.piece.markers[this.markers.findIndex((marker) => distance(marker, point) <= PITCH / 2)];
  }
}
