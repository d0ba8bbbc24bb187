/** Every period has troops of these four sorts, so that any way of fighting suits any period. */
export const ROLES = ['line', 'elite', 'fast', 'shooters'] as const;
export type Role = (typeof ROLES)[number];

export interface Period {
  words: string;
  /** Its troops fight in bodies that have flanks. */
  facing: boolean;
  /** A range is in cells. */
  troops: Record<Role, readonly [name: string, figure: string, range?: number]>;
}

export const PERIODS = {
  ancient: {
    words: 'Ancient',
    facing: true,
    troops: {
      line: ['Spearmen', 'spearman'],
      elite: ['Guards', 'legionary'],
      fast: ['Horsemen', 'horseman'],
      shooters: ['Archers', 'archer', 4],
    },
  },
  medieval: {
    words: 'Medieval',
    facing: false,
    troops: {
      line: ['Billmen', 'halberdier'],
      elite: ['Men-at-arms', 'swordsman'],
      fast: ['Knights', 'knight'],
      shooters: ['Bowmen', 'longbowman', 4],
    },
  },
  musket: {
    words: 'Horse and musket',
    facing: true,
    troops: {
      line: ['Fusiliers', 'fusilier', 2],
      elite: ['Grenadiers', 'grenadier', 2],
      fast: ['Hussars', 'hussar'],
      shooters: ['Guns', 'cannon', 5],
    },
  },
  modern: {
    words: 'Second World War',
    facing: false,
    troops: {
      line: ['Riflemen', 'rifle-squad', 3],
      elite: ['Tank', 'medium-tank', 3],
      fast: ['Half-track', 'half-track', 3],
      shooters: ['Machine gun', 'machine-gun-team', 5],
    },
  },
  fantasy: {
    words: 'Fantasy',
    facing: false,
    troops: {
      line: ['Skeletons', 'skeleton'],
      elite: ['Beastmen', 'beastman'],
      fast: ['Grave riders', 'skeleton-rider'],
      shooters: ['Wizard', 'wizard', 4],
    },
  },
  space: {
    words: 'Other worlds',
    facing: false,
    troops: {
      line: ['Troopers', 'trooper', 3],
      elite: ['Nomads', 'nomad', 3],
      fast: ['Lancers', 'lancer'],
      shooters: ['Ray gunners', 'ray-gunner', 5],
    },
  },
} as const satisfies Record<string, Period>;
