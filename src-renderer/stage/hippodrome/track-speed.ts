/** Units a millisecond at a full gallop. */
const GALLOP = 0.72;
const SPEED_UP_MS = 220;
const SLOW_DOWN_MS = 650;
/** One event follows another after a short gap, in which the pack should not falter. */
const CARRY_ON_MS = 200;

/** How much track goes by in a move that ends at rest. */
export function distanceIn(ms: number): number {
  return GALLOP * (ms - SLOW_DOWN_MS);
}

/** How fast the track is going by. It picks up while the pack is urged on, and comes to rest soon after. */
export class TrackSpeed {
  /** The length of track that has gone by. */
  travelled = 0;
  /** From 0 at rest to 1 at a gallop. */
  effort = 0;
  /** What is left to run before the finish line is where it belongs. Null while there is no line. */
  runIn: number | null = null;
  private urgedMs = 0;

  urge(ms: number): void {
    this.urgedMs = ms + CARRY_ON_MS;
  }

  /** Returns whether the track is still moving. */
  advance(ms: number): boolean {
    if (ms === Infinity) {
      this.travelled += this.runIn ?? 0;
      this.runIn &&= 0;
      this.effort = this.urgedMs = 0;
      return false;
    }
    const urged = this.urgedMs > 0 || Boolean(this.runIn);
    this.urgedMs -= ms;
    // Braking evenly from here would stop the pack exactly on its mark.
    const limit = this.runIn === null ? 1 : Math.sqrt((2 * this.runIn) / (GALLOP * SLOW_DOWN_MS));
    this.effort = Math.max(
      0,
      Math.min(1, limit, this.effort + (urged ? ms / SPEED_UP_MS : -ms / SLOW_DOWN_MS)),
    );
    const step = Math.min(this.effort * GALLOP * ms, this.runIn ?? Infinity);
    this.travelled += step;
    if (this.runIn) this.runIn -= step;
    return this.effort > 0 || (urged && this.runIn !== 0);
  }
}
