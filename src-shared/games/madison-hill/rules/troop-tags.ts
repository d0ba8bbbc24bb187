import { typeTags } from '../../../kit/review/table-playtest';
import { TROOP_TYPES } from './troop-types';

/** The troops that a house rule or a power can be given to. */
export const TROOP_TAGS: Record<string, string> = {
  foot: 'foot',
  horse: 'horse',
  monster: 'monsters',
  engine: 'engines',
  hero: 'heroes',
  polearms: 'troops with polearms',
  lances: 'troops with lances',
  bows: 'troops with bows',
  shieldwall: 'troops with a shield wall',
  flies: 'flyers',
  undead: 'the undead',
  demon: 'demons',
  spirit: 'forest spirits',
  ...typeTags(TROOP_TYPES.map(({ profile }) => profile)),
};
