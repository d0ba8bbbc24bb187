export const DARK_INK = '#1f1710';
export const LIGHT_INK = '#fffaf0';

/** Anything that is not `#rrggbb` is read as mid grey. */
export function channels(colour: string): [red: number, green: number, blue: number] {
  const value = /^#[0-9a-f]{6}$/i.test(colour) ? parseInt(colour.slice(1), 16) : 0x808080;
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** `from` at 0, `to` at 1. */
export function mix(from: string, to: string, amount: number): string {
  const target = channels(to);
  const part = Math.min(1, Math.max(0, amount));
  const mixed = channels(from).map((value, i) => Math.round(value + (target[i]! - value) * part));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Darker down to black at -1, lighter up to white at 1. */
export function shade(colour: string, amount: number): string {
  return mix(colour, amount < 0 ? '#000000' : '#ffffff', Math.abs(amount));
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

/** The ink that reads better on this ground. */
export function readableInk(ground: string): string {
  return contrast(ground, DARK_INK) > contrast(ground, LIGHT_INK) ? DARK_INK : LIGHT_INK;
}
