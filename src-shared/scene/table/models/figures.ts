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
] as const;
export type FigureKind = (typeof FIGURES)[number];

/** A figure stands unless it is given one of these. Only modern soldiers are sculpted in them. */
export type Posture = 'prone' | 'down';

const HORSE = { width: 1, depth: 2 };
const LARGE = { width: 1.25, depth: 1.25 };
const HUGE = { width: 2.5, depth: 2.5 };
const TANK = { width: 2.4, depth: 3.5 };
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
};

export function isVehicle(figure: FigureKind): boolean {
  return BASES[figure] === TANK;
}

/** The base that a figure is drawn for, in inches. On another it is drawn larger or smaller to suit. */
export function baseOf(figure: FigureKind): { width: number; depth: number } {
  return BASES[figure] ?? { width: 1, depth: 1 };
}
