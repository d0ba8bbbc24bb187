import type { Saved } from '@shared/api/sandbox';
import type { Scenario } from '@shared/core/scenario';
import { counted } from '@shared/core/words';
import { isWritten, type WrittenRules } from '@shared/engine/compile';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { unitWords } from '@shared/kit/tabletop';
import { draftOf, wholeArmy, type Draft } from '@shared/sandbox/draft';
import { isOnePageGame, useCatalog } from '../../client/catalog';
import { GAMES } from '../../games';

/** A scenario on offer. A built-in one goes by its id, and the user's own by its library number. */
export interface ScenarioOffer {
  key: string | number;
  name: string;
  summary: string;
  draft: Draft;
  builtIn?: Scenario;
}

export interface ScenarioGroup {
  name: string;
  description?: string;
  battles: ScenarioOffer[];
}

function offerOf(builtIn: Scenario): ScenarioOffer {
  const draft = draftOf(useCatalog(), builtIn);
  const [ours = 0, theirs] = draft.setup.armies.map((army) => wholeArmy(army).length);
  const summary = `${counted(ours, ...unitWords(useCatalog().ruleSet(draft.rules)))} against ${theirs}`;
  return { key: builtIn.id, name: builtIn.name, summary, draft, builtIn };
}

function groupOf(rules: RuleSet): ScenarioGroup {
  return {
    name: rules.name,
    description: isWritten(rules) ? rules.game.about : GAMES[rules.id]?.blurb,
    battles: rules.scenarios.toSorted((a, b) => Number(!a.lesson) - Number(!b.lesson)).map(offerOf),
  };
}

/** With no heading of the game's own above it, each battle has to name its game and say what that is. */
function shelfOffersOf({ name, game, scenarios }: WrittenRules): ScenarioOffer[] {
  return scenarios.toReversed().map((scenario) => {
    const offer = offerOf(scenario);
    const summary = scenario.name.startsWith(name) ? 'Equal armies' : scenario.name;
    return { ...offer, name, summary, draft: { ...offer.draft, description: game.about } };
  });
}

/** The shelf's games share one group, so that they do not crowd out the others. */
function shelfGroupOf(games: readonly RuleSet[]): ScenarioGroup {
  return {
    name: 'The shelf',
    description: 'One-page games that you can play as they are, or take and change.',
    battles: games.filter(isWritten).flatMap(shelfOffersOf),
  };
}

/** The user's own first, then each rule set's with its lesson at the head, and then the shelf's. */
export function scenarioGroups(
  own: readonly Saved<Draft>[],
  games: readonly RuleSet[] = useCatalog().battleGames,
): ScenarioGroup[] {
  const yours = own.map(({ item, content }) => ({
    key: item.id,
    name: item.name,
    summary: item.summary.split(':')[0] ?? '',
    draft: content,
  }));
  const shipped = games.filter(({ id }) => isOnePageGame(id));
  const others = games.filter((game) => !shipped.includes(game));
  return [{ name: 'Your scenarios', battles: yours }, ...others.map(groupOf), shelfGroupOf(shipped)].filter(
    ({ battles }) => battles.length > 0,
  );
}
