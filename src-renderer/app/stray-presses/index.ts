import { guardKeys } from './keys';
import { guardPointer } from './pointer';

/** Sees to it, on every screen, that no control takes a click or a key that was meant for the one that it replaced. */
export function dropStrayPresses(): void {
  const guards = [guardPointer(), guardKeys()];
  new MutationObserver(() => guards.forEach((pageChanged) => pageChanged())).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['aria-label'],
  });
}
