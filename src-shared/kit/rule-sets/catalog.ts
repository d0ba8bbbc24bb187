import { present, Refused, unlessRefused } from '../../core/refusal';
import type { NamedTest } from '../../core/rules/named-test';
import type { Scenario } from '../../core/scenario';
import { listed } from '../../core/words';
import type { Armoury } from '../armoury';
import type { RuleSet } from './rule-set';
import { gameIdOf, isSameGame, versionHashOf } from './version-id';

export type ArenaGame = RuleSet & Required<Pick<RuleSet, 'arena'>>;
export type RacingGame = RuleSet & Required<Pick<RuleSet, 'racing'>>;

/** The texts of some versions of users' games, by their rule sets' ids. */
export type GameTexts = Readonly<Record<string, string>>;

/** Where a catalog finds the games that are documents. It is asked each time, so it may change. */
export interface WrittenGames {
  /** The id of the current version of each of the user's games that has not been deleted. */
  current(): readonly string[];
  /** The id of the version of each game that ships with Sandtable as a document. */
  shipped(): readonly string[];
  /** Any version, also of a deleted game. */
  version(id: string): RuleSet | undefined;
  textOf(id: string): string | undefined;
}

/** A built-in game that is a document. It is compiled when it is first wanted. */
export interface BuiltInDocument {
  id: string;
  text: string;
  load(): RuleSet;
  /** False where its text rules that out, so that it need not be compiled to be asked. */
  mayHaveScenario(id: string): boolean;
}

function isDocument(game: RuleSet | BuiltInDocument): game is BuiltInDocument {
  return 'load' in game;
}

function loaded(game: RuleSet | BuiltInDocument): RuleSet {
  return isDocument(game) ? game.load() : game;
}

const NONE_WRITTEN: WrittenGames = {
  current: () => [],
  shipped: () => [],
  version: () => undefined,
  textOf: () => undefined,
};

export function isCampaignGame({ armoury, campaignSupport, tabletop }: RuleSet): boolean {
  return Boolean(armoury && campaignSupport && tabletop);
}

function keyOf(id: string): string {
  return id.trim().toLowerCase();
}

function notFound(noun: string, id: string, known: readonly string[]): never {
  throw new Refused('not-found', `There is no ${noun} "${id}". There are ${listed(known)}.`);
}

/**
 * The games that can be played. Whatever needs a game is handed a catalog, and asks it by id or by what the game offers.
 * Written games are not touched for what a built-in game answers, and only the lists need all of them.
 */
export class Catalog {
  readonly arenaGames: readonly ArenaGame[];
  private readonly programs: readonly RuleSet[];
  private readonly builtInById: ReadonlyMap<string, RuleSet | BuiltInDocument>;

  constructor(
    private readonly games: readonly (RuleSet | BuiltInDocument)[],
    private readonly written: WrittenGames = NONE_WRITTEN,
  ) {
    this.builtInById = new Map(games.map((game) => [game.id, game]));
    this.programs = games.filter((game): game is RuleSet => !isDocument(game));
    this.arenaGames = this.programs.filter((rules): rules is ArenaGame => rules.arena !== undefined);
  }

  withWritten(written: WrittenGames): Catalog {
    return new Catalog(this.games, written);
  }

  get builtIn(): readonly RuleSet[] {
    return this.games.map(loaded);
  }

  get builtInIds(): readonly string[] {
    return [...this.builtInById.keys()];
  }

  /** The file of any game that is a document, by its rule set's id. */
  textOf(rules: string): string | undefined {
    const game = this.builtInById.get(rules);
    return game ? (isDocument(game) ? game.text : undefined) : this.written.textOf(rules);
  }

  /** The built-in games, then the shipped documents, and then the current version of each of the user's own. */
  get ruleSets(): readonly RuleSet[] {
    return [...this.builtIn, ...this.writtenGames()];
  }

  /** The shelf: every document that comes with Sandtable, but for those whose place a game of the user's has taken. */
  get shippedGames(): readonly RuleSet[] {
    return [...this.games.filter(isDocument).map(loaded), ...this.readable(this.shippedVersions())];
  }

  /** Whether it is on the shelf. */
  isShipped(rules: string): boolean {
    return (
      this.games.some((game) => game.id === rules && isDocument(game)) ||
      this.shippedVersions().includes(rules)
    );
  }

  get scenarios(): readonly Scenario[] {
    return this.ruleSets.flatMap((rules) => rules.scenarios);
  }

  /** Those for which users can build armies and scenarios. */
  get battleGames(): readonly RuleSet[] {
    return this.ruleSets.filter(({ armoury }) => armoury);
  }

