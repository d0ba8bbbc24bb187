import type { Directive } from 'vue';

/** When a pressed button has gone with its page, the keyboard goes on from this element. Focus held elsewhere is left alone. */
export const vTakeLooseFocus: Directive<HTMLElement> = {
  mounted(element) {
    element.tabIndex = -1;
    element.style.outline = '0';
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  },
};

/** A field hands over what was typed in it when it loses the keyboard. */
export function finishTyping(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
