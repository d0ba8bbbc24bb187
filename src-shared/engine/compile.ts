import type { OptionValues } from '../core/options';
import { Refused } from '../core/refusal';
import { addedRulesIn } from '../core/rules/house-rules';
import { total } from '../core/totals';
import { idFrom } from '../core/words';
import { outcomeOf, standingsOf } from '../kit/bodies/outcome';
import { umpireBodies } from '../kit/bodies/umpire';
import type { ReadyVersion } from '../kit/playtest';
import type { RuleSet } from '../kit/rule-sets/rule-set';
import { tableRuleSet } from '../kit/rule-sets/table-rule-set';
import { battleSchema } from '../kit/scenario';
import type { Tabletop } from '../kit/tabletop';
import { byOptions } from '../kit/trials';
import { tableEditSchema } from '../kit/umpire';
import { faultsInWords } from './file/faults';
import type { WrittenGame } from './file/game';
import { readGame } from './file/read-game';
import { candidates } from './player/candidates';
import { Knowledge } from './player/knowledge';
import { opponentIn } from './player/tactics';
import { evolve } from './rules/evolve';
import { start } from './rules/muster';
import { decide } from './rules/orders';
import { Referee } from './rules/referee';
import { actionSchema, type Battle, type State } from './rules/state';
import { questionOf, step } from './rules/turn';
import { armouryOf, entrySchemaOf } from './shown/armoury';
import { campaignSupportOf } from './shown/campaign-support';
import { namedTestsOf } from './shown/named-tests';
import { narrate, NOBODY_ACTED, summarize } from './shown/narration';
import { rulebookOf } from './shown/own-rulebook';
import { playtestSupportOf } from './shown/playtest';
import { phasesOf, prompt } from './shown/prompt';
import { scenarioIdOf, scenariosOf } from './shown/scenarios';
import { measureOf, tabletopOf, umpireSupportOf } from './shown/tabletop';
import { labelsOf, optionsOf, rollTagsOf, settingsIn, withOptions } from './shown/workshop';

/** The rule set of a written game, with what its one view needs besides. */
export interface WrittenRules extends RuleSet<Battle> {
  tabletop: Tabletop<State>;
  game: WrittenGame;
  /** The rules as the file has them. */
  referee: Referee;
  /** The rules as a battle's options have them. */
  refereeIn(state: State): Referee;
}

/** Makes a written game an ordinary rule set. `id` names this version of it, for whatever is stored. */
export function compile(game: WrittenGame, id: string): WrittenRules {
  const plain = new Referee(game);
  const variant = byOptions(
    (options) => settingsIn(game, options),
    (options) => {
      const changed = withOptions(game, options);
      return changed === game ? plain : new Referee(changed);
    },
  );
  const refereeFor = (options?: OptionValues): Referee => (options ? variant(options) : plain);
  const refereeIn = ({ options }: State): Referee => variant(options);
  const learned = byOptions(
    (options) => [settingsIn(game, options), options.addedRules],
    (options) => new Knowledge(variant(options), addedRulesIn(options)),
  );
  const knowledgeIn = ({ options }: State): Knowledge => learned(options);

  const [entrySchema, options, phases] = [entrySchemaOf(plain, false), optionsOf(game), phasesOf(game)];
  const [armoury, tabletop] = [armouryOf(plain), tabletopOf(plain, refereeIn)];
  const inVersion = (it: ReadyVersion): ReadyVersion => ({
    ...it,
    scenario: scenarioIdOf(game, id, it.scenario),
  });
  const rules = tableRuleSet<Battle>({
    id,
    name: game.name,
    version: 1,
    options,
    schemas: { setup: battleSchema(entrySchema), action: actionSchema, edit: tableEditSchema(entrySchema) },
    scenarios: scenariosOf(plain, id, armoury),
    tests: namedTestsOf(game, refereeFor),
    start: (setup, given) => start(variant(given), setup, given),
    questionOf: (state) => questionOf(refereeIn(state), state),
    decide: (state, action, dice) => decide(refereeIn(state), state, action, dice),
    step: (state, dice) => step(refereeIn(state), state, dice),
    edit: (state, edit) => umpireBodies(umpireSupportOf(refereeIn(state)), state, edit),
    evolve,
    outcome(state) {
      const standings = standingsOf(state);
      return outcomeOf(state, standings, {
        [`${idFrom(measureOf(game)[1])}Lost`]: total(standings, ({ lost }) => lost),
        ...(!state.anyActed && { nobodyActed: 1 }),
      });
    },
    campaignSupport: campaignSupportOf(plain),
    tabletop,
    armoury,
    candidates: (view, side) => candidates(refereeIn(view), view, side),
    ...opponentIn(plain, knowledgeIn),
    experiments: game.experiments.map(({ a, b, ...it }) => ({
      ...it,
      a: inVersion(a),
      ...(b && { b: inVersion(b) }),
    })),
    rolls: rollTagsOf(game),
    phases,
    playtestSupport: playtestSupportOf(refereeFor, tabletop),
    prompt: (view, side) => prompt(refereeIn(view), phases, view, side),
    narrate: (event, before) => narrate(plain, event, before),
    summarize: (events, before) => summarize(plain, events, before),
    rulebook: rulebookOf(plain),
    labels: labelsOf(game),
  });
  return {
    ...rules,
    tabletop,
    game,
    referee: plain,
    refereeIn,
    prompt(view, side) {
      const line = rules.prompt(view, side);
      return view.verdict && !view.anyActed ? { ...line, text: `${line.text} ${NOBODY_ACTED}` } : line;
    },
  };
}

/** The same from a file's text, which is refused with all its faults. */
export function compileText(text: string, id: string): WrittenRules {
  const { game, faults } = readGame(text);
  if (!game) throw new Refused('bad-game', faultsInWords('The game', faults));
  return compile(game, id);
}

export function isWritten(rules: Pick<RuleSet, 'id'>): rules is WrittenRules {
  return 'game' in rules;
}
