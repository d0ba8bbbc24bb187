export { Hippodrome } from './hippodrome';
export type { RaceEffect, Mark, Pack } from './types';
