import { campaignRules } from '@shared/campaign/rulebook';
import type { Paragraph } from '@shared/core/rule-set';
import { RULE_SETS } from '@shared/rules/registry';
import { seasonRules } from '@shared/season/rulebook';
import { stableRules } from '@shared/season/stable/rules';

export const BOOKS: readonly { id: string; name: string; rulebook: readonly Paragraph[] }[] = [
  ...RULE_SETS,
  { id: 'seasons', name: 'Seasons', rulebook: [...seasonRules, ...stableRules] },
  { id: 'campaigns', name: 'Campaigns', rulebook: campaignRules },
];
