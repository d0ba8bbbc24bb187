import type { ItemKind } from '@shared/api/library';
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
