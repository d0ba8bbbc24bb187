/** When a pressed button has gone with its page, the keyboard goes on from here. Focus held elsewhere is left alone. */
export function takeLooseFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
