/** Inches from the table's top left corner, with y running down. */
export interface Point {
  x: number;
  y: number;
}

/** A facing is in whole degrees, clockwise from the top of the table. */
export interface Pose extends Point {
  facing: number;
}

const RADIANS = Math.PI / 180;

// Rounded, so that the compass points are exact and opposite headings cancel.
const HEADINGS: readonly Point[] = Array.from({ length: 360 }, (_, degrees) => ({
  x: Math.round(Math.sin(degrees * RADIANS) * 1e12) / 1e12 + 0,
  y: Math.round(-Math.cos(degrees * RADIANS) * 1e12) / 1e12 + 0,
}));

/** To a hundredth of an inch. Adding zero removes a negative zero, which JSON would not keep. */
export function roundInches(inches: number): number {
  return Math.round(inches * 100) / 100 + 0;
}

export function roundFacing(degrees: number): number {
  const whole = degrees | 0;
  // Most are whole and in range already, and this is the commonest call in a battle.
  if (whole === degrees && whole >= 0 && whole < 360) return whole;
  return (((Math.round(degrees) | 0) % 360) + 360) % 360;
}

/** The point alone, rounded to the table's steps. */
export function pointOf({ x, y }: Point): Point {
  return { x: roundInches(x), y: roundInches(y) };
}

/** The pose alone, rounded to the table's steps. */
export function poseOf({ x, y, facing }: Pose): Pose {
  return { x: roundInches(x), y: roundInches(y), facing: roundFacing(facing) };
}

/** One inch in this direction. */
export function headingOf(degrees: number): Point {
  return HEADINGS[roundFacing(degrees)] ?? { x: 0, y: -1 };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function bearing(from: Point, to: Point): number {
  return roundFacing(Math.atan2(to.x - from.x, from.y - to.y) / RADIANS);
}

/** The shorter turn from one facing to another; positive is to the right. */
export function turnBetween(from: number, to: number): number {
  const turn = roundFacing(to - from);
  return turn > 180 ? turn - 360 : turn;
}

export function towards(from: Point, degrees: number, inches: number): Point {
  const heading = headingOf(degrees);
  return { x: from.x + heading.x * inches, y: from.y + heading.y * inches };
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The pose carried in some direction without turning. */
export function shifted(pose: Pose, degrees: number, inches: number): Pose {
  const { x, y } = towards(pose, degrees, inches);
  return { x: roundInches(x), y: roundInches(y), facing: pose.facing };
}

/** Where a point lies as seen from a pose. */
export function seenFrom(pose: Pose, point: Point): { ahead: number; right: number } {
  const { x, y } = headingOf(pose.facing);
  const dx = point.x - pose.x;
  const dy = point.y - pose.y;
  return { ahead: dx * x + dy * y, right: dy * x - dx * y };
}

export function pointFrom(pose: Pose, ahead: number, right: number): Point {
  const { x, y } = headingOf(pose.facing);
  return { x: pose.x + ahead * x - right * y, y: pose.y + ahead * y + right * x };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export interface Bounds extends Point {
  width: number;
  height: number;
}
