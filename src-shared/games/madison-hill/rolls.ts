import type { RollTags } from '../../core/rules/house-rules';
import { FORMATIONS } from './rules/formations';
import { TROOP_TAGS as troops } from './rules/troop-tags';

const standing = {
  ...Object.fromEntries(FORMATIONS.map((formation) => [formation, `in ${formation}`])),
  strong: 'above half strength',
  worn: 'at half strength or less',
};
const fighting = { charging: 'on the charge', ...standing };
const broken = { broken: 'when Broken' };
const heroic = { strong: standing.strong, worn: standing.worn };

export const ROLLS: Record<string, RollTags> = {
  'madison-hill.hit': { troops, states: fighting },
  'madison-hill.save': { troops, states: { ...fighting, ...broken } },
  'madison-hill.injure': { troops, states: fighting },
  'madison-hill.missile': { troops, states: standing, open: true },
  'madison-hill.damage': { troops, states: standing, open: true },
  'madison-hill.courage': { troops, states: { ...fighting, ...broken }, low: true },
  'madison-hill.rally': { troops, states: { ...standing, ...broken }, low: true },
  'madison-hill.recovery': { troops, states: standing, open: true },
  'madison-hill.order': { troops, states: heroic, low: true },
  'madison-hill.prayer': { troops, states: heroic, low: true },
  'madison-hill.willpower': { troops, states: { ...standing, ...broken }, low: true },
  'madison-hill.favor': { troops, states: heroic, open: true },
  'madison-hill.cast': { troops, states: heroic },
  'madison-hill.counter': { troops, states: heroic },
  'madison-hill.ability': { troops, states: standing },
  'madison-hill.roll-off': { troops: {}, states: {}, open: true },
};
