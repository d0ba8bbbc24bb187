import { Container, Sprite, type Texture } from 'pixi.js';
import { headcountOf, pieceAmong, type Piece } from '@shared/scene/table/piece';
import { fallenPicture, regimentKey } from '@shared/scene/table/regiment';
import { distanceTo, radiusOf, type Block } from '@shared/space/block';
import { between, type Point, type Pose } from '@shared/space/pose';
import { flattened } from '../bake';
import { easeInOut } from '../clock';
import { empty } from '../paint';
import type { PixiStage } from '../stage';
import type { Camera } from './camera';
import { placeLabels, roomOf, type LabelPlace } from './labels';
import { RegimentTextures } from './regiment-textures';
import { poseAlong } from './route';
import type { AnimationStep, Fallen } from './types';
import { UnitLabel } from './unit-label';

/** Pixels beyond the window within which a piece's name or spears might still show. */
const FRINGE = 140;
/** How much larger a flyer looks at the top of its hop. */
const SOAR = 0.55;

interface Standing {
  piece: Piece;
  body: Sprite;
  /** The regiment as it was, fading away to show what it has lost. */
  former: Sprite | null;
  /** Left on the ground by a flyer. */
  shadow: Sprite | null;
  /** Stands in for the body while the table is panned. */
  flat: Sprite | null;
  tag: UnitLabel;
  route: [Pose, ...Pose[]];
  tagFrom: Point;
  tagTo: LabelPlace;
  fade: 'in' | 'out' | null;
}

type Change = Pick<AnimationStep, 'routes' | 'flying'>;

/** The regiments, each one baked sprite, with their banners, names and markers. */
export class TroopLayer {
  /** These two measure in inches, and `tags` in pixels. */
  readonly fallen = new Container();
  readonly bodies = new Container();
  readonly tags = new Container();
  pieces: readonly Piece[] = [];
  private readonly textures = new RegimentTextures();
  private standing: Standing[] = [];
  private casualties: readonly Fallen[] = [];
  private offsets = new Map<string, Point>();
  private beat: Change & { before: readonly Piece[] } = { routes: {}, before: [] };
  private progress = 1;
  private dressedFor = 0;

  constructor(
    private readonly stage: PixiStage,
    private readonly camera: Camera,
  ) {
    stage.signal.addEventListener('abort', () => queueMicrotask(() => this.textures.prune(new Set(), 0)));
  }

  /** The piece that a unit is, or is attached to. */
  find(id: string): Piece | undefined {
    return pieceAmong(this.pieces, id);
  }

  /** The same, or as it was before the change, since a blow is still shown on a unit that it destroys. */
  findStruck(id: string): Piece | undefined {
    return this.find(id) ?? pieceAmong(this.beat.before, id);
  }

  /** The piece at a point, or one within a few pixels of it. */
  under(point: Point): Piece | undefined {
    return this.pieces
      .filter((piece) => distanceTo(piece, point) * this.camera.zoom < 4)
      .sort((a, b) => distanceTo(a, point) - distanceTo(b, point))[0];
  }

  wordsUnder({ x, y }: Point): string | undefined {
    const { zoom } = this.camera;
    return this.standing.map(({ tag }) => tag.wordsAt({ x: x * zoom, y: y * zoom })).find(Boolean);
  }

  /** The ground that a piece's label covers. */
  labelOf(piece: Piece): Block {
    const label = this.standing.find((it) => it.piece.id === piece.id);
    if (!label) return piece;
    const { tag, tagTo } = label;
    return roomOf(piece, tagTo, tagTo.named ? tag.size : tag.size.bare, this.dressedFor);
  }

  /** Only what is in view is baked for a close-up. */
  textureOf(piece: Piece): Texture {
    const { zoom, widest } = this.camera;
    return this.textures.get(piece, this.detailAt(this.isInView(piece, piece) ? zoom : widest));
  }

  /** Begins a change to these pieces, which `advance` carries through. */
  change(pieces: readonly Piece[], change: Change): void {
    this.beat = { ...change, before: this.pieces };
    this.pieces = pieces;
    this.progress = 0;
    this.dress();
  }

  showFallen(casualties: readonly Fallen[]): void {
    this.casualties = casualties;
    empty(this.fallen);
    const detail = this.detailAt(this.camera.zoom);
    for (const { x, y, facing, colour, remains } of casualties) {
      const texture = this.stage.textures.get(`${remains}${colour}`, detail, () =>
        fallenPicture(colour, remains),
      );
      this.fallen.addChild(new Sprite({ texture, x, y, angle: facing }));
    }
  }

