import type { Item, ItemKind } from '@shared/api/library';
import type { Overruling } from '@shared/core/match/view';
import type { Database } from '../store/database';
import { itemOf, setSummary } from '../store/items';
import { loadMatch, statusOf } from '../store/matches';
import { campaignKind } from './campaign-kind';
import type { ItemBehaviour } from './context';
import { experimentKind } from './experiments';
import { houseKind } from './house-rules';
import { matchKind } from './match-kind';
import { planKind } from './plans';
import { rosterKind } from './rosters';
import { armyKind, scenarioKind } from './sandbox';
import { seasonKind } from './season-kind';

export const KINDS: Record<ItemKind, ItemBehaviour> = {
  match: matchKind,
  season: seasonKind,
  campaign: campaignKind,
  army: armyKind,
  scenario: scenarioKind,
  plan: planKind,
  roster: rosterKind,
  house: houseKind,
  experiment: experimentKind,
};

export function overrulingOf(db: Database, { id, parentId, finished }: Item): Overruling | null {
  if (parentId === null || !finished) return null;
  return KINDS[itemOf(db, parentId).kind].overruling?.(db, parentId, id) ?? null;
}

/** After a correction, so that lists of matches name the winner who counts. */
export function restateMatch(db: Database, id: number): void {
  setSummary(db, id, overrulingOf(db, itemOf(db, id))?.text ?? statusOf(loadMatch(db, id)).summary);
}
