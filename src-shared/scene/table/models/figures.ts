/** The figures that a profile can name, in a game of one model to one soldier. */
export const FIGURES = [
  'halberdier',
  'spearman',
  'swordsman',
  'longbowman',
  'knight',
  'pilgrim',
  'dryad',
  'treant',
  'skeleton',
  'skeleton-archer',
  'wight',
  'skeleton-rider',
  'ghoul',
  'thrall',
  'beastman',
  'brute',
  'catapult',
  'lord',
  'pegasus',
  'captain',
  'wizard',
  'priest',
  'sorceress',
  'liche',
  'necromancer',
  'occultist',
  'fusilier',
  'grenadier',
  'rifleman',
  'officer',
  'hussar',
  'cuirassier',
  'cannon',
  'trooper',
  'ray-gunner',
  'commander',
  'lancer',
  'nomad-small',
  'nomad',
  'nomad-large',
  'nomad-gunner',
  'nomad-chief',
  'nomad-rider',
  'tank',
  'tank-unbuttoned',
  'infantryman',
  'sergeant',
  'machine-gunner',
  'rifle-squad',
  'command-group',
  'machine-gun-team',
  'mortar',
  'anti-tank-gun',
  'medium-tank',
  'half-track',
  'lorry',
  'starfighters',
  'star-frigate',
  'star-cruiser',
  'dreadnought',
] as const;
export type FigureKind = (typeof FIGURES)[number];

/** A figure stands unless it is given one of these. Only modern soldiers are sculpted in them. */
export type Posture = 'prone' | 'down';

const HORSE = { width: 1, depth: 2 };
const LARGE = { width: 1.25, depth: 1.25 };
const HUGE = { width: 2.5, depth: 2.5 };
const TANK = { width: 2.4, depth: 3.5 };
const TEAM = { width: 2.3, depth: 2.3 };
const SHIP = { width: 2.8, depth: 2.8 };
const BASES: Partial<Record<FigureKind, { width: number; depth: number }>> = {
  knight: HORSE,
  'skeleton-rider': HORSE,
  lord: HORSE,
  pegasus: { width: 2, depth: 2 },
  dryad: LARGE,
  beastman: LARGE,
  sorceress: LARGE,
  treant: HUGE,
  brute: HUGE,
  catapult: HUGE,
  hussar: HORSE,
  cuirassier: HORSE,
  cannon: HUGE,
  lancer: HORSE,
  'nomad-rider': HORSE,
  'nomad-small': { width: 0.8, depth: 0.8 },
  'nomad-large': { width: 1.3, depth: 1.3 },
  tank: TANK,
  'tank-unbuttoned': TANK,
  'command-group': TEAM,
  'machine-gun-team': TEAM,
  mortar: TEAM,
  'anti-tank-gun': TEAM,
  'medium-tank': TANK,
  'half-track': TANK,
  lorry: TANK,
  starfighters: SHIP,
  'star-frigate': SHIP,
  'star-cruiser': SHIP,
  dreadnought: SHIP,
};

/** A vehicle or a ship stands on no base. */
export function isVehicle(figure: FigureKind): boolean {
  return BASES[figure] === TANK || BASES[figure] === SHIP;
}

/** The base that a figure is drawn for, in inches. On another it is drawn larger or smaller to suit. */
export function baseOf(figure: FigureKind): { width: number; depth: number } {
  return BASES[figure] ?? { width: 1, depth: 1 };
}
