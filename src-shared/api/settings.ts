// With no schemas in it, since the first screen waits for this.
import { FIRST_LEVEL } from '../players/level-names';
import type { Settings } from './library';

export const DEFAULT_SETTINGS: Settings = {
  opponent: FIRST_LEVEL,
  appearance: 'system',
  pace: 'normal',
  sound: true,
  spoken: false,
  lengths: 'inches',
  taught: [],
  teaching: true,
  course: null,
  paper: null,
  collection: null,
};
