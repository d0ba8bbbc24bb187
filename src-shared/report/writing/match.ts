import type { Overruling } from '../../core/match/view';
import type { OptionValues } from '../../core/options';
import type { Story } from '../../core/story';
import { sentenceCase } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { houseRulesOf } from '../../workshop/rulebook';
import { dayInWords, paragraph, told, type Report } from '../article';
import { tellBattle } from '../battle/article';
import { tellRace } from '../race/article';
import { lucksOf } from '../telling/dice';
import { fullLog, momentsOf } from '../telling/log';
import { playedOf, type SeenMatch } from '../telling/played';
import { luckTables, placings } from '../telling/tables';
import { tellBout } from './bout';

export interface MatchSource {
  kind: 'match';
  name: string;
  /** The season or campaign that it is part of. */
  within: string | null;
  overruling: Overruling | null;
  match: SeenMatch;
  story: Story;
}

/** A battle, a race or a bout. It may be unfinished. */
export function matchArticle(
  catalog: Catalog,
  { name, within, overruling, match, story }: MatchSource,
): Report {
  const rules = catalog.ruleSet(match.rules);
  const played = playedOf(rules, match);
  const lucks = lucksOf(played);
  const tell = rules.tabletop ? tellBattle : rules.racing ? tellRace : tellBout;
  const { lead, body } = tell(played, lucks);
  const { options = {} } = played.end as { options?: OptionValues };
  const announced = rules.racing?.headline(options).options ?? [];
  const changes = houseRulesOf(
    rules,
    Object.fromEntries(Object.entries(options).filter(([key]) => !announced.includes(key))),
  ).map(({ brief }) => brief);
  return {
    title: name,
    subtitle: [`${sentenceCase(rules.noun)} report`, within ?? rules.name, dayInWords(story.date)]
      .filter(Boolean)
      .join(' · '),
    blocks: [
      ...paragraph(
        'lead',
        overruling && `${overruling.text} What follows is the ${rules.noun} as it was played.`,
        ...lead,
      ),
      ...told(story, ''),
      ...body,
      ...(rules.tabletop ? [] : placings(played, overruling)),
      ...paragraph(
        'house-rules',
        changes.length > 0 && `The rules differed from the usual (${changes.join('; ')}).`,
      ),
    ],
    appendix: [...fullLog(played), ...luckTables(played, lucks)],
    moments: momentsOf(played),
  };
}
