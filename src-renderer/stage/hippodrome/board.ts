import { Container } from 'pixi.js';
import type { Stage } from '../stage';
import { ChoiceMarks } from './choice-marks';
import { Dust } from './dust';
import { Effects } from './effects';
import { Notices } from './notices';
import { Pace } from './pace';
import { Piece, type BakeSettings } from './piece';
import { Scenery, type Landmarks } from './scenery';
import type { Pack, Theme } from './types';
import { layOut, View, type Camera } from './view';

const OPENING: Camera = { row: 0, rows: 6, bend: 0 };

/** Everything on the table and its order from bottom to top. It draws how things stand, and moves nothing. */
export class Board {
  readonly pace = new Pace();
  readonly offer = new ChoiceMarks();
  readonly effects: Effects;
  readonly notices: Notices;
  readonly pieces = new Map<string, Piece>();
  readonly landmarks: Landmarks = { gates: null, finish: null, leavingTurn: false, lapsRun: 0 };
  view: View;

  private studio: BakeSettings;
  /** Baked when first drawn, by when the number of lanes is known. */
  private scenery: Scenery | null = null;
  private dust = new Dust();
  private readonly floor = new Container();
  private readonly air = new Container();
  private readonly vehicles = new Container();
  private readonly tags = new Container();

  constructor(
    private readonly stage: Stage,
    private readonly theme: Theme,
  ) {
    this.view = new View(layOut(stage.width, stage.height, 5), OPENING);
    this.studio = this.fitStudio();
    this.effects = new Effects(stage.clock, () => this.studio);
    this.notices = new Notices(stage.clock, () => this.studio);
    this.air.addChild(this.effects.low, this.dust);
    const { squares, halo, labels } = this.offer;
    stage.root.addChild(
      this.floor,
      squares,
      halo,
      this.air,
      this.vehicles,
      this.tags,
      this.effects,
      this.notices,
      labels,
    );
  }

  look(camera: Camera): void {
    const now = this.view.camera;
    if (camera.row === now.row && camera.rows === now.rows && camera.bend === now.bend) return;
    this.view = new View(this.view.layout, camera);
  }

  /** Starts again for a new size or number of lanes. Whatever was moving jumps to its end. */
  layOut(lanes = this.view.layout.lanes): void {
    const { stage } = this;
    stage.clock.finishAll();
    this.scenery?.destroy();
    this.scenery = null;
    this.dust.destroy({ children: true });
    this.dust = this.air.addChild(new Dust());
    stage.textures.clear();
    this.view = new View(layOut(stage.width, stage.height, lanes), this.view.camera);
    this.studio = this.fitStudio();
  }

  /** Gives every racer a piece, and takes away any piece that has no racer. */
  enter({ racers, lanes }: Pack): void {
    if (lanes !== this.view.layout.lanes) this.layOut(lanes);
    for (const [id, piece] of this.pieces) {
      if (racers.some((racer) => racer.id === id)) continue;
      this.stage.clock.finishAll();
      piece.destroy();
      this.pieces.delete(id);
    }
    racers.forEach((racer, i) => {
      const piece = this.pieces.get(racer.id) ?? new Piece(racer, i);
      piece.racer = { ...racer };
      this.pieces.set(racer.id, piece);
      this.vehicles.addChild(piece.vehicle);
      this.tags.addChild(piece.tag);
    });
  }

  draw(): void {
    const { view, pace, studio } = this;
    const pieces = [...this.pieces.values()];
    this.stage.root.scale.set(view.layout.zoom);
    this.scenery ??= this.floor.addChild(
      new Scenery(this.theme, view.layout, studio.textures, studio.resolution),
    );
    this.scenery.update(view, pace, this.landmarks);
    const taken = [
      ...pieces.filter(({ gone }) => !gone).map(({ racer }) => racer),
      ...this.offer.marks,
      // Where a mark's label is likeliest to go.
      ...this.offer.marks.map(({ row, lane }) => ({ row: row - 1, lane })),
    ];
    for (const piece of pieces) piece.update(view, pace, studio, taken);
    this.dust.update(pieces, pace, studio);
    this.offer.update(view, pieces, studio.resolution);
    this.notices.follow(view.layout.width);
  }

  private fitStudio(): BakeSettings {
    const { layout } = this.view;
    return {
      theme: this.theme,
      textures: this.stage.textures,
      resolution: this.stage.resolution * layout.zoom,
      vehicleScale: new View(layout, OPENING).vehicleScale,
    };
  }
}
