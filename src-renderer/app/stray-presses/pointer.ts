import { controlAround, drop, GRACE_MS, isOnceOnly, isSame, type Control } from './controls';

const SHIELD_PX = 20;

/**
 * When what lies under a resting pointer is replaced, an unseen shield covers that spot for a moment. Moving off it,
 * scrolling or typing takes it away at once. Gives the function to call after each change to the page.
 */
export function guardPointer(): () => void {
  const shield = document.createElement('div');
  shield.style.cssText = `position: fixed; z-index: 1000; width: ${SHIELD_PX}px; height: ${SHIELD_PX}px; translate: -50% -50%; pointer-events: auto`;
  let spot: { x: number; y: number } | null = null;
  let under: Control | null = null;
  let [isDown, releasedAt, timer] = [false, -Infinity, 0];

  function look(): Control | null {
    return spot && controlAround(document.elementFromPoint(spot.x, spot.y));
  }

  function lower(): void {
    if (!shield.isConnected) return;
    shield.remove();
    under = look();
    releasedAt = -Infinity;
  }

  function follow(event: PointerEvent): void {
    spot = { x: event.clientX, y: event.clientY };
    isDown = event.buttons !== 0;
    if (event.type === 'pointerup') releasedAt = event.timeStamp;
    if (event.target === shield) return;
    // When a dialog goes from under a resting pointer, Chromium says that it is over the body, and then looks again.
    if (shield.isConnected && event.type === 'pointerover' && event.target === document.body) return;
    lower();
    under = controlAround(event.target);
  }

  const early = { capture: true };
  for (const type of ['pointerover', 'pointermove', 'pointerdown', 'pointerup'] as const)
    window.addEventListener(type, follow, early);
  for (const type of ['keydown', 'wheel']) window.addEventListener(type, lower, early);
  document.documentElement.addEventListener('pointerleave', () => (spot = under = null));
  for (const type of ['pointerdown', 'mousedown', 'click', 'dblclick'])
    window.addEventListener(type, (event) => event.target === shield && drop(event), early);
  window.addEventListener(
    'click',
    (event) => event.detail > 1 && isOnceOnly(controlAround(event.target)) && drop(event),
    early,
  );

  return () => {
    // Over the bare page or a play surface, only a press that has just been made can be followed by a stray one.
    if (!spot || isDown || shield.isConnected || (!under && performance.now() - releasedAt > GRACE_MS))
      return;
    if (isSame(under, look())) return;
    Object.assign(shield.style, { left: `${spot.x}px`, top: `${spot.y}px` });
    document.body.append(shield);
    clearTimeout(timer);
    timer = window.setTimeout(lower, GRACE_MS);
  };
}
