import { productsOf } from '@shared/api/files';
import type { Item } from '@shared/api/library';
import { soleViewerOf } from '@shared/campaign/map/audience';
import { viewFor } from '@shared/campaign/map/view';
import { viewMatch } from '@shared/core/match/view';
import { Refused } from '@shared/core/refusal';
import { articleOf, type Source } from '@shared/report';
import { asChosen, type Article, type Figure } from '@shared/report/article';
import { generalSourceOf } from '@shared/report/general';
import type { Ending } from '@shared/report/season';
import { asHtml } from '../files/reports/html';
import { asMarkdown } from '../files/reports/markdown';
import { loadCampaign } from '../store/campaigns';
import { catalogOf } from '../store/catalog';
import { read, type Database } from '../store/database';
import { loadBattle } from '../store/generals';
import { itemOf, matchesOf } from '../store/items';
import { loadMatch } from '../store/matches';
import { chooseFigures, figureChoices } from '../store/report-figures';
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
    const { rules, start, line, outcome } = viewMatch(loadMatch(db, id), { forAll: true });
    const within = parentId === null ? null : itemOf(db, parentId).name;
    return {
      kind,
      name,
      within,
      overruling: overrulingOf(db, itemOf(db, id)),
      match: { rules, start, line, outcome },
      story: storyOf(db, storyFor(db, itemOf(db, id))),
    };
  }
  if (kind === 'general') return generalSourceOf(name, loadBattle(db, id), storiesOf(db, id));
  const told = { stories: storiesOf(db, id), endings: endingsIn(db, id) };
  if (kind === 'season') return { kind, season: loadSeason(db, id), ...told };
  if (kind !== 'campaign') throw new Refused('no-report', `${name} has no report.`);
  const campaign = loadCampaign(db, id);
  const viewer = soleViewerOf(campaign);
  return { kind, campaign: viewFor(campaign, viewer), viewer, ...told };
}

export function chosenArticle(db: Database, id: number): Article {
  return read(db, () => asChosen(articleOf(catalogOf(db), sourceOf(db, id)), figureChoices(db, id)));
}

export const reportHandlers: Handlers<'report'> = {
  'report.open': ({ db }, { id }) =>
    read(db, () => ({
      item: itemOf(db, id),
      source: sourceOf(db, id),
      choices: figureChoices(db, id),
      story: storyFor(db, itemOf(db, id)),
    })),

  'report.choose': writing(({ db }, { id, choices }) => {
    chooseFigures(db, itemOf(db, id).id, choices);
    return figureChoices(db, id);
  }),

  'report.text'({ db }, { id }) {
    const article = chosenArticle(db, id);
    return { html: asHtml(article, new Map()).text, text: asMarkdown(article, new Map()) };
  },

  async 'report.picture'({ db, catalog }, { id, figure: key }) {
    const article = read(db, () => articleOf(catalog, sourceOf(db, id)));
    const figure = article.blocks.find(
      (block): block is Figure => block.kind === 'figure' && block.key === key,
    );
    if (!figure) throw new Refused('not-found', 'That picture is no longer in the report.');
    const { imageOf } = await import('../files/reports');
    const image = await imageOf(figure, (hash) => pictureOf(db, hash), 'png');
    if (image) return image.bytes;
    throw new Refused('unreadable-picture', 'That picture cannot be read, so it cannot be copied.');
  },
};
