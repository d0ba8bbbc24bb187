import type { SideId } from '../../core/side';
import { NO_AMENDMENTS } from '../record/amendments';
import type { CampaignBattle, CampaignArmy, Meeting } from '../record/battle-record';
import { nextNumber, type Campaign, type Hero, type Unit } from '../record/campaign';

export function campOf(
  sides: CampaignArmy['sides'],
  units: readonly Unit[],
  heroes: readonly Hero[],
  cutOff = false,
): CampaignArmy {
  const those = (status: Hero['status']): string[] =>
    heroes.filter((hero) => hero.status === status).map(({ id }) => id);
  return {
    sides,
    units: units.map(({ id }) => id),
    heroes: those('fit'),
    resting: those('recovering'),
    cutOff,
  };
}

export function battleAt(campaign: Campaign, meeting: Meeting): CampaignBattle {
  const number = nextNumber(campaign);
  const unfought = { matchId: null, result: null, amendments: NO_AMENDMENTS, aftermath: null };
  return { ...meeting, number, seed: `${campaign.course.seed}/${number}`, ...unfought };
}

/** The battle that has been begun or arranged, and whose aftermath is not in. */
export function battleInHand({ battles }: Campaign): CampaignBattle | null {
  const last = battles.at(-1);
  return last && !last.aftermath ? last : null;
}

/** Adds a battle, or replaces the one of its number. */
export function withBattle(campaign: Campaign, battle: CampaignBattle): Campaign {
  return { ...campaign, battles: campaign.battles.toSpliced(battle.number - 1, 1, battle) };
}

/** A battle's winner and date, as the umpire last left them. */
export function recordOf(
  { course }: Campaign,
  battle: CampaignBattle,
): { winner: SideId | null; date: string | null } {
  const { number, result, date } = battle;
  if (result?.correction) return { winner: result.correction.winner, date };
  const logged = course.corrections.find((correction) => correction.battle === number);
  return logged ?? { winner: result?.outcome.winner ?? null, date };
}

/** The side that picks the road, keeps the ground and takes the captives. */
export function fieldHolderOf({ result }: CampaignBattle): SideId | null {
  return result?.correction ? result.correction.field : (result?.outcome.winner ?? null);
}

export function isStruck({ result }: CampaignBattle): boolean {
  return result?.correction?.struck ?? false;
}

/** Those whose aftermaths are in, and that have not been struck out. */
export function countedBattles({ battles }: Campaign): CampaignBattle[] {
  return battles.filter((battle) => battle.aftermath && !isStruck(battle));
}

export type Verdict = 'victory' | 'defeat' | 'draw';

/** Null while the battle is being fought, once it is struck out, and for a side that was not in it. */
export function verdictFor(campaign: Campaign, battle: CampaignBattle, side: SideId): Verdict | null {
  const camp = battle.camps.find(({ sides }) => sides.includes(side));
  if (!camp || !battle.result || isStruck(battle)) return null;
  const { winner } = recordOf(campaign, battle);
  return winner === null ? 'draw' : camp.sides.includes(winner) ? 'victory' : 'defeat';
}
