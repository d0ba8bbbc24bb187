import { recordOf } from '../campaign/battle/battle';
import { chronicleOf, memberPart, portraitPart, type Chapter } from '../campaign/chronicle/chronicle';
import { leagueOf } from '../campaign/club/league';
import { chainMap } from '../campaign/pictures/chain';
import { bannersOf, mapPicture, seatsOf } from '../campaign/pictures/map';
import { accountOf } from '../campaign/record/books';
import type { Campaign, CampaignSide } from '../campaign/record/campaign';
import { campaignSummary } from '../campaign/running/summary';
import type { Story } from '../core/story';
import { sentenceCase } from '../core/words';
import type { Catalog } from '../kit/rule-sets/catalog';
import type { Picture } from '../scene/shapes';
import {
  dayInWords,
  grid,
  heading,
  minorHeading,
  paragraphs,
  told,
  type Article,
  type Block,
} from './article';
import type { Ending } from './season';
import { stillOf } from './still';

export interface CampaignSource {
  kind: 'campaign';
  /** As its viewer knows it, so that a report lifts no fog. */
  campaign: Campaign;
  viewer: string | null;
  stories: Record<string, Story>;
  endings: Record<number, Ending>;
}

function mapOf({ campaign, viewer }: CampaignSource): Block[] {
  const { template } = campaign;
  if (template.shape === 'open') return [];
  const draw = (): Picture => {
    if (template.shape === 'chain') return chainMap(campaign, template);
    return mapPicture(template, seatsOf(campaign, template, viewer), bannersOf(campaign, template, viewer));
  };
  const underlay = template.picture ?? undefined;
  return [{ kind: 'figure', key: 'map', caption: template.chart.title, draw, underlay }];
}

function chapterBlocks(
  catalog: Catalog,
  source: CampaignSource,
  { kind, part, title, battle, paragraphs: prose }: Chapter,
): Block[] {
  const { campaign, stories, endings } = source;
  const own = told(stories[part], part);
  if (kind === 'opening') return [...paragraphs(...prose), ...mapOf(source), ...own];
  if (prose.length + own.length === 0) return [];
  const ending = endings[battle?.matchId ?? 0];
  const day = dayInWords((battle && recordOf(campaign, battle).date) ?? stories[part]?.date);
  const caption = 'The field at the end of the day';
  return [
    heading(day ? `${title}, ${day}` : title),
    ...(ending
      ? stillOf(catalog.ruleSet(ending.rules), ending.state, ending.state, { key: part, caption })
      : []),
    ...paragraphs(...prose),
    ...own,
  ];
}

function rollOf({ campaign, stories }: CampaignSource, side: CampaignSide): Block[] {
  const units = campaign.units.filter((unit) => unit.side === side.id);
  const heroes = campaign.heroes.filter((hero) => hero.side === side.id);
  if (units.length + heroes.length === 0) return [];
  return [
    minorHeading(side.name),
    ...grid(
      ['Unit', 'Began', 'Lost', 'Returned', 'Recruited', 'Now', 'Honours'],
      units.map(({ id, name, honours }) => {
        const { initial, lost, returned, recruited, strength } = accountOf(campaign, id);
        return [
          name,
          initial,
          lost,
          returned,
          recruited,
          strength,
          honours.map(({ title }) => title).join(', '),
        ];
      }),
    ),
    ...grid(
      ['Hero', 'Fate', 'Experience'],
      heroes.map(({ name, epithet, status, experience }) => [
        [name, epithet].filter(Boolean).join(', '),
        sentenceCase(status),
        experience,
      ]),
    ),
    ...[...heroes, ...units]
      .flatMap(({ id }) => [portraitPart(id), memberPart(id)])
      .flatMap((part) => told(stories[part], part)),
  ];
}

/** The chronicle, with the map, each battlefield, and the roll of those who served. */
export function campaignArticle(catalog: Catalog, source: CampaignSource): Article {
  const { campaign } = source;
  const league = campaign.template.shape === 'open' ? leagueOf(campaign) : [];
  const rolls = campaign.sides.flatMap((side) => rollOf(source, side));
  return {
    title: campaign.name,
    subtitle: `Chronicle · ${campaignSummary(catalog, campaign)}`,
    blocks: [
      ...chronicleOf(catalog, campaign).flatMap((chapter) => chapterBlocks(catalog, source, chapter)),
      ...(league.length > 0 ? [heading('The league')] : []),
      ...grid(
        ['Rank', 'Side', 'Player', 'Played', 'Won', 'Drawn', 'Lost', 'Points'],
        league.map((row) => [
          row.rank,
          row.side.name,
          row.side.player,
          row.played,
          row.victory,
          row.draw,
          row.defeat,
          row.points,
        ]),
      ),
      ...(rolls.length > 0 ? [heading('The muster roll'), ...rolls] : []),
    ],
  };
}
