import { campaignRules } from '../campaign/rulebook';
import type { Catalog } from '../kit/rule-sets/catalog';
import { boutRules } from '../season/bouts/careers';
import { seasonRules } from '../season/rulebook';
import { stableRules } from '../season/stable/rules';
import type { Book } from '../workshop/rulebook';

export type TitledBook = Book & { id: string; name: string };

export function rulebooks(catalog: Catalog): TitledBook[] {
  return [
    ...catalog.ruleSets,
    { id: 'seasons', name: 'Seasons', rulebook: [...seasonRules, ...stableRules, ...boutRules] },
    { id: 'campaigns', name: 'Campaigns', rulebook: campaignRules(catalog) },
  ];
}
