/** When a pressed button has gone with its page, the keyboard goes on from here. Focus held elsewhere is left alone. */
export function takeLooseFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** One page's button takes the place of the last one's, where the rest of a double click would press it unread. */
export function isFreshPress({ detail }: MouseEvent): boolean {
  return detail <= 1;
}
