// With no schemas in it, since the first screen waits for this.
import { FIRST_LEVEL } from '../opponents/level-names';
import type { Settings } from './library';

export const APPEARANCES = ['system', 'light', 'dark'] as const;

export const PACES = ['slow', 'normal', 'fast', 'instant'] as const;
export type Pace = (typeof PACES)[number];

export const DEFAULT_SETTINGS: Settings = {
  opponent: FIRST_LEVEL,
  appearance: 'system',
  pace: 'normal',
  lengths: 'inches',
  taught: [],
  teaching: true,
  paper: null,
};
