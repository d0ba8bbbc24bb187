import { Container, Sprite, type Texture } from 'pixi.js';
import { distanceTo } from '@shared/field/block';
import { between, clamp, distance, pointFrom, turnBetween, type Point, type Pose } from '@shared/field/pose';
import { bannerPlace } from '@shared/scene/table/battle';
import { bannerPicture, markerPicture, platePicture } from '@shared/scene/table/insignia';
import { fallenPicture, regimentKey, regimentPicture } from '@shared/scene/table/regiment';
import { wear } from '../bake';
import { easeInOut, lerp } from '../clock';
import { empty } from '../paint';
import type { Stage } from '../stage';
import type { Camera } from './camera';
import { placeLabels } from './labels';
import type { Beat, Fallen, Piece } from './types';

/** A turn of this many degrees takes as long as an inch of marching. */
const DEGREES_AN_INCH = 40;

/** The pose at some share of the way along a route. */
export function poseAlong(route: readonly [Pose, ...Pose[]], share: number): Pose {
  const legs = route.slice(1).map((to, index) => {
    const from = route[index] ?? to;
    const turn = turnBetween(from.facing, to.facing);
    return { from, to, turn, length: distance(from, to) + Math.abs(turn) / DEGREES_AN_INCH };
  });
  let left = share * legs.reduce((sum, { length }) => sum + length, 0);
  for (const { from, to, turn, length } of legs) {
    if (left < length)
      return { ...between(from, to, left / length), facing: from.facing + (turn * left) / length };
    left -= length;
  }
  return route.at(-1) ?? route[0];
}

interface Standing {
  piece: Piece;
  body: Sprite;
  /** The regiment as it was, fading away to show the stands that it has lost. */
  former: Sprite | null;
  banner: Sprite;
  plate: Sprite;
  markers: Sprite[];
  route: [Pose, ...Pose[]];
  plateFrom: Point;
  plateTo: Point;
  fade: 'in' | 'out' | null;
}

/** The regiments, each one baked sprite, with their banners, names and markers. */
export class Troops {
  /** These two measure in inches, and `tags` in pixels. */
  readonly fallen = new Container();
  readonly bodies = new Container();
  readonly tags = new Container();
  pieces: readonly Piece[] = [];
  private standing: Standing[] = [];
  private casualties: readonly Fallen[] = [];
  private plates = new Map<string, Point>();
  private beat: Pick<Beat, 'routes'> & { before: readonly Piece[] } = { routes: {}, before: [] };
  private progress = 1;

  constructor(
    private readonly stage: Stage,
    private readonly camera: Camera,
  ) {}

  /** In doublings, so that zooming bakes a regiment only a few times. */
  private get detail(): number {
    return 2 ** Math.ceil(Math.log2(this.camera.zoom * this.stage.resolution));
  }

  find(id: string): Piece | undefined {
    return this.pieces.find((piece) => piece.id === id);
  }

  /** The piece at a point, or one within a few pixels of it. */
  under(point: Point): Piece | undefined {
    return this.pieces
      .filter((piece) => distanceTo(piece, point) * this.camera.zoom < 4)
      .sort((a, b) => distanceTo(a, point) - distanceTo(b, point))[0];
  }

  textureOf(piece: Piece): Texture {
    return this.stage.textures.get(regimentKey(piece), this.detail, () => regimentPicture(piece));
  }

  /** Begins a change to these pieces, which `advance` carries through. */
  change(pieces: readonly Piece[], routes: Beat['routes']): void {
    this.beat = { routes, before: this.pieces };
    this.pieces = pieces;
    this.progress = 0;
    this.dress();
  }

  strew(casualties: readonly Fallen[]): void {
    this.casualties = casualties;
    empty(this.fallen);
    for (const { x, y, facing, colour } of casualties) {
      const texture = this.stage.textures.get(`fallen${colour}`, this.detail, () => fallenPicture(colour));
      this.fallen.addChild(new Sprite({ texture, x, y, angle: facing }));
    }
  }

