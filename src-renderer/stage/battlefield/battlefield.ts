import { Container } from 'pixi.js';
import { type Picture, rect } from '@shared/scene/shapes';
import { tablePicture } from '@shared/scene/table/ground';
import { between, distance, type Bounds, type Point } from '@shared/space/pose';
import type { Table } from '@shared/space/terrain';
import { easeInOut, type Tween } from '../clock';
import { repaint } from '../paint';
import { PixiStage, type StageOptions } from '../stage';
import { Camera } from './camera';
import { DeadGround } from './dead-ground';
import { BattleEffectLayer } from './effects';
import { Floor } from './floor';
import { GroundLayer } from './ground';
import { MarkLayer, TONES } from './marks';
import { watchPointer } from './pointer';
import { TroopLayer } from './troops';
import type { AnimationStep, Fallen, DragHandle, PointerListeners, TableMark, Piece } from './types';

/** A point nearer than this many inches to the window's edge counts as out of view. */
const VIEW_MARGIN = 1.5;
/** How long the view must rest before things are baked afresh for it. */
const REST_MS = 140;
/** With more than this many under the pieces, the floor is slow to draw. */
const MANY_MARKS = 30;

/** A table as a board: it is handed pieces and marks, reports what the user does, and decides nothing. */
export class Battlefield {
  readonly camera: Camera;
  private readonly ground: GroundLayer;
  private readonly deadGround: DeadGround;
  private readonly floor: Floor;
  private readonly troops: TroopLayer;
  private readonly marks: MarkLayer;
  private readonly effects: BattleEffectLayer;
  private readonly band = new Container();
  private moving: Tween | null = null;
  private gliding: Tween | null = null;
  private rested: readonly Piece[] | null = null;
  private drawnZoom = 0;
  private resting: ReturnType<typeof setTimeout> | undefined;

  static async create(
    host: HTMLElement,
    table: Table,
    intents: PointerListeners,
    options?: StageOptions,
    picture: Picture = tablePicture(table),
  ): Promise<Battlefield> {
    return new Battlefield(await PixiStage.create(host, options), table, intents, picture);
  }

  private constructor(
    readonly stage: PixiStage,
    table: Table,
    private readonly intents: PointerListeners,
    picture: Picture,
  ) {
    const camera = (this.camera = new Camera(picture.bounds));
    const troops = (this.troops = new TroopLayer(stage, camera));
    const marks = (this.marks = new MarkLayer(stage, camera, troops));
    this.ground = new GroundLayer(stage, camera, picture);
    this.effects = new BattleEffectLayer(stage, camera, troops);
    this.deadGround = new DeadGround(table);
    this.floor = new Floor(stage, camera, [this.ground, troops.fallen, this.deadGround, marks.under]);
    stage.root.addChild(this.floor, troops.bodies, marks.rings);
    stage.root.addChild(troops.tags, marks.over, this.effects, this.band);

    stage.onResize = () => {
      camera.resize(stage.width, stage.height);
      this.drawnZoom = 0;
      this.moved();
    };
    stage.onFrame = () => marks.draw(this.floor.isHeld);
    stage.onResize();
    this.sharpen();
    const surface = {
      camera,
      pieces: () => troops.pieces,
      gripAt: (point: Point) => this.gripAt(point),
      pieceAt: (point: Point) => troops.under(point)?.id ?? null,
      showBox: (bounds: Bounds | null) => this.showBox(bounds),
      moved: () => this.moved(),
    };
    watchPointer(stage.surface, stage.signal, surface, intents);
  }

  /** Shows the pieces at once. Any animation ends, and its promise resolves. */
  show(pieces: readonly Piece[]): void {
    if (this.destroyed) return;
    this.stage.clock.finishAll();
    this.rest(pieces);
  }

  /** Changes the pieces at once, and leaves dice and captions to fade in their own time. */
  rest(pieces: readonly Piece[]): void {
    if (pieces === this.rested) return;
    void this.play({ pieces, routes: {}, effects: [], ms: 0 });
    this.rested = pieces;
  }

  play({ pieces, effects, ms, ...change }: AnimationStep): Promise<void> {
    if (this.destroyed) return Promise.resolve();
    this.moving?.finish();
    this.rested = null;
    this.troops.change(pieces, change);
    this.marks.change();
    for (const effect of effects) this.effects.play(effect, ms);
    this.moving = this.stage.clock.tween(ms, (progress) => this.troops.advance(progress));
    return this.moving.done;
  }

