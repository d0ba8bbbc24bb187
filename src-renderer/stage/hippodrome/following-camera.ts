import { easeInOut, lerp, type Clock } from '../clock';
import type { RaceScene } from './race-scene';
import type { CameraPosition } from './view';

/** However quick the moves are, the view does not swing faster than the eye can follow. */
const PAN_MS = 350;
const BEND_MS = 1000;

/** Carries the camera after the pack. A pan and a bend each run their course unless given a new aim. */
export class FollowingCamera {
  /** Where the camera will come to rest. */
  aim: CameraPosition;
  private pans = 0;
  private bends = 0;

  constructor(
    private readonly board: RaceScene,
    private readonly clock: Clock,
  ) {
    this.aim = board.view.camera;
  }

  turnTo(aim: CameraPosition, ms: number): void {
    const before = this.aim;
    this.aim = aim;
    if (aim.row !== before.row || aim.rows !== before.rows) this.pan(aim, Math.max(ms, PAN_MS));
    if (aim.bend !== before.bend) this.bend(aim.bend, Math.max(ms, BEND_MS));
  }

  private pan(to: CameraPosition, ms: number): void {
    const { board } = this;
    const from = board.view.camera;
    const pan = ++this.pans;
    this.clock.tween(ms, (t) => {
      const [row, rows] = [lerp(from.row, to.row, easeInOut(t)), lerp(from.rows, to.rows, easeInOut(t))];
      if (pan === this.pans) board.look({ ...board.view.camera, row, rows });
    });
  }

  private bend(to: number, ms: number): void {
    const { board } = this;
    const from = board.view.camera.bend;
    const bend = ++this.bends;
    // A swing that is cut short goes back the way it came.
    if (from === 1 - to) board.landmarks.leavingTurn = to === 0;
    this.clock.tween(ms, (t) => {
      if (bend === this.bends) board.look({ ...board.view.camera, bend: t < 1 ? lerp(from, to, t) : to });
    });
  }
}
