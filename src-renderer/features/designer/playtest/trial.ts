import { onBeforeUnmount, shallowRef, type ShallowRef } from 'vue';
import type { Evidence } from '@shared/designer/playtest/battles';
import { battlesIn, gatherEvidence } from '@shared/designer/playtest/running';
import { ask } from '../../../client/ask';

/** A run that is cancelled with fewer battles than this of each text has nothing to say. */
const LEAST_BATTLES = 30;

export const USUAL_BATTLES = 900;
export const BATTLE_COUNTS = [
  { value: 300, label: '300 battles, for a glance' },
  { value: USUAL_BATTLES, label: `${USUAL_BATTLES} battles` },
  { value: 3000, label: '3,000 battles, for finer margins' },
  { value: 10_000, label: '10,000 battles' },
];

/** A playtest of one text, or of two to be compared. */
export interface Trial {
  progress: ShallowRef<{ played: number; wanted: number } | null>;
  result: ShallowRef<{ texts: readonly string[]; evidence: Evidence[] } | null>;
  run(texts: readonly string[], games: number): Promise<void>;
  /** Ends it at once, with the battles played so far, unless the last run had more of the same. */
  cancel(): void;
}

const results = new Map<string, Trial['result']>();

/** Its last result is kept by `key` for as long as the window is open. A run ends with the component that holds it. */
export function useTrial(key: string): Trial {
  const result = results.get(key) ?? shallowRef(null);
  results.set(key, result);
  const trial: Trial = { progress: shallowRef(null), result, run, cancel: () => undefined };

  async function run(texts: readonly string[], games: number): Promise<void> {
    if (trial.progress.value) return;
    const wanted = games * texts.length;
    let [latest, isOver] = [[] as Evidence[], false];
    trial.cancel = () => {
      if (isOver) return;
      [isOver, trial.progress.value] = [true, null];
      const before = result.value;
      const knowsLess =
        before?.texts.join() === texts.join() &&
        battlesIn(latest) < Math.min(wanted, battlesIn(before.evidence));
      if (knowsLess || latest.length === 0 || latest.some((it) => battlesIn([it]) < LEAST_BATTLES)) return;
      // Batches that are still out will go on adding to the original.
      result.value = { texts, evidence: structuredClone(latest) };
    };
    const { cancel: end } = trial;
    trial.progress.value = { played: 0, wanted };
    try {
      await gatherEvidence(texts, games, {
        ...(await ask('experiment.prepare', {})),
        now: Date.now,
        play: (round) => ask('design.play', round),
        isCancelled: () => isOver,
        onProgress(sofar) {
          latest = sofar;
          if (!isOver) trial.progress.value = { played: battlesIn(sofar), wanted };
        },
      });
    } finally {
      end();
    }
  }

  onBeforeUnmount(() => trial.cancel());
  return trial;
}
