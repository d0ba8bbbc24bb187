export { Hippodrome } from './hippodrome';
export type { RaceEffect, Racer, SquareMark, Pack } from './types';
