import { controlAround, drop, GRACE_MS, isOnceOnly, isSame, type Control } from './controls';

/** The keys that are not printed on a button under their own name. */
const CAPS: Record<string, string> = {
  ' ': 'space',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** The buttons that have a key printed on them, by that key. */
function buttonsByKey(): Map<string, Control | null> {
  const caps = [...document.querySelectorAll('button kbd')];
  return new Map(caps.map((cap) => [cap.textContent.trim().toLowerCase(), controlAround(cap)]));
}

/** The control that a key would press now. */
function takerOf(key: string): Control | null {
  const focused = document.activeElement;
  if (key === 'enter' || key === 'space') return controlAround(focused) ?? buttonsByKey().get(key) ?? null;
  return focused?.matches('input, textarea, select') ? null : (buttonsByKey().get(key) ?? null);
}

/**
 * A key is dropped if it would press one control, and a moment ago it belonged to another. Any other key or a click in
 * between shows that the user has moved on. Gives the function to call after each change to the page.
 */
export function guardKeys(): () => void {
  /** For each key, the control that it last pressed or that has just gone, and when. */
  const meant = new Map<string, { control: Control; at: number }>();
  let shown = buttonsByKey();
  let lastInputAt = -Infinity;

  function movedOn({ timeStamp }: Event): void {
    meant.clear();
    lastInputAt = timeStamp;
  }

  function pressed(event: KeyboardEvent): void {
    const key = CAPS[event.key] ?? event.key.toLowerCase();
    const earlier = meant.get(key);
    const before = earlier && (event.repeat || event.timeStamp - earlier.at < GRACE_MS) ? earlier : undefined;
    const taker = event.ctrlKey || event.metaKey || event.altKey ? null : takerOf(key);
    const isStray = before && taker && (!isSame(before.control, taker) || isOnceOnly(taker));
    movedOn(event);
    const control = isStray ? before.control : (taker ?? before?.control);
    // Hammering on a key never gets through to a different order, but does to the same one in the next turn.
    const at = isStray && before.control.words === taker.words ? before.at : event.timeStamp;
    if (control) meant.set(key, { control, at });
    if (isStray) drop(event);
  }

  window.addEventListener('keydown', pressed, { capture: true });
  window.addEventListener('pointerup', movedOn, { capture: true });

  return () => {
    const [before, at] = [shown, performance.now()];
    shown = buttonsByKey();
    // A change that the user has just brought about is one that he expects.
    if (at - lastInputAt < GRACE_MS) return;
    for (const [key, control] of before)
      if (control && !isSame(control, shown.get(key) ?? null)) meant.set(key, { control, at });
  };
}
