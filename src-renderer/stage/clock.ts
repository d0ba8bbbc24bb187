export type Easing = (progress: number) => number;

export const easeInOut: Easing = (t) => t * t * (3 - 2 * t);
export const easeOut: Easing = (t) => 1 - (1 - t) ** 3;

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** How far `value` has come from `start` to `end`, held between 0 and 1. */
export function within(value: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (value - start) / (end - start)));
}

export interface Tween {
  /** Resolves when the tween has reached its end, by time or by being finished. */
  done: Promise<void>;
  finish(): void;
}

interface Motion {
  /** Returns whether there is more to come. Infinite time must bring it to its end. */
  advance(ms: number): boolean;
  resolve(): void;
}

/** Everything that moves on a stage. It is told the time, and never reads it. */
export class Clock {
  /** 2 plays everything twice as fast. */
  speed = 1;
  private readonly motions = new Set<Motion>();

  /** `wake` is called whenever there is something new to draw. */
  constructor(private readonly wake: () => void = () => {}) {}

  get busy(): boolean {
    return this.motions.size > 0;
  }

  /** Calls `step` with 0 at once, then with rising progress, and last with exactly 1. */
  tween(ms: number, step: (progress: number) => void): Tween {
    let elapsed = 0;
    step(0);
    const tween = this.run((passed) => {
      elapsed += passed;
      step(elapsed >= ms ? 1 : elapsed / ms);
      return elapsed < ms;
    });
    if (ms <= 0) tween.finish();
    return tween;
  }

  /** For a motion of no set length. `advance` gets the time passed, or Infinity to skip, and says whether to go on. */
  run(advance: (ms: number) => boolean): Tween {
    const motion: Motion = { advance, resolve: () => {} };
    const done = new Promise<void>((resolve) => (motion.resolve = resolve));
    this.motions.add(motion);
    this.wake();
    return { done, finish: () => this.finish(motion) };
  }

  tick(ms: number): void {
    for (const motion of [...this.motions]) {
      if (!this.motions.has(motion) || motion.advance(ms * this.speed)) continue;
      this.motions.delete(motion);
      motion.resolve();
    }
  }

  /** Skips everything to its end, including whatever is started by doing so. */
  finishAll(): void {
    for (const motion of this.motions) this.finish(motion);
  }

  private finish(motion: Motion): void {
    if (!this.motions.delete(motion)) return;
    motion.advance(Infinity);
    motion.resolve();
    this.wake();
  }
}
