import { campaignRules } from '../campaign/rulebook';
import { RULE_SETS } from '../games/registry';
import { gamesRules } from '../season/games/careers';
import { seasonRules } from '../season/rulebook';
import { stableRules } from '../season/stable/rules';
import type { Book } from '../workshop/rulebook';

export type TitledBook = Book & { id: string; name: string };

export const BOOKS: readonly TitledBook[] = [
  ...RULE_SETS,
  { id: 'seasons', name: 'Seasons', rulebook: [...seasonRules, ...stableRules, ...gamesRules] },
  { id: 'campaigns', name: 'Campaigns', rulebook: campaignRules },
];
