export { Hippodrome } from './hippodrome';
export type { RaceEffect, SquareMark, Pack } from './types';