  /** Lays other terrain on a table of the same size. */
  replaceTerrain(table: Table): void {
    this.replaceGround(tablePicture(table));
  }

  /** Draws the table in another way, within the same bounds. */
  replaceGround(picture: Picture): void {
    if (this.destroyed) return;
    this.releaseFloor();
    this.ground.replace(picture);
  }

  mark(marks: readonly TableMark[]): void {
    if (this.destroyed) return;
    this.releaseFloor();
    this.marks.change(marks);
    this.deadGround.leave(marks.find((mark) => mark.kind === 'dead-ground')?.seen ?? null);
    this.stage.invalidate();
  }

  showFallen(fallen: readonly Fallen[]): void {
    if (this.destroyed) return;
    this.releaseFloor();
    this.troops.showFallen(fallen);
    this.stage.invalidate();
  }

  /** What the emblem or the marker at a point means. */
  wordsUnder(point: Point): string | undefined {
    return this.troops.wordsUnder(point);
  }

  /** Changes the view by hand: `steer((camera) => camera.fit())`. */
  steer(change: (camera: Camera) => void): void {
    this.gliding?.finish();
    change(this.camera);
    this.moved();
  }

  /** Brings a point of the table into view, if it is out of it. */
  reveal(point: Point, ms: number): void {
    const { camera } = this;
    const { x, y, width, height } = camera.seen;
    const from = { x: x + width / 2, y: y + height / 2 };
    const inView =
      Math.abs(point.x - from.x) < width / 2 - VIEW_MARGIN &&
      Math.abs(point.y - from.y) < height / 2 - VIEW_MARGIN;
    if (this.destroyed || inView || camera.zoom <= camera.widest || distance(from, point) === 0) return;
    this.gliding?.finish();
    this.gliding = this.stage.clock.tween(ms, (progress) => {
      camera.look(between(from, point, easeInOut(progress)), camera.middle, camera.zoom);
      this.moved();
    });
  }

  destroy(): void {
    clearTimeout(this.resting);
    this.stage.destroy();
  }

  private get destroyed(): boolean {
    return this.stage.signal.aborted;
  }

  private gripAt(at: Point): DragHandle | null {
    const turned = this.marks.handleUnder(at);
    if (turned !== undefined) return { piece: turned, by: 'handle', at };
    const piece = this.troops.under(at);
    return piece ? { piece: piece.id, by: 'body', at } : null;
  }

  private showBox(bounds: Bounds | null): void {
    const { zoom } = this.camera;
    const styles = [{ fill: TONES.chosen, alpha: 0.15 }, { stroke: TONES.chosen }];
    const shapes = bounds
      ? styles.map((style) =>
          rect(bounds.x * zoom, bounds.y * zoom, bounds.width * zoom, bounds.height * zoom, style),
        )
      : [];
    repaint(this.band, shapes, 1);
    this.stage.invalidate();
  }

  /** A pan only shifts what is drawn. A zoom also moves whatever measures in pixels. */
  private moved(): void {
    if (this.destroyed) return;
    const { x, y, zoom } = this.camera;
    this.stage.root.position.set(Math.round(x), Math.round(y));
    if (zoom !== this.drawnZoom) {
      this.drawnZoom = zoom;
      for (const layer of [this.ground, this.deadGround, this.troops.fallen, this.troops.bodies])
        layer.scale.set(zoom);
      this.marks.change();
    }
    // From the second move on, since a single step is drawn sooner without a copy.
    if (this.resting !== undefined && this.floor.mayHold && this.isFloorSlow) {
      this.marks.draw();
      this.ground.showWhole();
      this.floor.hold();
    }
    this.floor.follow();
    this.ground.follow();
    this.troops.follow();
    clearTimeout(this.resting);
    this.resting = setTimeout(() => this.sharpen(), REST_MS);
    this.stage.invalidate();
    this.intents.onView();
  }

  private get isFloorSlow(): boolean {
    return this.deadGround.children.length > 0 || this.marks.under.children.length > MANY_MARKS;
  }

  private releaseFloor(): void {
    if (!this.floor.isHeld) return;
    this.floor.release();
    this.marks.change();
  }

  private sharpen(): void {
    clearTimeout(this.resting);
    this.resting = undefined;
    this.releaseFloor();
    this.ground.sharpen();
    this.troops.sharpen();
    this.marks.change();
    this.stage.invalidate();
  }
}
