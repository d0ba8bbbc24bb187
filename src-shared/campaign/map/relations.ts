import type { SideId } from '../../core/side';
import type { CampaignProgress } from '../record/campaign';
import type { LogWriter } from '../record/log-writer';
import type { Relation } from '../record/statecraft';
import type { WarMap } from '../template/map';

/** Treaties are proclaimed, so this much is known to every nation. */
export type Politics = Pick<CampaignProgress, 'relations' | 'fallen' | 'oathbreakers' | 'turn'>;

function isBetween([first, second]: readonly string[], a: SideId, b: SideId): boolean {
  return (first === a && second === b) || (first === b && second === a);
}

export function relationOf({ relations }: Politics, a: SideId, b: SideId): Relation {
  return relations?.find(({ sides }) => isBetween(sides, a, b)) ?? { sides: [a, b], state: 'war', since: 1 };
}

export function areAtWar(politics: Politics, a: SideId, b: SideId | null): boolean {
  return b !== null && a !== b && relationOf(politics, a, b).state === 'war';
}

/** The same nation, or allies. */
export function areFriends(politics: Politics, a: SideId, b: SideId | null): boolean {
  return b !== null && (a === b || relationOf(politics, a, b).state === 'alliance');
}

/** Only the land of a nation at peace is closed, unless it gives passage. */
export function mayEnter(politics: Politics, side: SideId, holder: SideId | null): boolean {
  if (holder === null || holder === side) return true;
  const { state, passage = false } = relationOf(politics, side, holder);
  return state !== 'peace' || passage;
}

/** Whether a war between them would break a sworn word. */
export function wouldBetray(politics: Politics, a: SideId, b: SideId): boolean {
  const { state, truceUntil = 0 } = relationOf(politics, a, b);
  return state === 'alliance' || (state === 'peace' && truceUntil >= politics.turn);
}

export function hasFallen({ fallen }: Politics, side: SideId): boolean {
  return fallen?.includes(side) ?? false;
}

export function nationsLeft(politics: Politics, { powers }: WarMap): SideId[] {
  return powers.map(({ side }) => side.id).filter((side) => !hasFallen(politics, side));
}

export function enemiesOf(politics: Politics, map: WarMap, side: SideId): SideId[] {
  return nationsLeft(politics, map).filter((other) => areAtWar(politics, side, other));
}

export function alliesOf(politics: Politics, map: WarMap, side: SideId): SideId[] {
  return nationsLeft(politics, map).filter((other) => other !== side && areFriends(politics, side, other));
}

export function setRelation(writer: LogWriter, relation: Relation): void {
  const { relations = [] } = writer.campaign.course;
  const others = relations.filter(({ sides }) => !isBetween(sides, ...relation.sides));
  writer.steer({ relations: [...others, relation] });
}

export function firstRelations({ powers, diplomacy }: WarMap): Relation[] | undefined {
  if (!diplomacy) return undefined;
  const ids = powers.map(({ side }) => side.id);
  return ids.flatMap((a, index) =>
    ids.slice(index + 1).map((b): Relation => {
      const among = (pairs: readonly string[][]): boolean => pairs.some((pair) => isBetween(pair, a, b));
      const state = among(diplomacy.wars) ? 'war' : among(diplomacy.alliances) ? 'alliance' : 'peace';
      return { sides: [a, b], state, since: 1 };
    }),
  );
}
