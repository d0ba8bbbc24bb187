import type { Shape } from '../shapes';

export const THEMES = ['chariots', 'rockets'] as const;
export type Theme = (typeof THEMES)[number];

export const GOINGS = ['firm', 'hard', 'loose', 'deep'] as const;
/** The state of the ground. Each has its own colour. */
export type Going = (typeof GOINGS)[number];

export interface Livery {
  colour: string;
  emblem: string;
}

/** Frames in one stride of a gallop. */
export const STRIDE_FRAMES = 8;

/** A vehicle is centred on the origin and faces right. Its shadow and flames may reach a little further. */
export const VEHICLE = { length: 132, width: 56 } as const;

/** The spina lies along the x axis, and its decorations repeat after `length`. */
export const SPINA = { length: 1200, width: 62 } as const;

export const TURNING_POST_RADIUS = 58;

/** The stands run from the trackside wall, at y = 0, back to this depth. */
export const STANDS_DEPTH = 170;

export const SHADOW = '#2b1608';

export interface Ground {
  base: string;
  light: string;
  dark: string;
  rut: string;
}

/** Everything that differs between themes. Light comes from the top left. */
export interface ThemeArt {
  ground: Ground;
  /** What is drawn on the ground besides its grain and ruts. It must repeat after `length`. */
  surface(length: number, depth: number): Shape[];
  stands(length: number): Shape[];
  spina(lapsRun: number): Shape[];
  turningPost(): Shape[];
  /** Stalls to the left of x = 0, one to a lane, from y = 0 down. */
  gates(lanes: number, laneWidth: number): Shape[];
  /** A null frame is the vehicle at rest. */
  vehicle(livery: Livery, frame: number | null): Shape[];
  /** What a vehicle breaks into: first what carries on, then what tumbles, then a wheel. Each is on its origin. */
  wreckage(livery: Livery): [runaway: Shape, hulk: Shape, wheel: Shape];
}
