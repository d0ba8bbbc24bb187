import type { Catalog } from '../kit/rule-sets/catalog';
import type { Article } from './article';
import { campaignArticle, type CampaignSource } from './campaign';
import { generalArticle, type GeneralSource } from './general';
import { matchArticle, type MatchSource } from './match';
import { seasonArticle, type SeasonSource } from './season';

/** All that a report is written from. It is plain data, so the window and the files tell the same story. */
export type Source = MatchSource | SeasonSource | CampaignSource | GeneralSource;

export function articleOf(catalog: Catalog, source: Source): Article {
  if (source.kind === 'match') return matchArticle(catalog, source);
  if (source.kind === 'general') return generalArticle(source);
  return source.kind === 'season' ? seasonArticle(catalog, source) : campaignArticle(catalog, source);
}
