/** From the innermost ring out. */
export const DISTANCES = ['close', 'fight', 'long', 'extra-long', 'open'] as const;
export type Distance = (typeof DISTANCES)[number];

export function ringOf(distance: Distance): number {
  return DISTANCES.indexOf(distance);
}

export function nearer(a: Distance, b: Distance): Distance {
  return ringOf(a) < ringOf(b) ? a : b;
}

export function distanceName(distance: Distance): string {
  return distance.replace('-', ' ');
}
