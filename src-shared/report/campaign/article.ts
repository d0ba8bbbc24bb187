import { recordOf } from '../../campaign/battle/battle';
import {
  battlePart,
  chronicleOf,
  memberPart,
  portraitPart,
  type Chapter,
} from '../../campaign/chronicle/chronicle';
import { chainMap } from '../../campaign/pictures/chain';
import { mapPicture } from '../../campaign/pictures/map';
import type { CampaignBattle } from '../../campaign/record/battle-record';
import type { Campaign } from '../../campaign/record/campaign';
import { campaignSummary } from '../../campaign/running/summary';
import { dateOf } from '../../campaign/template/calendar';
import type { Story } from '../../core/story';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { totalsChart } from '../../scene/totals-chart';
import {
  dayInWords,
  heading,
  paragraph,
  paragraphs,
  section,
  subheading,
  told,
  type Block,
  type Figure,
  type Moment,
  type Report,
} from '../article';
import type { Ending } from '../telling/ending';
import { stillOf } from '../telling/still';
import { placesOf, type Plate } from './atlas';
import { dayOfBattle, withoutHousekeeping } from './battle-day';
import { periodsOf } from './history';
import { leagueTable, musterRoll } from './tables';

export interface CampaignSource {
  kind: 'campaign';
  /** These two are as the viewer knows them, so that a report lifts no fog. */
  campaign: Campaign;
  atlas: Plate[];
  stories: Record<string, Story>;
  endings: Record<number, Ending>;
}

const MOST_MAPS = 6;
/** In letters. */
const SHORT_PARAGRAPH = 140;

function fieldOf(
  catalog: Catalog,
  { endings }: CampaignSource,
  battle: CampaignBattle | null | undefined,
): Block[] {
  const ending = endings[battle?.matchId ?? 0];
  if (!battle || !ending) return [];
  const caption = `${battle.name}: the field at the end`;
  return stillOf(catalog.ruleSet(ending.rules), ending.state, ending.state, {
    key: battlePart(battle.number),
    caption,
  });
}

function titleOf({ campaign, stories }: CampaignSource, { battle, part, title }: Chapter): string {
  return [title, dayInWords((battle && recordOf(campaign, battle).date) ?? stories[part]?.date)]
    .filter(Boolean)
    .join(', ');
}

/** The chronicle gives each small piece of news a line of its own, which on a page would be a list. */
function gathered(lines: readonly string[]): string[] {
  const run: string[] = [];
  for (const line of lines) {
    const last = run.at(-1);
    if (last !== undefined && Math.min(last.length, line.length) < SHORT_PARAGRAPH)
      run[run.length - 1] = `${last} ${line}`;
    else run.push(line);
  }
  return run;
}

/** A chain or a club has few enough battles for each to have its chapter. */
function chronicleBlocks(catalog: Catalog, source: CampaignSource, chapter: Chapter): Block[] {
  const { part, battle, paragraphs: prose } = chapter;
  const own = told(source.stories[part], part);
  if (prose.length + own.length === 0) return [];
  return [
    heading(part, titleOf(source, chapter)),
    ...paragraphs(part, prose.slice(0, 1)),
    ...fieldOf(catalog, source, battle),
    ...paragraphs(`${part}-after`, gathered(prose.slice(1))),
    ...own,
  ];
}

function mapsOf({ campaign: { template, course }, atlas }: CampaignSource): Moment[] {
  if (template.shape !== 'map') return [];
  return atlas.map(({ turn, seats, banners }) => ({
    at: turn,
    caption:
      turn === 0
        ? 'The map as the war began'
        : turn < course.turn
          ? `The map at the end of ${dateOf(template, turn).replace('Winter ', '').toLowerCase()}`
          : course.ending
            ? 'The map at the end of the war'
            : 'The map as it stands',
    draw: () =>
      mapPicture(
        template,
        template.places.map((place, at) => ({ holder: undefined, ...seats[at], place })),
        banners,
      ),
    underlay: template.picture ?? undefined,
  }));
}

