import { shallowRef, type ShallowRef } from 'vue';
import type { Design, Result } from '@shared/workshop/playtest/design';
import { runDesign } from '@shared/workshop/playtest/running';
import { ask } from '../../../app/ask';

const REDRAW_MS = 400;

export interface Trial {
  running: ShallowRef<boolean>;
  /** The result so far, while a design is running. */
  live: ShallowRef<Result | null>;
  run(design: Design): Promise<void>;
  /** Ends it at once, and keeps the games played so far. */
  cancel(): void;
}

export function useTrial(keep: (result: Result) => void): Trial {
  const [running, live] = [shallowRef(false), shallowRef<Result | null>(null)];
  let cancel = (): void => undefined;

  async function run(design: Design): Promise<void> {
    let [latest, drawn, over] = [null as Result | null, 0, false];
    const end = (result: Result | null): void => {
      if (over) return;
      over = true;
      // Batches that are still out will go on adding to the original.
      if (result) keep(structuredClone(result));
      [running.value, live.value] = [false, null];
    };
    cancel = () => end(latest);
    running.value = true;
    try {
      const { seed, workers } = await ask('experiment.prepare', {});
      const result = await runDesign(JSON.parse(JSON.stringify(design)) as Design, seed, {
        workers,
        now: Date.now,
        play: (round) => ask('experiment.play', round),
        isCancelled: () => over,
        onProgress(sofar) {
          latest = sofar;
          if (over || Date.now() - drawn < REDRAW_MS) return;
          drawn = Date.now();
          live.value = { ...sofar, runs: structuredClone(sofar.runs) };
        },
      });
      end(result);
    } finally {
      end(null);
    }
  }

  return { running, live, run, cancel: () => cancel() };
}
