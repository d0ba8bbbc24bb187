import { Container, Sprite } from 'pixi.js';
import type { Picture } from '@shared/scene/shapes';
import { hasBanner } from '@shared/scene/table/battle';
import { bannerPicture, platePicture } from '@shared/scene/table/insignia';
import { markerInWords, markerPicture } from '@shared/scene/table/markers';
import type { Piece } from '@shared/scene/table/piece';
import { troopEmblemInWords, troopEmblemOf, troopEmblemPicture } from '@shared/scene/table/troop-emblems';
import { spreadOf, type Block } from '@shared/space/block';
import { clamp, distance, pointFrom, type Point } from '@shared/space/pose';
import type { PixiStage } from '../stage';
import { EMBLEM, MARKER, trayLayout, type Labelled, type LabelPlace, type TraySpot } from './labels';

/** A troop emblem or a marker. One with no spot on the tray goes in a row beside it. */
interface Token {
  sprite: Sprite;
  words: string;
  width: number;
  spot: TraySpot | undefined;
}

/** A piece's banner, troop emblem, name and markers, which keep their size in pixels and stay upright. */
export class UnitLabel extends Container {
  /** The room that it needs beside the piece, with the name and without. */
  readonly size: Omit<Labelled, 'block'>;
  private readonly banner: { sprite: Sprite; spot: TraySpot } | null = null;
  private readonly plate: Sprite;
  private readonly tokens: Token[];

  /** It is laid out for `laidAt` pixels to the inch, and follows other zooms as nearly as it can. */
  constructor(
    { textures, resolution }: PixiStage,
    private readonly piece: Piece,
    private readonly laidAt: number,
  ) {
    super();
    const { name, livery, markers } = piece;
    const baked = (key: string, picture: () => Picture): Sprite =>
      this.addChild(new Sprite(textures.get(key, resolution, picture)));
    const span = clamp(Math.round(laidAt / 6) * 4, 12, 40);
    // On a lone figure or a counter, anything would hide it.
    const tray = hasBanner(piece) ? trayLayout(piece.width * laidAt, piece.depth * laidAt, span) : null;
    if (tray?.banner) {
      const key = `banner${livery.colour}${livery.emblem}`;
      const texture = textures.get(key, span * resolution, () => bannerPicture(livery));
      this.banner = { sprite: this.addChild(new Sprite({ texture, scale: span })), spot: tray.banner };
    }
    const [size, room] = laidAt < 22 ? [9.5, 58] : laidAt < 36 ? [11, 78] : [12.5, 130];
    this.plate = baked(`plate${name}${livery.colour}${size}`, () =>
      platePicture(name, livery.colour, size, room),
    );

    const emblem = troopEmblemOf(piece);
    this.tokens = [
      ...(emblem ? [emblem] : []).map((it) => ({
        sprite: baked(`${it.arm}${it.heavy}${livery.colour}`, () => troopEmblemPicture(it, livery.colour)),
        words: troopEmblemInWords(it),
        width: EMBLEM,
        spot: tray?.emblem,
      })),
      ...markers.map((marker, index) => ({
        sprite: baked(`${marker.kind}${marker.count}`, () => markerPicture(marker)),
        words: markerInWords(marker),
        width: MARKER,
        spot: tray?.markers[index],
      })),
    ];
    const beside = this.tokens.filter(({ spot }) => !spot).map(({ width }) => width);
    const bare = { width: beside.reduce((sum, width) => sum + width, 0), height: Math.max(0, ...beside) };
    const plate = name === '' ? { width: 0, height: 0 } : this.plate;
    this.size = { width: Math.max(plate.width, bare.width), height: plate.height + bare.height, bare };
  }

  /** `place` is from the piece to the middle of the label, in pixels at the zoom that it was laid out for. */
  follow(block: Block, place: LabelPlace, zoom: number): void {
    const put = (sprite: Sprite, { x, y }: Point, dx = 0, dy = 0): unknown =>
      sprite.position.set(Math.round(x * zoom + dx), Math.round(y * zoom + dy));
    const onTray = ({ ahead, right }: TraySpot): Point =>
      pointFrom(block, ahead / this.laidAt, right / this.laidAt);
    const spread = spreadOf(block);
    const stretched = (axis: 'x' | 'y'): number =>
      place[axis] + clamp(place[axis] / this.laidAt, -spread[axis], spread[axis]) * (zoom - this.laidAt);
    const [x, y] = [stretched('x'), stretched('y')];
    const outwards = y < 0 ? -1 : 1;
    const { bare } = this.size;

    if (this.banner) put(this.banner.sprite, onTray(this.banner.spot));
    this.plate.visible = place.named && this.piece.name !== '';
    put(this.plate, block, x, y + (outwards * bare.height) / 2);
    const rowY = y - (this.plate.visible ? (outwards * this.plate.height) / 2 : 0);
    let left = x - bare.width / 2;
    for (const { sprite, spot, width } of this.tokens) {
      if (spot) put(sprite, onTray(spot));
      else put(sprite, block, (left += width) - width / 2, rowY);
    }
  }

  /** What the emblem or the marker at a point means. The point is in pixels from the table's corner. */
  wordsAt(point: Point): string | undefined {
    return this.tokens.find(({ sprite, width }) => distance(sprite, point) <= width / 2)?.words;
  }
}
