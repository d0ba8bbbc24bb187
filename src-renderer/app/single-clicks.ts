/** A button marked `data-once` spends money or makes something, so the second click of a double click is dropped. */
export function dropSecondClicks(): void {
  window.addEventListener(
    'click',
    (event) => {
      if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest('[data-once]'))
        return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