  /** While the view moves, the sprites that there are go with it. */
  follow(): void {
    this.advance(this.progress);
    const { zoom } = this.camera;
    const panning = this.progress === 1 && zoom === this.dressedFor;
    for (const it of this.standing) {
      const flat = panning && it.body.visible && it.fade !== 'out';
      if (flat) it.flat ??= this.bodies.addChild(flattened(it.body, zoom * this.stage.resolution));
      if (it.flat) it.flat.visible = flat;
      it.body.visible &&= !flat;
    }
  }

  /** Once it rests, they are baked and laid out for it. */
  sharpen(): void {
    this.offsets.clear();
    this.showFallen(this.casualties);
    this.dress();
  }

  advance(progress: number): void {
    this.progress = progress;
    const eased = easeInOut(progress);
    for (const { piece, body, former, shadow, tag, route, tagFrom, tagTo, fade } of this.standing) {
      const { x, y, facing } = progress === 1 ? piece : poseAlong(route, eased);
      const height = shadow ? Math.sin(eased * Math.PI) : 0;
      const visible = this.isInView({ x, y }, piece);
      for (const sprite of [body, former, shadow]) {
        if (!sprite) continue;
        sprite.visible = visible;
        sprite.angle = facing;
        sprite.position.set(x, sprite === shadow ? y : y - height * 1.5);
      }
      tag.visible = visible;
      if (visible)
        tag.follow(
          { x, y, facing, width: piece.width, depth: piece.depth },
          { ...between(tagFrom, tagTo, eased), named: tagTo.named },
          this.camera.zoom,
        );
      body.alpha = tag.alpha = fade === 'in' ? eased : fade === 'out' ? 1 - eased : 1;
      body.scale.set(1 + SOAR * height);
      if (former) former.alpha = 1 - eased;
      if (shadow) shadow.alpha = 0.35 * height;
    }
  }

  /** In doublings, so that zooming bakes a regiment only a few times. */
  private detailAt(zoom: number): number {
    return 2 ** Math.ceil(Math.log2(zoom * this.stage.resolution) - 0.05);
  }

  private isInView({ x, y }: Point, piece: Piece): boolean {
    const { seen, zoom } = this.camera;
    const reach = radiusOf(piece) + FRINGE / zoom;
    return (
      x > seen.x - reach &&
      x < seen.x + seen.width + reach &&
      y > seen.y - reach &&
      y < seen.y + seen.height + reach
    );
  }

  private stand(piece: Piece, gone: boolean): Standing {
    const { before, routes, flying = [] } = this.beat;
    const was = before.find(({ id }) => id === piece.id);
    const moving = was !== undefined && this.progress < 1;
    const changed = moving && regimentKey(was) !== regimentKey(piece);
    const texture = this.textureOf(piece);
    return {
      piece,
      shadow: moving && flying.includes(piece.id) ? new Sprite({ texture, tint: '#000000' }) : null,
      body: new Sprite(texture),
      former: changed && headcountOf(was) >= headcountOf(piece) ? new Sprite(this.textureOf(was)) : null,
      flat: null,
      tag: new UnitLabel(this.stage, piece, this.camera.zoom),
      route: [was ?? piece, ...(routes[piece.id] ?? []), ...(gone ? [] : [piece])],
      tagFrom: { x: 0, y: 0 },
      tagTo: { x: 0, y: 0, named: false },
      fade: gone ? 'out' : was ? null : 'in',
    };
  }

  private dress(): void {
    this.dressedFor = this.camera.zoom;
    empty(this.bodies);
    empty(this.tags);
    const isGone = ({ id }: Piece): boolean => !this.pieces.some((piece) => piece.id === id);
    const leaving = this.progress < 1 ? this.beat.before.filter(isGone) : [];
    // Flyers come last, so that they pass over the rest.
    this.standing = [...this.pieces, ...leaving]
      .map((piece) => this.stand(piece, leaving.includes(piece)))
      .sort((a, b) => Number(a.shadow !== null) - Number(b.shadow !== null));
    const labelled = this.standing.map(({ piece, tag }) => ({ block: piece, ...tag.size }));
    const offsets = placeLabels(labelled, this.camera.table, this.camera.zoom);
    const worn = new Set<Texture>();
    this.standing.forEach((it, index) => {
      it.tagTo = offsets[index] ?? it.tagTo;
      it.tagFrom = this.offsets.get(it.piece.id) ?? it.tagTo;
      this.offsets.set(it.piece.id, it.tagTo);
      for (const sprite of [it.shadow, it.body, it.former])
        if (sprite) worn.add(this.bodies.addChild(sprite).texture);
      this.tags.addChild(it.tag);
    });
    this.textures.prune(worn);
    this.advance(this.progress);
  }
}
