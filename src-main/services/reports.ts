import { productsOf } from '@shared/api/files';
import type { Item } from '@shared/api/library';
import { soleViewerOf } from '@shared/campaign/map/audience';
import { viewFor } from '@shared/campaign/map/view';
import { viewMatch } from '@shared/core/match/view';
import { Refused } from '@shared/core/refusal';
import type { Article, Figure } from '@shared/report/article';
import { atlasOf } from '@shared/report/campaign/atlas';
import { Manuscript, type Edits } from '@shared/report/edits';
import type { Ending } from '@shared/report/telling/ending';
import { reportOf, type Source } from '@shared/report/writing';
import { generalSourceOf } from '@shared/report/general/article';
import { replayOf, type Replay } from '@shared/report/writing/replay';
import { asBbcode } from '../files/reports/bbcode';
import { asHtml } from '../files/reports/html';
import { asMarkdown } from '../files/reports/markdown';
import { loadCampaign } from '../store/campaigns';
import { catalogOf } from '../store/catalog';
import { read, type Database } from '../store/database';
import { loadBattle } from '../store/generals';
import { itemOf, matchesOf } from '../store/items';
import { loadMatch } from '../store/matches';
import { figureChoices, releasePhotographs, storedEdits, storeEdits } from '../store/reports';
import { loadSeason } from '../store/seasons';
import { pictureOf, storiesOf, storyOf } from '../store/stories';
import { writing, type Handlers } from './context';
import { overrulingOf, storyFor } from './item-kinds';

/** A longer season or campaign has pictures of its latest matches only. */
const MOST_ENDINGS = 40;

export function hasReport({ kind }: Item): boolean {
  return productsOf(kind).includes('report');
}

function endingsIn(db: Database, id: number): Record<number, Ending> {
  const ended = matchesOf(db, id).filter(({ finished }) => finished);
  return Object.fromEntries(
    ended.slice(-MOST_ENDINGS).map((match) => {
      const { ruleSet, state } = loadMatch(db, match.id);
      return [match.id, { rules: ruleSet.id, state }];
    }),
  );
}

export function sourceOf(db: Database, id: number): Source {
  const { kind, name, parentId } = itemOf(db, id);
  if (kind === 'match') {
    const { rules, start, line, outcome, seats } = viewMatch(loadMatch(db, id), { forAll: true });
    const within = parentId === null ? null : itemOf(db, parentId).name;
    return {
      kind,
      name,
      within,
      overruling: overrulingOf(db, itemOf(db, id)),
      match: { rules, start, line, outcome, seats },
      story: storyOf(db, storyFor(db, itemOf(db, id))),
    };
  }
  if (kind === 'general') return generalSourceOf(name, loadBattle(db, id), storiesOf(db, id));
  const told = { stories: storiesOf(db, id), endings: endingsIn(db, id) };
  if (kind === 'season') return { kind, season: loadSeason(db, id), ...told };
  if (kind !== 'campaign') throw new Refused('no-report', `${name} has no report.`);
  const campaign = loadCampaign(db, id);
  const viewer = soleViewerOf(campaign);
  return {
    kind,
    campaign: viewFor(campaign, viewer),
    atlas: atlasOf(catalogOf(db), campaign, viewer),
    ...told,
  };
}

function editedReport(db: Database, id: number): { manuscript: Manuscript; edits: Edits } {
  return read(db, () => {
    const manuscript = new Manuscript(reportOf(catalogOf(db), sourceOf(db, id)));
    return { manuscript, edits: manuscript.editsFrom(storedEdits(db, id), figureChoices(db, id)) };
  });
}

/** The report as the user has made it. */
export function editedArticle(db: Database, id: number, withAppendix: boolean = false): Article {
  const { manuscript, edits } = editedReport(db, id);
  return manuscript.articleWith({ ...edits, appendix: withAppendix || edits.appendix });
}

/** How many of the passages that he has rewritten tell of a record that has changed since. */
export function outdatedPassages(db: Database, id: number): number {
  if (!storedEdits(db, id)) return 0;
  const { manuscript, edits } = editedReport(db, id);
  return manuscript.piecesOf(edits).filter((piece) => manuscript.isOutdated(piece)).length;
}

export function replayFor(db: Database, id: number): Replay {
  const match = read(db, () => loadMatch(db, id));
  return replayOf(catalogOf(db).ruleSet(match.record.rules), viewMatch(match, { forAll: true }));
}

export const reportHandlers: Handlers<'report'> = {
  'report.open': ({ db }, { id }) =>
    read(db, () => ({
      item: itemOf(db, id),
      source: sourceOf(db, id),
      edits: storedEdits(db, id),
      choices: figureChoices(db, id),
      story: storyFor(db, itemOf(db, id)),
    })),

  'report.save': writing(({ db }, { id, edits }) => {
    const item = itemOf(db, id);
    if (!hasReport(item)) throw new Refused('no-report', `${item.name} has no report.`);
    storeEdits(db, id, edits);
    return null;
  }),

  'report.close': writing(({ db }, { id }) => {
    releasePhotographs(db, id);
    return null;
  }),

  'report.text'({ db }, { id }) {
    const article = editedArticle(db, id);
    const none = new Map<Figure, string>();
    return {
      html: asHtml(article, none).text,
      text: asMarkdown(article, none),
      bbcode: asBbcode(article, none),
    };
  },

  async 'report.picture'({ db }, { id, figure: key }) {
    const figure = editedArticle(db, id).blocks.find(
      (block): block is Figure => block.kind === 'figure' && block.key === key,
    );
    if (!figure) throw new Refused('not-found', 'That picture is no longer in the report.');
    const { imageOf } = await import('../files/reports');
    const image = await imageOf(figure, (hash) => pictureOf(db, hash), 'png');
    if (image) return image.bytes;
    throw new Refused('unreadable-picture', 'That picture cannot be read, so it cannot be copied.');
  },
};
