import { Container } from 'pixi.js';
import type { PixiStage } from '../stage';
import { Callouts } from './callouts';
import { ChoiceMarks } from './choice-marks';
import { Dust } from './dust';
import { RaceEffectLayer } from './effects';
import { RacerSprite, type BakeSettings } from './racer-sprite';
import { TrackScenery, type Landmarks } from './scenery';
import { TrackSpeed } from './track-speed';
import type { Going, Pack, Theme } from './types';
import { layOut, TrackView, type CameraPosition } from './view';
import { WrecksAhead } from './wrecks-ahead';

const OPENING: CameraPosition = { row: 0, rows: 6, bend: 0 };

/** Everything on the table and its order from bottom to top. It draws how things stand, and moves nothing. */
export class RaceScene {
  readonly pace = new TrackSpeed();
  readonly offer = new ChoiceMarks();
  readonly effects: RaceEffectLayer;
  readonly notices: Callouts;
  readonly wrecks: WrecksAhead;
  readonly pieces = new Map<string, RacerSprite>();
  readonly landmarks: Landmarks = { gates: null, finish: null, leavingTurn: false, lapsRun: 0 };
  view: TrackView;

  private bakeSettings: BakeSettings;
  /** Baked when first drawn, by when the number of lanes is known. */
  private scenery: TrackScenery | null = null;
  private dust = new Dust();
  private readonly floor = new Container();
  private readonly air = new Container();
  private readonly vehicles = new Container();
  private readonly tags = new Container();

  constructor(
    private readonly stage: PixiStage,
    private readonly theme: Theme,
    private readonly going?: Going,
  ) {
    this.view = new TrackView(layOut(stage.width, stage.height, 5), OPENING);
    this.bakeSettings = this.fitBakeSettings();
    this.effects = new RaceEffectLayer(stage.clock, () => this.bakeSettings);
    this.notices = new Callouts(stage.clock, () => this.bakeSettings);
    this.wrecks = new WrecksAhead(stage.clock);
    this.air.addChild(this.effects.low, this.dust);
    const { squares, halo, labels } = this.offer;
    stage.root.addChild(
      this.floor,
      this.wrecks,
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

  look(camera: CameraPosition): void {
    const now = this.view.camera;
    if (camera.row === now.row && camera.rows === now.rows && camera.bend === now.bend) return;
    this.view = new TrackView(this.view.layout, camera);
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
    this.view = new TrackView(layOut(stage.width, stage.height, lanes), this.view.camera);
    this.bakeSettings = this.fitBakeSettings();
  }

  /** Gives every racer a piece, and takes away any piece that has no racer. */
  enter({ racers, lanes, wrecks = [] }: Pack, ms: number): void {
    if (lanes !== this.view.layout.lanes) this.layOut(lanes);
    this.wrecks.expect(wrecks, ms);
    for (const [id, piece] of this.pieces) {
      if (racers.some((racer) => racer.id === id)) continue;
      this.stage.clock.finishAll();
      piece.destroy();
      this.pieces.delete(id);
    }
    racers.forEach((racer, i) => {
      const piece = this.pieces.get(racer.id) ?? new RacerSprite(racer, i);
      piece.racer = { ...racer };
      this.pieces.set(racer.id, piece);
      this.vehicles.addChild(piece.vehicle);
      this.tags.addChild(piece.tag);
    });
  }

  draw(): void {
    const { view, pace, bakeSettings } = this;
    const pieces = [...this.pieces.values()];
    this.stage.root.scale.set(view.layout.zoom);
    this.scenery ??= this.floor.addChild(
      new TrackScenery(this.theme, view.layout, bakeSettings.textures, bakeSettings.resolution, this.going),
    );
    this.scenery.update(view, pace, this.landmarks);
    this.wrecks.update(view, bakeSettings);
    const taken = [
      ...pieces.filter(({ gone }) => !gone).map(({ racer }) => racer),
      ...this.offer.marks,
      // Where a mark's label is likeliest to go.
      ...this.offer.marks.map(({ row, lane }) => ({ row: row - 1, lane })),
    ];
    for (const piece of pieces) piece.update(view, pace, bakeSettings, taken);
    this.dust.update(pieces, pace, bakeSettings);
    this.offer.update(view, pieces, bakeSettings.resolution);
    this.notices.follow(view.layout.width);
  }

  private fitBakeSettings(): BakeSettings {
    const { layout } = this.view;
    return {
      theme: this.theme,
      textures: this.stage.textures,
      resolution: this.stage.resolution * layout.zoom,
      vehicleScale: new TrackView(layout, OPENING).vehicleScale,
    };
  }
}