  /** Those under which a campaign's battles can be fought. */
  get campaignGames(): readonly RuleSet[] {
    return this.ruleSets.filter(isCampaignGame);
  }

  /** The one that a campaign is fought under unless another is chosen. Those after it are not compiled. */
  get firstCampaignGame(): RuleSet | undefined {
    const game = this.games.find((it) => isCampaignGame(loaded(it)));
    return game && loaded(game);
  }

  /** The id that one of the user's games has at present, unless it has been deleted. */
  ownVersion(game: string): string | undefined {
    return this.written.current().find((id) => gameIdOf(id) === game);
  }

  /** The plain id of a written game gives its current version. What is stored is always the `id` of the answer. */
  findRuleSet(id: string): RuleSet | undefined {
    const key = keyOf(id);
    const game = this.builtInById.get(key);
    if (game) return loaded(game);
    return this.written.version(
      versionHashOf(key) ? key : (this.versions().find((it) => gameIdOf(it) === key) ?? ''),
    );
  }

  ruleSet(id: string): RuleSet {
    return (
      this.findRuleSet(id) ?? notFound('rule set', id, [...this.builtInIds, ...this.versions().map(gameIdOf)])
    );
  }

  /** The files of those of these rule sets that are not built in, by their versions' ids. */
  textsOf(ids: readonly string[]): GameTexts {
    const own = ids.map((id) => this.ruleSet(id).id).filter(versionHashOf);
    return Object.fromEntries(own.map((id) => [id, present(this.written.textOf(id), 'text of a game')]));
  }

  /** There is at most one, unless a game is on its way in that has to be refused. */
  scenariosWithId(id: string): Scenario[] {
    const key = keyOf(id);
    const among = (games: readonly RuleSet[]): Scenario[] =>
      games.flatMap(({ scenarios }) => scenarios.filter((scenario) => scenario.id === key));
    for (const game of [
      ...this.programs,
      ...this.games.filter((it) => isDocument(it) && it.mayHaveScenario(key)),
    ]) {
      const found = among([loaded(game)]);
      if (found.length > 0) return found;
    }
    return among(this.writtenGames((game) => key.startsWith(`${game}-`)));
  }

  scenario(id: string): Scenario {
    return (
      this.scenariosWithId(id)[0] ??
      notFound(
        'scenario',
        id,
        this.scenarios.map((it) => it.id),
      )
    );
  }

  /** A named test, and the game that it belongs to. */
  testWithRules(name: string): { test: NamedTest; rules: RuleSet } {
    const key = keyOf(name);
    const among = (games: readonly RuleSet[]): { name: string; test: NamedTest; rules: RuleSet }[] =>
      games.flatMap((rules) => Object.entries(rules.tests).map(([id, test]) => ({ name: id, test, rules })));
    const isWanted = (it: { name: string }): boolean => keyOf(it.name) === key;
    const isOf = (game: string): boolean => key.startsWith(`${game}.`);
    const builtIn = among(this.programs).find(isWanted);
    if (builtIn) return builtIn;
    const own = among([
      ...this.games.filter((it) => isDocument(it) && isOf(it.id)).map(loaded),
      ...this.writtenGames(isOf),
    ]);
    return (
      own.find(isWanted) ??
      own.find((it) => keyOf(it.name).replaceAll(' ', '-') === key) ??
      notFound(
        'test',
        name,
        (own.length > 0 ? own : among(this.ruleSets)).map((it) => it.name),
      )
    );
  }

  test(name: string): NamedTest {
    return this.testWithRules(name).test;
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
    const game = this.programs.find((rules): rules is RacingGame => rules.racing !== undefined);
    if (game) return game;
    throw new Refused('no-racing', 'There is no racing game to run a season under.');
  }

  /** The game that a campaign's heroes fight their duels under. */
  duellingGame(): ArenaGame {
    const game = this.arenaGames.find(({ arena }) => arena.heroic);
    if (game) return game;
    throw new Refused('no-duelling', 'There is no game for heroes to fight a duel under.');
  }

  private shippedVersions(own: readonly string[] = this.written.current()): string[] {
    return this.written.shipped().filter((id) => !own.some((it) => isSameGame(it, id)));
  }

  /** The version that each written game's plain id stands for. */
  private versions(): string[] {
    const own = this.written.current();
    return [...this.shippedVersions(own), ...own];
  }

  private writtenGames(isWanted: (game: string) => boolean = () => true): RuleSet[] {
    return this.readable(this.versions().filter((id) => isWanted(gameIdOf(id))));
  }

  /** One whose text has been damaged is left out, so that the rest can be played. A check of the library names it. */
  private readable(ids: readonly string[]): RuleSet[] {
    return ids.flatMap((id) => unlessRefused(() => this.written.version(id)) ?? []);
  }
}
