import { Refused } from '../../core/refusal';
import type { NamedTest } from '../../core/rules/named-test';
import type { Scenario } from '../../core/scenario';
import { listed } from '../../core/words';
import type { Armoury } from '../armoury';
import type { RuleSet } from './rule-set';

export type ArenaGame = RuleSet & Required<Pick<RuleSet, 'arena'>>;
export type RacingGame = RuleSet & Required<Pick<RuleSet, 'racing'>>;

function lookUp<T>(known: ReadonlyMap<string, T>, id: string, noun: string): T {
  const found = known.get(id.trim().toLowerCase());
  if (found) return found;
  throw new Refused('not-found', `There is no ${noun} "${id}". There are ${listed([...known.keys()])}.`);
}

/** The games that can be played. Whatever needs a game is handed a catalog, and asks it by id or by what the game offers. */
export class Catalog {
  readonly scenarios: readonly Scenario[];
  /** Those for which users can build armies and scenarios. */
  readonly battleGames: readonly RuleSet[];
  /** Those under which a campaign's battles can be fought. */
  readonly campaignGames: readonly RuleSet[];
  readonly arenaGames: readonly ArenaGame[];
  private readonly ruleSetsById: ReadonlyMap<string, RuleSet>;

  constructor(readonly ruleSets: readonly RuleSet[]) {
    this.ruleSetsById = new Map(ruleSets.map((rules) => [rules.id, rules]));
    this.scenarios = ruleSets.flatMap((rules) => rules.scenarios);
    this.battleGames = ruleSets.filter(({ armoury }) => armoury);
    this.campaignGames = this.battleGames.filter(
      ({ campaignSupport, tabletop }) => campaignSupport && tabletop,
    );
    this.arenaGames = ruleSets.filter((rules): rules is ArenaGame => rules.arena !== undefined);
  }

  ruleSet(id: string): RuleSet {
    return lookUp(this.ruleSetsById, id, 'rule set');
  }

  scenario(id: string): Scenario {
    return lookUp(new Map(this.scenarios.map((scenario) => [scenario.id, scenario])), id, 'scenario');
  }

  test(name: string): NamedTest {
    return lookUp(new Map(this.ruleSets.flatMap((rules) => Object.entries(rules.tests))), name, 'test');
  }

  armoury(id: string): Armoury {
    const { armoury, name } = this.ruleSet(id);
    if (armoury) return armoury;
    throw new Refused('no-armoury', `${name} has no armies or tables to build.`);
  }

  arenaGame(id: string): ArenaGame {
    const rules = this.ruleSet(id);
    const game = this.arenaGames.find((known) => known === rules);
    if (game) return game;
    throw new Refused('no-arena', `${rules.name} is not a game between two fighters.`);
  }

  /** The game that a season of races is run under. */
  racingGame(): RacingGame {
    const game = this.ruleSets.find((rules): rules is RacingGame => rules.racing !== undefined);
    if (game) return game;
    throw new Refused('no-racing', 'There is no racing game to run a season under.');
  }

  /** The game that a campaign's heroes fight their duels under. */
  duellingGame(): ArenaGame {
    const game = this.arenaGames.find(({ arena }) => arena.heroic);
    if (game) return game;
    throw new Refused('no-duelling', 'There is no game for heroes to fight a duel under.');
  }
}
