import { framesOf } from '../core/match/frames';
import type { MatchView, Overruling } from '../core/match/view';
import type { OptionValues } from '../core/options';
import type { Story } from '../core/story';
import { listed, sentenceCase } from '../core/words';
import type { TableState } from '../kit/forces';
import { reviewOf } from '../kit/review/review';
import type { PlayedStep } from '../kit/review/turning-points';
import type { Catalog } from '../kit/rule-sets/catalog';
import type { RuleSet } from '../kit/rule-sets/rule-set';
import { tableRulesOf } from '../kit/rule-sets/table-rule-set';
import { houseRulesOf } from '../workshop/rulebook';
import { dayInWords, heading, paragraphs, told, type Article, type Block } from './article';
import { battleLosses, luckOfAll, placings } from './losses-and-luck';
import { asProse, battleSentences } from './prose';
import { stillOf } from './still';
import { turnsOf, type Turn } from './turns';

export interface MatchSource {
  kind: 'match';
  name: string;
  /** The season or campaign that it is part of. */
  within: string | null;
  overruling: Overruling | null;
  match: Pick<MatchView, 'rules' | 'start' | 'line' | 'outcome'>;
  story: Story;
}

function turnBlocks(rules: RuleSet, { title, frames, start, end }: Turn, index: number): Block[] {
  const tabletop = tableRulesOf(rules)?.tabletop;
  const lines = frames.flatMap((frame) => frame.lines).filter(({ routine }) => !routine);
  const sentences =
    tabletop && index > 0 ? battleSentences(tabletop, frames as PlayedStep[]) : lines.map(({ text }) => text);
  const names = [...rules.sides(end), ...(tabletop ? (end as TableState).units : [])].map(({ name }) => name);
  const caption = index === 0 ? `As the ${rules.noun} began` : `${title}: how it ended`;
  const prose = asProse(sentences, names);
  return [
    heading(title),
    ...paragraphs(...(prose.length > 0 || index === 0 ? prose : ['Nothing changes.'])),
    ...stillOf(rules, end, index === 0 ? null : start, { key: `turn-${index}`, caption }),
  ];
}

/** A battle, a race or a bout, turn by turn. It may be unfinished. */
export function matchArticle(
  catalog: Catalog,
  { name, within, overruling, match, story }: MatchSource,
): Article {
  const rules = catalog.ruleSet(match.rules);
  const tabletop = tableRulesOf(rules)?.tabletop;
  const frames = framesOf(rules, match.start, match.line);
  const end = frames.at(-1)?.after ?? match.start;
  const sides = rules.sides(end);
  const names = sides.map((side) => side.name);
  const { options = {} } = end as { options?: OptionValues };
  const changes = houseRulesOf(rules, options).map(({ brief }) => brief);
  const rolls = frames.flatMap(({ lines }) => lines.flatMap((line) => line.rolls ?? []));
  const { turn, text: verdict } = rules.prompt(end, null);
  const result = overruling ? `${overruling.text} As it was played: ${verdict}` : verdict;

  const opening = [
    sides.length === 2 ? `${names.join(' against ')}.` : `A ${rules.noun} between ${listed(names)}.`,
    ...(tabletop?.termsInWords(end as TableState) ?? []),
    ...(changes.length > 0 ? [`Where the rules differed from the usual: ${changes.join('; ')}.`] : []),
  ];
  const losses = tabletop
    ? battleLosses(reviewOf(tabletop, end as TableState, frames as PlayedStep[]), tabletop.measure)
    : match.outcome
      ? placings(rules, end, match.outcome, overruling)
      : [];
  return {
    title: name,
    subtitle: [`${sentenceCase(rules.noun)} report`, within ?? rules.name, dayInWords(story.date)]
      .filter(Boolean)
      .join(' · '),
    blocks: [
      ...paragraphs(opening.join(' '), match.outcome ? result : `It is not over: ${turn} is being played.`),
      ...told(story, ''),
      ...turnsOf(rules, match.start, frames).flatMap((it, index) => turnBlocks(rules, it, index)),
      ...losses,
      ...luckOfAll(rules, sides, rolls),
    ],
  };
}
