import { shallowRef, type ShallowRef } from 'vue';
import type { Design, Result } from '@shared/workshop/playtest/design';
import { runDesign } from '@shared/workshop/playtest/running';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';

const REDRAW_MS = 400;

/** The running of one experiment. It outlives the experiment's screen, so that the user can go elsewhere meanwhile. */
export interface PlaytestRunner {
  running: ShallowRef<boolean>;
  /** The result so far of a design that is running, or of one that was cancelled and has not been stored. */
  live: ShallowRef<Result | null>;
  /** Takes the result when a run ends. Whoever shows the experiment at the time sets it. */
  onEnd: (result: Result) => unknown;
  run(design: Design): Promise<void>;
  /** Ends it at once, with the games played so far. */
  cancel(): void;
}

const runners = new Map<number, PlaytestRunner>();

function newRunner(onEnd: PlaytestRunner['onEnd']): PlaytestRunner {
  const [running, live] = [shallowRef(false), shallowRef<Result | null>(null)];
  const runner: PlaytestRunner = { running, live, onEnd, run, cancel: () => undefined };

  async function run(design: Design): Promise<void> {
    let [latest, drawn, over] = [null as Result | null, 0, false];
    const end = (result: Result | null): void => {
      if (over) return;
      over = true;
      [running.value, live.value] = [false, null];
      // Batches that are still out will go on adding to the original.
      if (result) void runner.onEnd(structuredClone(result));
    };
    runner.cancel = () => end(latest);
    [running.value, live.value] = [true, null];
    try {
      const { seed, workers } = await ask('experiment.prepare', {});
      const result = await runDesign(useCatalog(), JSON.parse(JSON.stringify(design)) as Design, seed, {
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

  return runner;
}

export function runnerOf(experiment: number, onEnd: PlaytestRunner['onEnd']): PlaytestRunner {
  const runner = runners.get(experiment) ?? newRunner(onEnd);
  runner.onEnd = onEnd;
  runners.set(experiment, runner);
  return runner;
}
