/** A side's colour for a bar. A pale one is darkened, or a full bar would look empty. */
export function barFill(colour: string): string {
  return `oklch(from ${colour} min(l, 0.66) c h)`;
}
