import { shallowReactive } from 'vue';
import { memoized } from '@shared/core/memoized';
import { afterFrame } from '../../ui/latest';

/** Gives the odds that are kept under a key for as long as the units stand as they do, or null until they are ready. */
export type SlowOdds<Odds> = (units: readonly object[], key: unknown, work: () => Odds) => Odds | null;

/** A window that is never idle must still show them. */
const LONGEST_WAIT_MS = 200;

function whenIdle(): Promise<void> {
  return new Promise((resume) => requestIdleCallback(() => resume(), { timeout: LONGEST_WAIT_MS }));
}

/** Odds that take many dice are worked out one to a frame, so that the table answers first and goes on answering. */
export function slowOdds<Odds>(): SlowOdds<Odds> {
  const keptFor = memoized((_units: readonly object[]) => ({
    asked: new Set<string>(),
    answers: shallowReactive(new Map<string, Odds>()),
  }));
  let wanted: ReturnType<typeof keptFor> | undefined;
  let turn = Promise.resolve();

  return (units, key, work) => {
    const [kept, text] = [(wanted = keptFor(units)), JSON.stringify(key)];
    if (!kept.asked.has(text)) {
      kept.asked.add(text);
      turn = turn.then(afterFrame).then(whenIdle);
      void turn.then(() => (kept === wanted ? kept.answers.set(text, work()) : kept.asked.delete(text)));
    }
    return kept.answers.get(text) ?? null;
  };
}
