// A campaign's or a club's battle that is fought against the general: its armies going out, and its result coming back.
import { z } from 'zod';
import type { Report } from '../campaign/next-battle/report';
import type { CampaignArmy } from '../campaign/record/battle-record';
import { strengthOf } from '../campaign/record/books';
import { heroOf, unitOf, type Campaign } from '../campaign/record/campaign';
import { idSchema } from '../core/schemas';
import { guessKind, TROOP_KIND_NAMES, TROOP_KINDS, type TroopKind } from '../rosters/troop-kinds';
import type { ArmyId, ListedUnit } from './setup';

export const campaignLinkSchema = z.object({
  campaign: z.int(),
  /** The battle's number. A club's game has none until it is handed in. */
  battle: z.int().min(1).nullable(),
  /** The side that each army goes by. */
  enemy: idSchema,
  mine: idSchema,
});
export type CampaignLink = z.infer<typeof campaignLinkSchema>;

function kindOf({ name, kind }: { name: string; kind: string }): TroopKind {
  return (
    TROOP_KINDS.find((known) => known === kind || TROOP_KIND_NAMES[known] === kind) ??
    guessKind(`${name} ${kind}`)
  );
}

export function listOfCamp(campaign: Campaign, { units, heroes }: CampaignArmy): ListedUnit[] {
  return [
    ...units.map((id) => {
      const unit = unitOf(campaign, id);
      return {
        name: unit.name,
        kind: kindOf(unit),
        strength: strengthOf(campaign, id),
        member: { id, isHero: false },
      };
    }),
    ...heroes.map((id) => ({
      name: heroOf(campaign, id).name,
      kind: 'leader' as const,
      strength: 1,
      member: { id, isHero: true },
    })),
  ];
}

interface Outcome {
  winner: ArmyId | null;
  turns: number;
  units: (Pick<ListedUnit, 'member'> & { strength: number; fullStrength: number; status: string })[];
}

/** A hero who was lost has fallen, and the campaign's own table says what became of him. */
export function reportOf(link: CampaignLink, { winner, turns, units }: Outcome): Report {
  const members = units.flatMap(({ member, ...unit }) => (member ? [{ ...unit, ...member }] : []));
  return {
    winner: winner && link[winner],
    turns,
    units: members
      .filter(({ isHero }) => !isHero)
      .map(({ id, strength, fullStrength, status }) => ({
        unit: id,
        lost: fullStrength - strength,
        broke: Number(status === 'fled'),
      })),
    heroes: members
      .filter(({ isHero, strength }) => isHero && strength === 0)
      .map(({ id }) => ({ hero: id, fate: 'fell' })),
  };
}
