import { best, total } from '../../core/totals';
import { counted, listed, sentenceCase, within } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { countedBattles, isStruck } from '../battle/battle';
import { battlesByDate } from '../club/league';
import type { CampaignBattle } from '../record/battle-record';
import { accountOf, strengthOf } from '../record/books';
import type { Campaign, LogEntry } from '../record/campaign';
import type { Fact } from '../record/facts';
import { isAtLarge } from '../record/heroes';
import { campaignSupportOf } from '../rule-sets';
import { dateOf } from '../template/calendar';
import { battleInWords, verdictInWords } from './battle';
import { unitsInWords } from './facts';
import { withDilemmasWhole } from './dilemmas';
import { factsInWords, isRoutine } from './passage';

export interface Chapter {
  kind: 'opening' | 'turn' | 'battle' | 'ruling' | 'news' | 'epilogue';
  /** The part of the campaign's story that holds the user's notes and photographs. No two chapters share one. */
  part: string;
  title: string;
  battle: CampaignBattle | null;
  paragraphs: string[];
}

export const battlePart = (battle: number): string => `battle-${battle}`;
export const portraitPart = (hero: string): string => `portrait-${hero}`;
export const memberPart = (member: string): string => `record-${member}`;

/** For a campaign with no description of its own. */
const OPENING =
  'Here is set down who came to the table, whom they fought, and what it cost them; with the names of the fallen, and the honours of those who stood.';

function paragraphsOf(sentences: readonly (readonly string[])[]): string[] {
  return sentences.map((some) => some.filter(Boolean).join(' ')).filter(Boolean);
}

function epilogueOf(catalog: Catalog, campaign: Campaign, text: string): string[] {
  const { units, heroes, template } = campaign;
  const lost = total(units, ({ id }) => accountOf(campaign, id).lost - accountOf(campaign, id).returned);
  const dead = heroes.filter(({ status }) => status === 'dead').map(({ name }) => within(name));
  const captives = heroes.filter(({ status }) => status === 'captured').map(({ name }) => within(name));
  const famous = best(heroes.filter(isAtLarge), ({ experience }) => experience);
  const proudest = best(
    units.filter(({ id }) => strengthOf(campaign, id) > 0),
    ({ honours, experience }) => honours.length * 100 + experience,
  );
  const cost =
    lost > 0
      ? `, in which ${counted(lost, campaignSupportOf(catalog, template).measure)} ${lost === 1 ? 'was' : 'were'} lost for good`
      : '';
  return paragraphsOf([
    [text],
    [
      `It had taken ${counted(countedBattles(campaign).length, 'battle')}${cost}.`,
      dead.length > 0 ? `Mounds were raised over ${listed(dead)}.` : '',
      captives.length > 0 ? `No ransom ever came for ${listed(captives, 'or')}.` : '',
      famous?.experience ? `The songs are mostly of ${within(famous.name)}.` : '',
      proudest?.honours.length
        ? `${sentenceCase(unitsInWords(campaign, [proudest.id]))} carried home ${counted(proudest.honours.length, 'honour')}.`
        : '',
    ],
  ]);
}

/** Adds an entry's news to the turn that it belongs to, or opens a chapter for it. */
function addNews(
  catalog: Catalog,
  chapters: Chapter[],
  campaign: Campaign,
  { number, facts: all }: LogEntry,
): void {
  const facts = all.filter((fact) => !isRoutine(campaign, fact));
  let sentences: string[] = [];
  const flush = (): void => {
    const [paragraph] = paragraphsOf([sentences]);
    const last = chapters.at(-1);
    sentences = [];
    if (!paragraph) return;
    if (last && last.kind !== 'ruling' && (campaign.template.shape !== 'open' || last.kind !== 'battle'))
      last.paragraphs.push(paragraph);
    else
      chapters.push({
        kind: 'news',
        part: `entry-${number}`,
        title: 'Meanwhile',
        battle: null,
        paragraphs: [paragraph],
      });
  };
  const told = factsInWords(catalog, campaign, facts);
  for (const [index, fact] of facts.entries()) {
    if (fact.type !== 'turnBegan') {
      sentences.push(told[index] ?? '');
      continue;
    }
    flush();
    chapters.push({
      kind: 'turn',
      part: `turn-${fact.turn}`,
      title: campaign.template.shape === 'map' ? dateOf(campaign.template, fact.turn) : `Turn ${fact.turn}`,
      battle: null,
      paragraphs: [],
    });
  }
  flush();
}

