import { Container } from 'pixi.js';
import { wreckAtRest } from '@shared/scene/circus/art';
import { label } from '@shared/scene/circus/tags';
import { blot, group, polygon, type Shape } from '@shared/scene/shapes';
import type { Clock } from '../clock';
import { repaint } from '../paint';
import type { BakeSettings } from './racer-sprite';
import type { Wreck } from './types';
import type { TrackView } from './view';

/** The wrecks that the pack is coming up to, each at the far end of a reddened lane. They go by when the leg is run. */
export class WrecksAhead extends Container {
  private readonly lanes = this.addChild(new Container());
  private readonly heaps = this.addChild(new Container());
  private wrecks: readonly Wreck[] = [];
  /** From 0 while they lie ahead to 1 once they are left behind. */
  private passed = 1;
  private painted = '';

  constructor(private readonly clock: Clock) {
    super();
  }

  expect(wrecks: readonly Wreck[], ms: number): void {
    if (wrecks.length > 0) [this.wrecks, this.passed] = [wrecks, 0];
    else if (this.passed === 0) this.clock.tween(ms, (t) => (this.passed = t));
  }

  update(view: TrackView, { theme, resolution }: BakeSettings): void {
    this.visible = this.passed < 1;
    if (!this.visible) return;
    this.lanes.visible = this.passed === 0;
    this.heaps.x = -this.passed * (view.layout.width + 100);
    const { row, rows } = view.camera;
    const state = JSON.stringify([this.wrecks, view.layout, view.camera.bend, rows, resolution]);
    if (state === this.painted) return;
    this.painted = state;
    const [left, right] = [row - rows / 2, row + rows / 2];
    const warning = (lane: number): Shape =>
      polygon([...view.along(lane - 0.5, left, right, 16), ...view.along(lane + 0.5, right, left, 16)], {
        fill: '#c2352b',
        alpha: 0.2,
      });
    repaint(this.lanes, [...new Set(this.wrecks.map(({ lane }) => lane))].map(warning), 1);
    const heap = (wreck: Wreck): Shape =>
      group(
        [
          blot(0, 0, 62, 30, '#4a2c14', 0.45),
          group(wreckAtRest(theme, wreck, false), { x: 30 }),
          group(label('Wreck ahead', 'bad', 11).shapes, { y: 34 }),
        ],
        view.at({ row: right - 0.45, lane: wreck.lane }),
      );
    repaint(this.heaps, this.wrecks.map(heap), resolution);
  }
}
