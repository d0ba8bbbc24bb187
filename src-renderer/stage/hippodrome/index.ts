export { Hippodrome } from './hippodrome';
export type { RaceEffect, HippodromeOptions, Mark, Pack, Racer, Square, Theme } from './types';
