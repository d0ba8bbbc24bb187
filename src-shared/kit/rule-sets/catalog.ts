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
  private readonly builtInById: ReadonlyMap<string, RuleSet>;

  constructor(
    readonly builtIn: readonly RuleSet[],
    private readonly written: WrittenGames = NONE_WRITTEN,
  ) {
    this.builtInById = new Map(builtIn.map((rules) => [rules.id, rules]));
    this.arenaGames = builtIn.filter((rules): rules is ArenaGame => rules.arena !== undefined);
  }

  withWritten(written: WrittenGames): Catalog {
    return new Catalog(this.builtIn, written);
  }

  /** The built-in games, then the shipped documents, and then the current version of each of the user's own. */
  get ruleSets(): readonly RuleSet[] {
    return [...this.builtIn, ...this.writtenGames()];
  }

  /** The shipped documents, but for those whose place a game of the user's has taken. */
  get shippedGames(): readonly RuleSet[] {
    return this.readable(this.shippedVersions());
  }

  /** Whether this is a shipped document, and no game of the user's has taken its place. */
  isShipped(rules: string): boolean {
    return this.shippedVersions().includes(rules);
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

  /** The id that one of the user's games has at present, unless it has been deleted. */
  ownVersion(game: string): string | undefined {
    return this.written.current().find((id) => gameIdOf(id) === game);
  }

  /** The plain id of a written game gives its current version. What is stored is always the `id` of the answer. */
  findRuleSet(id: string): RuleSet | undefined {
    const key = keyOf(id);
    return (
      this.builtInById.get(key) ??
      this.written.version(
        versionHashOf(key) ? key : (this.versions().find((it) => gameIdOf(it) === key) ?? ''),
      )
    );
  }

  ruleSet(id: string): RuleSet {
    return (
      this.findRuleSet(id) ??
      notFound('rule set', id, [...this.builtInById.keys(), ...this.versions().map(gameIdOf)])
    );
  }

  /** The files of those of these rule sets that are documents, by their versions' ids. */
  textsOf(ids: readonly string[]): GameTexts {
    const own = ids.map((id) => this.ruleSet(id).id).filter(versionHashOf);
    return Object.fromEntries(own.map((id) => [id, present(this.written.textOf(id), 'text of a game')]));
  }

  /** There is at most one, unless a game is on its way in that has to be refused. */
  scenariosWithId(id: string): Scenario[] {
    const key = keyOf(id);
    const among = (games: readonly RuleSet[]): Scenario[] =>
      games.flatMap(({ scenarios }) => scenarios.filter((scenario) => scenario.id === key));
    const builtIn = among(this.builtIn);
    return builtIn.length > 0 ? builtIn : among(this.writtenGames((game) => key.startsWith(`${game}-`)));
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
    const builtIn = among(this.builtIn).find(isWanted);
    if (builtIn) return builtIn;
    const own = among(this.writtenGames((game) => key.startsWith(`${game}.`)));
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
    const game = this.builtIn.find((rules): rules is RacingGame => rules.racing !== undefined);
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
