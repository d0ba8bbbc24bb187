import { ref, type Ref } from 'vue';

const waiting: (() => void)[] = [];

function serveNext(): void {
  requestAnimationFrame(() =>
    setTimeout(() => {
      const work = waiting.shift();
      if (waiting.length > 0) serveNext();
      work?.();
    }),
  );
}

/** Slow pictures are drawn one to a frame, so that a gallery comes up at once and fills in. */
export function inTurn(work: () => void): void {
  if (waiting.push(work) === 1) serveNext();
}

/** False until it is the calling component's turn to draw. */
export function useTurn(): Ref<boolean> {
  const come = ref(false);
  inTurn(() => (come.value = true));
  return come;
}
