import { z } from 'zod';
import { idSchema, nameSchema } from '../../core/schemas';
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

export const MISSILES = ['bow', 'sling', 'javelin'] as const;
export type Missile = (typeof MISSILES)[number];

export const TRAITS = ['phalanx', 'long-spears', 'pikes', 'skirmishers', 'formed-archers', 'pilum'] as const;
export type Trait = (typeof TRAITS)[number];

export const QUALITIES = ['levy', 'regular', 'veteran'] as const;
export type Quality = (typeof QUALITIES)[number];

export const troopSchema = z.object({
  id: idSchema,
  name: nameSchema,
  arm: z.enum(ARMS),
  /** What an enemy must roll to hit it. */
  fightValue: z.int().min(2).max(6),
  /** At full strength. */
  stands: z.int().min(1).max(4),
  missile: z.enum(MISSILES).nullable(),
  traits: z.array(z.enum(TRAITS)),
});
export type Troop = z.infer<typeof troopSchema>;

export const STAND_WIDTH = 1.5;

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
