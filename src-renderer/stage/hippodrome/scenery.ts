import { Container, type Sprite } from 'pixi.js';
import { ART, finishLine } from '@shared/scene/circus/art';
import { box, line, path, type Shape } from '@shared/scene/shapes';
import { bakedSprite, type TextureCache } from '../bake';
import { empty, repaint } from '../paint';
import { Spina } from './spina';
import { Track } from './track';
import type { TrackSpeed } from './track-speed';
import type { Going, Theme } from './types';
import type { Layout, TrackView } from './view';

export interface Landmarks {
  /** Where the gates stood, as a share of the view's width, and how far the track had gone by then. */
  gates: { across: number; travelled: number } | null;
  /** The winner's row. */
  finish: number | null;
  leavingTurn: boolean;
  lapsRun: number;
}

function grid(view: TrackView, stroke: string): Shape[] {
  const { lanes } = view.layout;
  const { row, rows, bend } = view.camera;
  const [left, right] = [row - rows / 2, row + rows / 2];
  const lines = Array.from({ length: lanes + 1 }, (_, lane) =>
    view.along(lane + 0.5, left, right, bend > 0 ? 16 : 1),
  );
  for (let edge = Math.ceil(left - 0.5) + 0.5; edge < right; edge++) {
    lines.push([0.5, lanes + 0.5].map((lane) => view.at({ row: edge, lane })));
  }
  return lines.map((points) => line(points, { stroke, alpha: 0.16, flatEnds: true }));
}

/** All that lies under the racers. It is baked for one layout, and made afresh for another. */
export class TrackScenery extends Container {
  private readonly track: Track;
  private readonly spina: Spina;
  private readonly grid = new Container();
  private readonly gates: Sprite;
  private readonly finish: Sprite;
  private gridView: TrackView | null = null;

  constructor(
    private readonly theme: Theme,
    layout: Layout,
    textures: TextureCache,
    resolution: number,
    going?: Going,
  ) {
    super();
    const depth = layout.bottom - layout.top;
    const chalk = path(`M${layout.width / 6 + 6} 0v${depth}`, {
      stroke: '#fffaf0',
      strokeWidth: 4,
      alpha: 0.85,
      flatEnds: true,
    });
    const stalls = [chalk, ...ART[theme].gates(layout.lanes, depth / layout.lanes)];
    this.track = new Track(theme, layout, resolution, going);
    this.spina = new Spina(theme, layout, textures, resolution);
    this.gates = bakedSprite(
      { shapes: stalls, bounds: box(-180, -12, layout.width / 6 + 190, depth + 28) },
      resolution,
    );
    this.finish = bakedSprite(finishLine(theme, depth + 6), resolution);
    this.addChild(this.track, this.grid, this.finish, this.spina, this.gates);
  }

  update(view: TrackView, pace: TrackSpeed, { gates, finish, leavingTurn, lapsRun }: Landmarks): void {
    const { top } = view.layout;
    this.track.update(view, pace.travelled);
    this.spina.count(lapsRun);
    this.spina.update(view, pace.travelled, leavingTurn);
    if (view !== this.gridView) repaint(this.grid, grid(view, ART[this.theme].ground.rut), 1);
    this.gridView = view;

    if (gates)
      this.gates.position.set(gates.across * view.layout.width - (pace.travelled - gates.travelled), top);
    this.gates.visible = gates !== null && this.gates.x > -this.gates.width;
    if (finish !== null)
      this.finish.position.set(view.at({ row: finish + 0.12, lane: 1 }).x + (pace.runIn ?? 0), top - 6);
    this.finish.visible = finish !== null;
  }

  override destroy(): void {
    empty(this);
    super.destroy();
  }
}
