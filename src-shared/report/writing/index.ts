import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Block, Report } from '../article';
import { campaignArticle, type CampaignSource } from '../campaign/article';
import { seasonArticle, type SeasonSource } from '../season/article';
import { generalArticle, type GeneralSource } from '../general/article';
import { matchArticle, type MatchSource } from './match';

/** All that a report is written from. It is plain data, so the window and the files tell the same story. */
export type Source = MatchSource | SeasonSource | CampaignSource | GeneralSource;

function written(catalog: Catalog, source: Source): Report {
  if (source.kind === 'match') return matchArticle(catalog, source);
  if (source.kind === 'general') return generalArticle(source);
  return source.kind === 'season' ? seasonArticle(catalog, source) : campaignArticle(catalog, source);
}

export function reportOf(catalog: Catalog, source: Source): Report {
  const report = written(catalog, source);
  const uses = new Map<string, number>();
  // One photograph may have been added twice, and edits need a key for each.
  const withOwnKey = (block: Block): Block => {
    const used = uses.get(block.key) ?? 0;
    uses.set(block.key, used + 1);
    return used === 0 ? block : { ...block, key: `${block.key}#${used}` };
  };
  return { ...report, blocks: report.blocks.map(withOwnKey), appendix: report.appendix.map(withOwnKey) };
}
