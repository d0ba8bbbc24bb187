import type { Player } from '@shared/core/rules/play';
import type { Temperament } from '@shared/core/temperament';
import { dependablePlayer } from '@shared/players/levels';

/** Far beyond any budget of steps. Only a fault, or a machine that has all but stopped, gets here. */
const OVERRUN_SECONDS = 20;

/** A flag that the main thread can raise while a worker thinks. */
export type InterruptFlag = Int32Array<SharedArrayBuffer>;

export function newInterruptFlag(): InterruptFlag {
  return new Int32Array(new SharedArrayBuffer(4));
}

const [MOVE_NOW, CANCELLED] = [1, 2];

export function hurry(interrupt: InterruptFlag): void {
  Atomics.or(interrupt, 0, MOVE_NOW);
}

/** What he is working out is no longer wanted. */
export function cancel(interrupt: InterruptFlag): void {
  Atomics.or(interrupt, 0, CANCELLED);
}

export function isCancelled(interrupt: InterruptFlag | undefined): boolean {
  return interrupt !== undefined && (Atomics.load(interrupt, 0) & CANCELLED) !== 0;
}

/** A computer player who minds the clock, and moves at once when he is hurried. */
export function timedPlayer(level: string, temperament?: Temperament, interrupt?: InterruptFlag): Player {
  return dependablePlayer(level, temperament, () => {
    const deadline = performance.now() + OVERRUN_SECONDS * 1000;
    return {
      isCutShort: () => interrupt !== undefined && Atomics.load(interrupt, 0) !== 0,
      checkTime() {
        if (performance.now() > deadline)
          throw new Error(`It thought for more than ${OVERRUN_SECONDS} seconds.`);
      },
    };
  });
}
