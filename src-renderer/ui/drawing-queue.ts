import { onBeforeUnmount, ref, type Ref } from 'vue';

type Work = () => void;

/** A screen's main picture comes first, and those that are known to be in view before the rest. */
const [main, urgent, other] = [new Set<Work>(), new Set<Work>(), new Set<Work>()];
let serving = false;
/** Quick pictures share a frame, for up to this long. */
const FRAME_MS = 50;

function serveOne(): void {
  const queue = [main, urgent].find(({ size }) => size > 0) ?? other;
  const [work] = queue;
  if (work) queue.delete(work);
  work?.();
}

function serveNext(): void {
  serving = main.size + urgent.size + other.size > 0;
  if (!serving) return;
  requestAnimationFrame(() =>
    setTimeout(() => {
      const until = performance.now() + FRAME_MS;
      try {
        do serveOne();
        while (main.size + urgent.size > 0 && performance.now() < until);
      } finally {
        serveNext();
      }
    }),
  );
}

function join(queue: Set<Work>, work: Work): void {
  queue.add(work);
  if (!serving) serveNext();
}

/** Slow pictures are drawn one to a frame, so that a gallery comes up at once and fills in. */
export function queueDrawing(work: Work, first: boolean): void {
  join(first ? main : urgent, work);
}

/** False until it is the calling component's turn to draw. */
export function useDrawingTurn(): Ref<boolean> {
  const come = ref(false);
  const work: Work = () => (come.value = true);
  join(other, work);
  onBeforeUnmount(() => other.delete(work));
  return come;
}