  rezoom(): void {
    this.plates.clear();
    this.strew(this.casualties);
    this.dress();
  }

  advance(progress: number): void {
    this.progress = progress;
    const { zoom } = this.camera;
    const eased = easeInOut(progress);
    const put = (sprite: Sprite, { x, y }: Point, dx = 0, dy = 0): unknown =>
      sprite.position.set(Math.round(x * zoom + dx), Math.round(y * zoom + dy));
    for (const { piece, body, former, banner, plate, markers, route, plateFrom, plateTo, fade } of this
      .standing) {
      const block = { ...piece, ...poseAlong(route, eased) };
      for (const sprite of former ? [body, former] : [body]) {
        sprite.position.set(block.x, block.y);
        sprite.angle = block.facing;
      }
      put(banner, bannerPlace(block));
      put(plate, block, lerp(plateFrom.x, plateTo.x, eased), lerp(plateFrom.y, plateTo.y, eased));
      markers.forEach((marker, index) =>
        put(marker, pointFrom(block, (5 + index * 13) / zoom - piece.depth / 2, piece.width / 2 - 4 / zoom)),
      );
      const alpha = fade === 'in' ? eased : fade === 'out' ? 1 - eased : 1;
      for (const sprite of [body, banner, plate, ...markers]) sprite.alpha = alpha;
      if (former) former.alpha = 1 - eased;
    }
  }

  private dress(): void {
    empty(this.bodies);
    empty(this.tags);
    const { before, routes } = this.beat;
    const leaving = this.progress < 1 ? before.filter(({ id }) => !this.find(id)) : [];
    this.standing = [...this.pieces, ...leaving].map((piece) => {
      const was = before.find(({ id }) => id === piece.id);
      const gone = leaving.includes(piece);
      const thinned = was && was.stands !== piece.stands && this.progress < 1;
      return {
        piece,
        body: this.bodies.addChild(new Sprite(this.textureOf(piece))),
        former: thinned ? this.bodies.addChild(new Sprite(this.textureOf(was))) : null,
        ...this.tagsFor(piece),
        route: [was ?? piece, ...(routes[piece.id] ?? []), ...(gone ? [] : [piece])],
        plateFrom: { x: 0, y: 0 },
        plateTo: { x: 0, y: 0 },
        fade: gone ? 'out' : was ? null : 'in',
      };
    });
    const offsets = placeLabels(
      this.standing.map(({ piece, plate }) => ({ block: piece, width: plate.width, height: plate.height })),
      this.camera.table,
      this.camera.zoom,
    );
    this.standing.forEach((it, index) => {
      it.plateTo = offsets[index] ?? it.plateTo;
      it.plateFrom = this.plates.get(it.piece.id) ?? it.plateTo;
      this.plates.set(it.piece.id, it.plateTo);
    });
    for (const { banner } of this.standing) this.tags.addChild(banner);
    for (const { plate, markers } of this.standing) this.tags.addChild(plate, ...markers);
    this.advance(this.progress);
  }

  private tagsFor({ name, livery, markers }: Piece): Pick<Standing, 'banner' | 'plate' | 'markers'> {
    const { textures, resolution } = this.stage;
    const { zoom } = this.camera;
    const [size, room] = zoom < 22 ? [9.5, 58] : zoom < 36 ? [11, 78] : [12.5, 130];
    const plate = new Sprite(
      textures.get(`plate${name}${livery.colour}${size}`, resolution, () =>
        platePicture(name, livery.colour, size, room),
      ),
    );
    const banner = new Sprite();
    const span = clamp(Math.round(zoom / 6) * 4, 14, 40);
    wear(
      banner,
      textures.get(`banner${livery.colour}${livery.emblem}`, span * resolution, () => bannerPicture(livery)),
    );
    banner.scale.set(span);
    return {
      banner,
      plate,
      markers: markers.map(
        (marker) => new Sprite(textures.get(marker, resolution, () => markerPicture(marker))),
      ),
    };
  }
}
