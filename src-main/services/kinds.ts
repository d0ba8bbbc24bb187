import type { Item, ItemKind } from '@shared/api/library';
import type { Database } from '../store/database';
import { itemOf } from '../store/items';
import { campaignKind } from './campaign-kind';
import type { Kind } from './context';
import { experimentKind } from './experiments';
import { houseKind } from './houses';
import { matchKind } from './match-kind';
import { planKind } from './plans';
import { rosterKind } from './rosters';
import { armyKind, scenarioKind } from './sandbox';
import { seasonKind } from './season-kind';

export const KINDS: Record<ItemKind, Kind> = {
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

/** The umpire's later word on a match of a season or a campaign, if its books no longer count it as it was played. */
export function overrulingOf(db: Database, { id, parentId, finished }: Item): string | null {
  if (parentId === null || !finished) return null;
  return KINDS[itemOf(db, parentId).kind].overruling?.(db, parentId, id) ?? null;
}
