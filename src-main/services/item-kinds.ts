import type { Item, ItemKind, Subject } from '@shared/api/library';
import type { Overruling } from '@shared/core/match/view';
import type { Database } from '../store/database';
import { itemOf, setSummary } from '../store/items';
import { loadMatch, statusOf } from '../store/matches';
import { campaignKind } from './campaign-kind';
import type { ItemBehaviour } from './context';
import { designKind } from './design-kind';
import { gameKind } from './game-kind';
import { generalKind } from './general-kind';
import { matchKind } from './match-kind';
import { seasonKind } from './season-kind';
import { ARMIES, EXPERIMENTS, HOUSE_RULES, IMPORTED_ROSTERS, PLANS, SCENARIOS } from './documents';

export const ITEM_KINDS: Record<ItemKind, ItemBehaviour> = {
  match: matchKind,
  season: seasonKind,
  campaign: campaignKind,
  army: ARMIES,
  scenario: SCENARIOS,
  plan: PLANS,
  roster: IMPORTED_ROSTERS,
  house: HOUSE_RULES,
  experiment: EXPERIMENTS,
  game: gameKind,
  design: designKind,
  general: generalKind,
};

export function overrulingOf(db: Database, { id, parentId, finished }: Item): Overruling | null {
  if (parentId === null || !finished) return null;
  return ITEM_KINDS[itemOf(db, parentId).kind].overruling?.(db, parentId, id) ?? null;
}

/** Why a finished match may no longer be changed, if its season or campaign says so. */
export function whyClosed(db: Database, { id, parentId, finished }: Item): string | null {
  if (parentId === null || !finished) return null;
  return ITEM_KINDS[itemOf(db, parentId).kind].whyClosed?.(db, parentId, id) ?? null;
}

/** A match's story may be kept by its season or campaign. */
export function storyFor(db: Database, { id, parentId }: Item): Subject {
  const kept =
    parentId === null ? undefined : ITEM_KINDS[itemOf(db, parentId).kind].storyOfMatch?.(db, parentId, id);
  return kept ?? { item: id, part: '' };
}

/** After a correction, so that lists of matches name the winner who counts. */
export function refreshMatchSummary(db: Database, id: number): void {
  setSummary(db, id, overrulingOf(db, itemOf(db, id))?.text ?? statusOf(loadMatch(db, id)).summary);
}