/** A club's battles may be entered in any order, and are told in the order of their dates. */
function byDate(campaign: Campaign, chapters: readonly Chapter[]): Chapter[] {
  const told = new Map(chapters.map((chapter) => [chapter.battle, chapter]));
  const inOrder = battlesByDate(campaign).values();
  return chapters.map((chapter) => (chapter.battle && told.get(inOrder.next().value ?? null)) ?? chapter);
}

/** The story so far. A report has shorter words of its own for a battle. */
export function chronicleOf(
  catalog: Catalog,
  campaign: Campaign,
  tellBattle: typeof battleInWords = battleInWords,
): Chapter[] {
  const { template, course, battles } = campaign;
  const opening = paragraphsOf([[template.description || OPENING]]);
  const chapters: Chapter[] = [
    { kind: 'opening', part: '', title: campaign.name, battle: null, paragraphs: opening },
  ];
  for (const entry of withDilemmasWhole(campaign.log)) {
    const battle = battles[(entry.battle ?? 0) - 1] ?? null;
    const told = (): string[] => factsInWords(catalog, campaign, entry.facts);
    if (entry.kind === 'aftermath' && battle?.aftermath) {
      const paragraphs = isStruck(battle)
        ? ['This battle was struck out, and counts for nothing.']
        : paragraphsOf([...tellBattle(catalog, campaign, battle, battle.aftermath), told()]);
      chapters.push({
        kind: 'battle',
        part: battlePart(battle.number),
        title: battle.name,
        battle,
        paragraphs,
      });
    } else if (entry.facts.some(({ type }) => type === 'umpireRuled')) {
      const title = battle ? `The umpire corrects ${within(battle.name)}` : 'By the umpire’s hand';
      const paragraphs = paragraphsOf([told()]);
      const last = chapters.at(-1);
      if (last?.kind === 'ruling' && last.title === title) last.paragraphs.push(...paragraphs);
      else chapters.push({ kind: 'ruling', part: `entry-${entry.number}`, title, battle: null, paragraphs });
    } else addNews(catalog, chapters, campaign, entry);
  }
  if (course.ending) {
    const paragraphs = epilogueOf(catalog, campaign, course.ending.text);
    chapters.push({
      kind: 'epilogue',
      part: 'epilogue',
      title: course.ending.name,
      battle: null,
      paragraphs,
    });
  }
  return template.shape === 'open' ? byDate(campaign, chapters) : chapters;
}

/** On a map, all that has happened since the last march began, for whoever must now give orders. */
export function newsOf(
  catalog: Catalog,
  campaign: Campaign,
  isNews: (fact: Fact) => boolean = () => true,
): string[] {
  const { log } = campaign;
  const since = log.slice(
    Math.max(
      0,
      log.findLastIndex(({ kind }) => kind === 'march'),
    ),
  );
  return since
    .flatMap(({ kind, battle: number, facts }) => {
      const battle = kind === 'aftermath' ? campaign.battles[(number ?? 0) - 1] : undefined;
      const verdict = battle?.aftermath ? verdictInWords(campaign, battle, battle.aftermath) : '';
      return [verdict, ...factsInWords(catalog, campaign, facts.filter(isNews))];
    })
    .filter(Boolean);
}

/** What came of the last aftermath beyond its own figures: the road, the retreat, the heirs. */
export function sequelOf(catalog: Catalog, campaign: Campaign): string {
  const { facts = [] } = campaign.log.findLast(({ kind }) => kind === 'aftermath') ?? {};
  return paragraphsOf([factsInWords(catalog, campaign, facts)]).join('');
}
