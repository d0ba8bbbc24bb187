import { campaignRules } from '../campaign/rulebook';
import type { Catalog } from '../kit/rule-sets/catalog';
import { boutRules } from '../season/bouts/careers';
import { seasonRules } from '../season/rulebook';
import { stableRules } from '../season/stable/rules';
import { storylineRules } from '../season/storyline/rulebook';
import type { Book } from '../workshop/rulebook';

export type TitledBook = Book & { id: string; name: string };

/** The ids of the books that are no game's. */
export const OTHER_BOOKS = { seasons: 'seasons', campaigns: 'campaigns' };

export function rulebooks(catalog: Catalog): TitledBook[] {
  return [
    ...catalog.ruleSets,
    {
      id: OTHER_BOOKS.seasons,
      name: 'Seasons',
      rulebook: [...seasonRules, ...stableRules, ...storylineRules, ...boutRules],
    },
    { id: OTHER_BOOKS.campaigns, name: 'Campaigns', rulebook: campaignRules(catalog) },
  ];
}
