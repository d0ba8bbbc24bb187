/** About the longest double click, and the time that it takes to see a change and hold a finger back. */
export const GRACE_MS = 450;

const CONTROL = 'button, a[href], summary, input, select, [role=button], [role=menuitem], [role=option]';

/** A control as it read at one moment. Vue may keep an element and give it another job, so its words count too. */
export interface Control {
  /** Held weakly, since a button that has gone would keep its whole screen in memory. */
  element: WeakRef<Element>;
  words: string;
}

export function controlAround(inner: EventTarget | null | undefined): Control | null {
  const element = inner instanceof Element ? inner.closest(CONTROL) : null;
  return (
    element && {
      element: new WeakRef(element),
      words: element.getAttribute('aria-label') ?? element.textContent,
    }
  );
}

export function isSame(a: Control | null, b: Control | null): boolean {
  return a?.element.deref() === b?.element.deref() && a?.words === b?.words;
}

/** A button marked `data-once` spends money or makes something, so it takes only the first press of a double one. */
export function isOnceOnly(control: Control | null): boolean {
  return control?.element.deref()?.hasAttribute('data-once') ?? false;
}

export function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
