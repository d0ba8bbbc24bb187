/** Says what the first screen is waiting for. Mounting the app removes the element, and then this does nothing. */
export function showWhileOpening(text: string | null): void {
  const panel = document.getElementById('opening');
  if (!panel) return;
  panel.hidden = text === null;
  panel.querySelector('p')?.replaceChildren(text ?? '');
}
