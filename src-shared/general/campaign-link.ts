// A campaign's or a club's battle that is fought against the general: its armies going out, and its result coming back.
import { z } from 'zod';
import { columnsAt } from '../campaign/map/battlefield';
import { nextBattleOf } from '../campaign/next-battle/next-battle';
import type { Report } from '../campaign/next-battle/report';
import { lossesBehind, type ScaledUnit } from '../campaign/next-battle/scaling';
import type { CampaignArmy, CampaignBattle } from '../campaign/record/battle-record';
import { strengthOf } from '../campaign/record/books';
import { heroOf, unitOf, type Campaign } from '../campaign/record/campaign';
import { present } from '../core/refusal';
import { idSchema } from '../core/schemas';
import type { SideId } from '../core/side';
import type { Catalog } from '../kit/rule-sets/catalog';
import { troopKindOf } from '../rosters/troop-kinds';
import type { Mission } from './missions';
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

/** Tells the battle that is to be fought now from any other that has had its number. Null if there is none. */
export function occasionIn(catalog: Catalog, campaign: Campaign): string | null {
  const battle = nextBattleOf(catalog, campaign);
  const turn = campaign.template.shape === 'map' ? campaign.course.turn : 0;
  return battle && `${battle.number} ${turn} ${battle.place}`;
}

/** `scaled` are its units as they stand on the table, if the player has too few figures for them all. */
export function listOfCamp(
  campaign: Campaign,
  { units, heroes }: CampaignArmy,
  scaled?: readonly ScaledUnit[],
): ListedUnit[] {
  const troops =
    scaled?.map(({ name, kind, figures, parts }) => ({
      name,
      kind: troopKindOf({ name, kind }),
      strength: figures,
      member: { id: present(parts[0], 'unit').unit, isHero: false, parts },
    })) ??
    units.map((id) => ({
      name: unitOf(campaign, id).name,
      kind: troopKindOf(unitOf(campaign, id)),
      strength: strengthOf(campaign, id),
      member: { id, isHero: false },
    }));
  return [
    ...troops,
    ...heroes.map((id) => ({
      name: heroOf(campaign, id).name,
      kind: 'leader' as const,
      strength: 1,
      member: { id, isHero: true },
    })),
  ];
}

/** On a map, an army that already stood at the place defends it against one that marched there. */
export function missionAt(campaign: Campaign, { place, camps }: CampaignBattle, enemy: SideId): Mission {
  if (campaign.template.shape !== 'map' || place === null) return 'battle';
  const standing = camps.filter(({ sides }) =>
    columnsAt(campaign, place, sides).some(({ from }) => from === null),
  );
  if (standing.length !== 1) return 'battle';
  return standing[0]?.sides.includes(enemy) ? 'defend' : 'attack';
}

interface Outcome {
  winner: ArmyId | null;
  turns: number;
  units: (Pick<ListedUnit, 'member'> & { strength: number; fullStrength: number })[];
}

/**
 * A hero who was lost has fallen, and the campaign's own table says what became of him. The tally does not say who broke
 * whom, so no unit has the credit.
 */
export function reportOf(link: CampaignLink, { winner, turns, units }: Outcome): Report {
  const members = units.flatMap(({ member, ...unit }) => (member ? [{ ...unit, ...member }] : []));
  return {
    winner: winner && link[winner],
    turns,
    units: members
      .filter(({ isHero }) => !isHero)
      .flatMap(({ id, strength, fullStrength: figures, parts = [{ unit: id, strength: figures }] }) =>
        lossesBehind({ figures, parts }, figures - strength, 0),
      ),
    heroes: members
      .filter(({ isHero, strength }) => isHero && strength === 0)
      .map(({ id }) => ({ hero: id, fate: 'fell' })),
  };
}
