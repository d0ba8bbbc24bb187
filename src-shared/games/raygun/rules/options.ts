import {
  breakingPoint,
  countOption as count,
  decimal,
  inchesOption as inches,
  recordTable,
  turnLimit,
} from '../../../core/option-kinds';
import type { Option, OptionsOf } from '../../../core/options';
import { counted } from '../../../core/words';

export const WEAPONS = [
  'raygun',
  'pistol',
  'repeater',
  'heat-ray',
  'disintegrator',
  'tank-gun',
  'rifle',
  'bombard',
] as const;
export type WeaponId = (typeof WEAPONS)[number];

function rate(label: string, when: string): Option<number> {
  return decimal({ label, description: `Its rate of fire ${when}.`, default: 1, min: 0, max: 12 });
}

const weapons = recordTable({
  label: 'Weapons',
  description: 'One with no AT is a small arm.',
  noun: 'weapon',
  extendable: false,
  columns: {
    range: inches('Range', 'Inches that it reaches.', 24),
    halted: rate('Halted', 'if its unit has not moved'),
    moving: rate('Moving', 'if its unit has moved'),
    suppressed: rate('Suppressed', 'if its unit is suppressed'),
    at: count('AT', 'Added to the roll against armor.', 0, 0, 12),
    blast: count('High explosive', 'Dice for each shot at infantry.', 1, 1, 12),
  },
  inWords: ({ range, halted, moving, suppressed, at, blast }) =>
    `${range}", rate of fire ${halted}/${moving}/${suppressed}${at > 0 ? `, AT ${at}` : ''}${
      blast > 1 ? `; high explosive, ${blast} dice a shot` : ''
    }.`,
  default: [
    { id: 'raygun', name: 'Raygun', range: 18, halted: 2, suppressed: 0.5 },
    { id: 'pistol', name: 'Ray pistol', range: 9, suppressed: 0.5 },
    { id: 'repeater', name: 'Repeater', halted: 4, moving: 2 },
    { id: 'heat-ray', name: 'Heat ray', range: 30, halted: 6, moving: 2 },
    { id: 'disintegrator', name: 'Disintegrator', range: 18, halted: 2, suppressed: 0.5, at: 5 },
    { id: 'tank-gun', name: 'Tank gun', range: 36, halted: 2, suppressed: 0, at: 6, blast: 5 },
    { id: 'rifle', name: 'Brute rifle', range: 15, suppressed: 0.5 },
    { id: 'bombard', name: 'Bombard', halted: 2, suppressed: 0.5, at: 4, blast: 2 },
  ],
});

/** What each doctrine does, until its side's next turn. */
export const DOCTRINE_WORDS = {
  'pick-out': 'The first wound from a tank’s gun takes a leader, a heavy weapon or the biggest Brute.',
  steady: 'A suppressed unit rallies at once.',
  'dig-in': 'A unit on foot does not move, and its cover save is one better.',
  volley: 'A unit’s fire hits one easier.',
  'sand-run': 'A unit moves half as far again, and does not fire.',
  harry: 'A unit’s hits count double towards suppression.',
  'dust-veil': 'Fire at a unit hits one harder.',
  'blood-oath': 'A unit rallies at once, and cannot be suppressed.',
};
export type Doctrine = keyof typeof DOCTRINE_WORDS;

const doctrines = recordTable({
  label: 'Doctrines',
  description: 'The first four are the Colonies’ and the Free Cities’, and the last four the Brutes’.',
  noun: 'doctrine',
  extendable: false,
  columns: { cost: count('Cost', 'Its price in doctrine points.', 1, 0, 12) },
  inWords: ({ id, cost }) => `${counted(cost, 'point')}. ${DOCTRINE_WORDS[id as Doctrine]}`,
  default: [
    { id: 'pick-out', name: 'Pick out', cost: 2 },
    { id: 'steady', name: 'Steady' },
    { id: 'dig-in', name: 'Dig in', cost: 2 },
    { id: 'volley', name: 'Volley fire', cost: 2 },
    { id: 'sand-run', name: 'Sand run' },
    { id: 'harry', name: 'Harry' },
    { id: 'dust-veil', name: 'Dust veil' },
    { id: 'blood-oath', name: 'Blood oath', cost: 2 },
  ],
});

export const OPTIONS = {
  breakAt: breakingPoint('models that are lost', 0.7),
  turnLimit: turnLimit(10),
  tankWorth: count('A tank counts as', 'The models that a tank is worth when losses are counted.', 8, 1, 40),

  infantryMove: inches('Infantry move', 'Inches that troops on foot move.', 6),
  fastMove: inches('Cavalry and tank move', 'Inches that cavalry and tanks move.', 10),
  assaultRange: inches('Assault Fire', 'Within so many inches, fire is Assault Fire.', 6),
  chargeReach: inches('Charge', 'Inches that a charge reaches.', 6),

  weapons,
  toHit: count('To hit', 'The score that hits a target of equal Skill.', 4, 2, 6),
  toWound: count('To wound', 'The score on which a hit wounds.', 4, 2, 6),
  infantrySave: count('Infantry save', 'Their base cover save against Shooting.', 3, 2, 7),
  vehicleSave: count('Vehicle save', 'Its base cover save against Shooting.', 5, 2, 7),
  assaultSave: count('Save in Assault Fire', 'Infantry’s base cover save against Assault Fire.', 5, 2, 7),
  suppressAt: count(
    'Models to a hit',
    'A unit tests for suppression once it has taken a hit for every so many models.',
    3,
    1,
    12,
  ),

  doctrinePoints: count('Doctrine points', 'What a commander may spend in each turn.', 3, 0, 12),
  doctrines,
};

export type Options = OptionsOf<typeof OPTIONS>;
export type Weapon = Options['weapons'][number];
