import type { Point } from '@shared/space/pose';
import type { Tween } from '../clock';
import { PixiStage } from '../stage';
import { FollowingCamera } from './following-camera';
import { move } from './move';
import { RaceScene } from './race-scene';
import { BREAK } from './routes';
import { distanceIn } from './track-speed';
import type { RaceEffect, HippodromeOptions, SquareMark, Pack } from './types';
import { framePack, TrackView } from './view';

/** A race as a board: it is handed the pack and the choices, reports what is clicked, and decides nothing. */
export class Hippodrome {
  private readonly board: RaceScene;
  private readonly follower: FollowingCamera;
  private pack: Pack | null = null;
  private moving: Tween | null = null;
  private running = false;

  static async create(host: HTMLElement, options: HippodromeOptions): Promise<Hippodrome> {
    return new Hippodrome(await PixiStage.create(host, options), options);
  }

  private constructor(
    readonly stage: PixiStage,
    private readonly options: HippodromeOptions,
  ) {
    this.board = new RaceScene(stage, options.theme, options.going);
    this.follower = new FollowingCamera(this.board, stage.clock);
    stage.onResize = () => this.board.layOut();
    stage.onFrame = () => this.board.draw();

    const { surface, signal } = stage;
    surface.addEventListener('pointermove', (event) => this.hover(this.markUnder(event)), { signal });
    surface.addEventListener('pointerleave', () => this.hover(null), { signal });
    surface.addEventListener('click', (event) => this.click(event), { signal });
  }

  /** Shows the pack at once. Any animation ends, and its promise resolves. */
  show(pack: Pack): void {
    if (this.destroyed) return;
    this.stage.clock.finishAll();
    if (pack.leg !== 'start') this.board.landmarks.gates = null;
    this.begin(pack, [], 0);
    this.stage.clock.finishAll();
  }

  /** Moves to the pack in `ms`. Dice, wreckage and the track itself carry on a little after it resolves. */
  play(pack: Pack, raceEffects: RaceEffect[], ms: number): Promise<void> {
    if (ms > 0 && this.pack && !this.destroyed) return this.begin(pack, raceEffects, ms).done;
    this.show(pack);
    return Promise.resolve();
  }

  /** Squares to click, a halo on the racer whose choice it is, and a mark to light as if it were hovered. */
  offer(marks: SquareMark[], chooser: string | null, lit: string | null = null): void {
    if (this.destroyed) return;
    const { offer } = this.board;
    offer.marks = marks.map((mark) => ({ ...mark }));
    offer.chooser = chooser;
    offer.lit = lit;
    if (!marks.some((mark) => mark.id === offer.hovered)) this.hover(null);
    if (this.pack && marks.length > 0) this.follower.turnTo(framePack(this.pack, marks), 0);
    this.stage.invalidate();
  }

  /** The middle of a square in the host's CSS pixels, once the view has come to rest. */
  squareAt(row: number, lane: number): Point {
    const { layout } = this.board.view;
    const { x, y } = new TrackView(layout, this.follower.aim).at({ row, lane });
    return { x: x * layout.zoom, y: y * layout.zoom };
  }

  destroy(): void {
    this.stage.destroy();
  }

  private get destroyed(): boolean {
    return this.stage.signal.aborted;
  }

  private begin(pack: Pack, raceEffects: readonly RaceEffect[], ms: number): Tween {
    this.moving?.finish();
    this.board.enter(pack, ms);
    this.pack = { ...pack, racers: pack.racers.map((racer) => ({ ...racer })) };
    this.placeLandmarks(pack, ms);
    if (pack.leg !== 'start') this.gallop(ms);
    const breaking = raceEffects.some(({ kind }) => kind === 'breakaway');
    this.follower.turnTo(framePack(pack, this.board.offer.marks), breaking ? ms * BREAK.strungOut : ms);
    return (this.moving = move(this.board, this.stage.clock, pack, raceEffects, ms));
  }

  private placeLandmarks(pack: Pack, ms: number): void {
    const { leg, lapsRun, racers } = pack;
    const { landmarks, pace, view } = this.board;
    const rows = racers.filter((racer) => !racer.wrecked).map((racer) => racer.row);
    if (leg === 'start' && rows.length > 0) {
      pace.advance(Infinity);
      const { x } = new TrackView(view.layout, framePack(pack)).at({ row: Math.min(...rows) - 0.5, lane: 1 });
      landmarks.gates = { across: x / view.layout.width, travelled: pace.travelled };
    }
    landmarks.lapsRun = lapsRun;
    landmarks.finish = leg === 'finished' && rows.length > 0 ? Math.max(...rows) : null;
    // The line comes up as the move ends.
    const runIn = Math.max(view.layout.width * 0.6, distanceIn(ms));
    pace.runIn = landmarks.finish === null ? null : (pace.runIn ?? runIn);
  }

  private gallop(ms: number): void {
    this.board.pace.urge(ms);
    if (this.running) return;
    this.running = true;
    this.stage.clock.run((passed) => (this.running = this.board.pace.advance(passed)));
  }

  private markUnder({ offsetX, offsetY }: MouseEvent): SquareMark | null {
    const { offer, view, pieces } = this.board;
    const point = { x: offsetX / view.layout.zoom, y: offsetY / view.layout.zoom };
    // Squares answer where they are going to be, so that a quick click does not miss one that is still sliding.
    return offer.markAt(new TrackView(view.layout, this.follower.aim), point, [...pieces.values()]);
  }

  private click(event: MouseEvent): void {
    const mark = this.markUnder(event);
    if (mark) this.options.onMark(mark.id);
  }

  private hover(mark: SquareMark | null): void {
    const id = mark?.id ?? null;
    if (id === this.board.offer.hovered) return;
    this.board.offer.hovered = id;
    this.stage.surface.style.cursor = mark ? 'pointer' : '';
    this.stage.invalidate();
    this.options.onHoverMark(id);
  }
}
