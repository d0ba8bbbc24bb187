import { z } from 'zod';
import { idSchema, nameSchema } from '../../../core/schemas';
import type { Footing } from '../../../space/ground';
import type { Options } from './options';

export const ARMS = [
  'heavy-infantry',
  'light-infantry',
  'heavy-cavalry',
  'light-cavalry',
  'chariots',
  'elephant',
] as const;
export type Arm = (typeof ARMS)[number];

const MISSILES = ['bow', 'sling', 'javelin'] as const;
export type Missile = (typeof MISSILES)[number];

const TRAITS = ['phalanx', 'long-spears', 'pikes', 'skirmishers', 'formed-archers', 'pilum'] as const;
export type Trait = (typeof TRAITS)[number];

const TRAIT_HINTS: Record<Trait, string> = {
  phalanx: 'A wall of shields, which spends its whole move to pivot.',
  'long-spears': 'Strikes first against horse that charge its front.',
  pikes: 'A phalanx whose rear stands fight too.',
  skirmishers: 'May evade a charge, and never charges formed troops in front.',
  'formed-archers': 'Its rear stands shoot as well.',
  pilum: 'One free volley as its first melee begins.',
};

export const QUALITIES = ['levy', 'regular', 'veteran'] as const;
export type Quality = (typeof QUALITIES)[number];

export const troopSchema = z.object({
  id: idSchema,
  name: nameSchema.meta({ title: 'Troop type' }),
  arm: z.enum(ARMS).meta({ description: 'Sets its move, its footprint and how it pivots.' }),
  missile: z.enum(MISSILES).nullable().meta({ blank: 'None' }),
  fightValue: z.int().min(2).max(6).meta({ description: 'What an enemy must roll to hit it.' }),
  stands: z.int().min(1).max(4).meta({ title: 'Full strength', description: 'Its stands when it is whole.' }),
  traits: z.array(z.enum(TRAITS).meta({ hints: TRAIT_HINTS })),
});
export type Troop = z.infer<typeof troopSchema>;

const STAND_WIDTH = 1.5;

/** A unit keeps its footprint as it loses stands, as if on a movement tray. `files` stands make its front. */
export const FORMATIONS: Record<Arm, { width: number; depth: number; files: number }> = {
  'heavy-infantry': { width: 2 * STAND_WIDTH, depth: 2, files: 2 },
  'light-infantry': { width: 2 * STAND_WIDTH, depth: 2, files: 2 },
  'heavy-cavalry': { width: 2 * STAND_WIDTH, depth: 3, files: 2 },
  'light-cavalry': { width: 2 * STAND_WIDTH, depth: 3, files: 2 },
  chariots: { width: 2 * STAND_WIDTH, depth: 2.5, files: 2 },
  elephant: { width: 2, depth: 3, files: 1 },
};

const MOVES = {
  'heavy-infantry': 'heavyInfantryMove',
  'light-infantry': 'lightInfantryMove',
  'heavy-cavalry': 'heavyCavalryMove',
  'light-cavalry': 'lightCavalryMove',
  chariots: 'chariotMove',
  elephant: 'elephantMove',
} as const;

const RANGES = { bow: 'bowRange', sling: 'slingRange', javelin: 'javelinRange' } as const;

export function moveOf({ arm }: Troop, options: Options): number {
  return options[MOVES[arm]];
}

/** Zero for troops that do not shoot. */
export function rangeOf({ missile }: Troop, options: Options): number {
  return missile ? options[RANGES[missile]] : 0;
}

export function has({ traits }: Troop, trait: Trait): boolean {
  return traits.includes(trait);
}

export function isLight({ arm }: Troop): boolean {
  return arm === 'light-infantry' || arm === 'light-cavalry';
}

/** Anything drawn or carried by horses. */
export function isMounted({ arm }: Troop): boolean {
  return arm === 'heavy-cavalry' || arm === 'light-cavalry' || arm === 'chariots';
}

export function isPhalanx(troop: Troop): boolean {
  return has(troop, 'phalanx') || has(troop, 'pikes');
}

export function isFormed(troop: Troop): boolean {
  return !has(troop, 'skirmishers');
}

/** Chariots keep to open ground. */
export function footingOf({ arm }: Troop): Footing {
  return arm === 'chariots' ? 'open' : 'any';
}

/** Heavy foot take the centre of the line, then come lighter foot and skirmishers, with horse on the wings. */
export function stationOf(troop: Troop): number {
  if (isMounted(troop)) return isFormed(troop) ? 4 : 5;
  if (!isFormed(troop)) return 3;
  return troop.arm === 'heavy-infantry' ? 1 - troop.fightValue / 10 : 2;
}
