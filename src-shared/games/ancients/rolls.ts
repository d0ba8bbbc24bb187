import type { RollTags } from '../../core/rules/house-rules';
import { typeTags } from '../../kit/review/table-playtest';
import { TROOP_TYPES } from './rules/troop-types';
import { ARMS } from './rules/troops';

const troops = {
  infantry: 'infantry',
  cavalry: 'cavalry and chariots',
  ...Object.fromEntries(ARMS.map((arm) => [arm, arm === 'elephant' ? 'elephants' : arm.replace('-', ' ')])),
  levy: 'levies',
  regular: 'regulars',
  veteran: 'veterans',
  skirmishers: 'skirmishers',
  phalanx: 'troops with the phalanx trait',
  'long-spears': 'troops with long spears',
  ...typeTags(TROOP_TYPES),
};

const states = { hero: 'with a hero', fresh: 'at full strength', worn: 'after losses' };
const charging = { charging: 'in the turn that they charge' };

export const ROLLS: Record<string, RollTags> = {
  'ancients.melee': {
    troops,
    states: {
      ...charging,
      front: 'against a front',
      flank: 'against a flank',
      rear: 'against a rear',
      ...states,
    },
  },
  'ancients.shooting': {
    troops,
    states: { bow: 'with bows', sling: 'with slings', javelin: 'with javelins', ...states },
  },
  'ancients.morale': { troops, states: { ...charging, ...states }, low: true },
  'ancients.initiative': { troops: {}, states: {}, open: true },
  'ancients.amok': { troops: {}, states: {}, open: true },
};
