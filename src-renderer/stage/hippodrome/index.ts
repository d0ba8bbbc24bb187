export { Hippodrome } from './hippodrome';
export type { Flourish, HippodromeOptions, Mark, Pack, Racer, Square, Theme } from './types';
