import { z } from 'zod';
import { idSchema, nameSchema } from '../../../core/schemas';
import { TroopTypes, type BodyEntry } from '../../../kit/bodies/troop-types';
import { battleSchema, type BattleSetup } from '../../../kit/scenario';
import type { Posture } from '../../../scene/table/models/figures';
import { loneFigure, type Figures } from '../../../scene/table/piece';
import { clamp } from '../../../space/pose';

const edge = (description: string): z.ZodInt =>
  z
    .int()
    .min(-3)
    .max(3)
    .meta({ description: `${description} It counts only with the option Accuracy and nerve.` });

const troopSchema = z.object({
  id: idSchema,
  name: nameSchema.meta({ title: 'Role' }),
  skill: z.int().min(2).max(9).meta({ description: 'A d10 succeeds at or under it.' }),
  rateOfFire: z.int().min(1).max(6).meta({ description: 'The pairs of dice in a full burst.' }),
  suppression: z
    .int()
    .min(0)
    .max(4)
    .meta({ title: 'Suppression Value', description: 'More dice for a survivor to pass.' }),
  grenades: z.int().min(0).max(6),
  armor: z
    .int()
    .min(0)
    .max(6)
    .meta({ description: 'More cover dice. A man’s count only with the option Body armor.' }),
  accuracy: edge('Added to his Skill to hit.'),
  nerve: edge('Added to his Skill to activate, and against suppression.'),
  vehicle: z
    .boolean()
    .meta({ description: 'It only drives and fires, stays out of doors, and is never suppressed.' }),
});
export type Troop = z.infer<typeof troopSchema>;

const leaderSchema = z.object({
  id: idSchema,
  name: nameSchema,
  spareDice: z.int().min(0).max(5).meta({ description: 'The dice that he can lend in each turn.' }),
});
export type Leader = z.infer<typeof leaderSchema>;

export type Quality = 'green' | 'regular' | 'elite';

const RIFLEMAN = {
  skill: 6,
  rateOfFire: 3,
  suppression: 0,
  grenades: 1,
  armor: 1,
  accuracy: 0,
  nerve: 0,
  vehicle: false,
};

export const TROOPS = new TroopTypes<Troop, Leader, Quality>({
  measure: ['man', 'men'],
  types: [
    { id: 'rifleman', name: 'Rifleman', ...RIFLEMAN },
    { id: 'grenadier', name: 'Grenadier', ...RIFLEMAN, grenades: 3 },
    {
      id: 'machine-gunner',
      name: 'Machine gunner',
      ...RIFLEMAN,
      rateOfFire: 5,
      suppression: 1,
      grenades: 0,
      accuracy: -1,
    },
    { id: 'marksman', name: 'Marksman', ...RIFLEMAN, skill: 7, rateOfFire: 1, grenades: 0, accuracy: 2 },
    {
      id: 'irregular',
      name: 'Irregular',
      ...RIFLEMAN,
      skill: 5,
      grenades: 0,
      armor: 0,
      accuracy: -1,
      nerve: 1,
    },
    {
      id: 'armored-car',
      name: 'Armored car',
      ...RIFLEMAN,
      rateOfFire: 4,
      suppression: 1,
      grenades: 0,
      armor: 4,
      vehicle: true,
    },
  ],
  troop: troopSchema,
  hero: leaderSchema,
  qualities: ['green', 'regular', 'elite'],
  qualityHint: 'Elite troops have 1 more Skill, and green ones 1 less.',
  fullStrength: () => 1,
});

export type UnitEntry = BodyEntry<Troop, Leader, Quality>;
export type Setup = BattleSetup<UnitEntry>;
export const setupSchema: z.ZodType<Setup> = battleSchema(TROOPS.schema);

export function skillOf({ troop, quality }: { troop: Troop; quality: string }): number {
  return clamp(troop.skill + TROOPS.edgeOf(quality), 1, 9);
}

export function figuresOf(troop: Troop, leader: boolean, posture?: Posture): Figures {
  if (troop.vehicle) return { ...loneFigure('tank'), width: 1.5, depth: 2.2 };
  return loneFigure(leader ? 'sergeant' : troop.rateOfFire > 3 ? 'machine-gunner' : 'infantryman', posture);
}