function historyOf(
  catalog: Catalog,
  source: CampaignSource,
  chapters: Chapter[],
  maps: Moment[],
): Pick<Report, 'blocks' | 'appendix'> {
  const { campaign, atlas, stories } = source;
  const { template } = campaign;
  if (template.shape !== 'map') {
    const chart: Block[] =
      template.shape === 'chain'
        ? [
            {
              kind: 'figure',
              key: 'map',
              caption: template.chart.title,
              draw: () => chainMap(campaign, template),
              underlay: template.picture ?? undefined,
            },
          ]
        : [];
    return {
      blocks: [...chart, ...chapters.flatMap((chapter) => chronicleBlocks(catalog, source, chapter))],
      appendix: section(
        'chronicle',
        'The whole chronicle',
        chronicleOf(catalog, campaign).flatMap((chapter) =>
          chapter.paragraphs.length > 0
            ? [
                subheading(`chronicle-${chapter.part}`, titleOf(source, chapter)),
                ...paragraphs(`chronicle-${chapter.part}`, chapter.paragraphs),
              ]
            : [],
        ),
      ),
    };
  }
  const periods = periodsOf(catalog, campaign, template, atlas);
  const every = Math.ceil(periods.length / MOST_MAPS);
  const mapAt = (turn: number, key: string): Figure[] =>
    maps.slice(turn, turn + 1).map(({ caption, draw, underlay }) => ({
      kind: 'figure',
      key,
      caption,
      draw: () => draw(false),
      underlay,
    }));
  const blocks = periods.flatMap(
    ({ from, plate, title, events, outcome, chiefBattle, hasMoved, parts }, index) => {
      const [key, isLast] = [`period-${from}`, index === periods.length - 1];
      const shown =
        isLast || (hasMoved && index % every === 0) ? mapAt(plate.turn, isLast ? 'map' : key) : [];
      return section(key, title, [
        ...paragraph(`${key}-early`, ...events.slice(0, Math.ceil(events.length / 2))),
        ...paragraph(`${key}-late`, ...events.slice(Math.ceil(events.length / 2))),
        ...fieldOf(catalog, source, chiefBattle),
        ...parts.flatMap((part) => told(stories[part], part)),
        ...paragraph(key, ...outcome),
        ...shown,
      ]);
    },
  );
  const years = [...atlas.slice(0, 1), ...periods.map(({ plate }) => plate)];
  const series = campaign.sides
    .map((side) => ({ side, totals: years.map((plate) => placesOf(plate, side.id)) }))
    .sort((a, b) => (b.totals.at(-1) ?? 0) - (a.totals.at(-1) ?? 0));
  const chart: Figure[] =
    template.firstYear !== undefined && periods.length > 2
      ? [
          {
            kind: 'figure',
            key: 'places',
            caption: 'Places held, year by year',
            draw: () => totalsChart(series),
          },
        ]
      : [];
  const [epilogue, rest] = [
    chapters.filter(({ kind }) => kind === 'epilogue'),
    chapters.filter(({ kind }) => kind !== 'epilogue'),
  ];
  const chronicle = rest
    .filter((chapter) => chapter.paragraphs.length > 0)
    .flatMap((chapter) => [
      subheading(chapter.part, titleOf(source, chapter)),
      ...paragraphs(chapter.part, chapter.paragraphs),
      ...(periods.some(({ chiefBattle }) => chiefBattle === chapter.battle)
        ? []
        : fieldOf(catalog, source, chapter.battle)),
    ]);
  return {
    blocks: [
      ...(atlas.length > 2 ? mapAt(0, 'outset') : []),
      ...blocks,
      ...chart,
      ...epilogue.flatMap((chapter) => chronicleBlocks(catalog, source, chapter)),
    ],
    appendix: section('chronicle', 'The whole chronicle', chronicle),
  };
}

export function campaignArticle(catalog: Catalog, source: CampaignSource): Report {
  const { campaign, stories } = source;
  const [opening, ...chapters] =
    campaign.template.shape === 'map'
      ? chronicleOf(catalog, campaign)
      : chronicleOf(catalog, withoutHousekeeping(campaign), dayOfBattle);
  const moments = mapsOf(source);
  const { blocks, appendix } = historyOf(catalog, source, chapters, moments);
  const portraits = [...campaign.heroes, ...campaign.units]
    .flatMap(({ id }) => [portraitPart(id), memberPart(id)])
    .flatMap((part) => told(stories[part], part));
  return {
    title: campaign.name,
    subtitle: `A history · ${campaignSummary(catalog, campaign)}`,
    blocks: [
      ...paragraphs('opening', opening?.paragraphs ?? []),
      ...told(stories[''], ''),
      ...blocks,
      ...leagueTable(campaign),
      ...section('portraits', 'Those who served', portraits),
    ],
    appendix: [...appendix, ...musterRoll(campaign)],
    moments,
  };
}
