import { resolveOptions, type OptionValues } from '../core/options';
import { Refused } from '../core/refusal';
import type { Catalog, RacingGame } from '../kit/rule-sets/catalog';
import type { RuleSet } from '../kit/rule-sets/rule-set';
import type { CalendarRace, Season } from './season';

/** The game that a season's races are run under. */
export function racingGameOf(catalog: Catalog, { rules }: Pick<Season, 'rules'>): RacingGame {
  if (rules === undefined) return catalog.racingGame();
  const game = catalog.ruleSet(rules);
  if (game.racing) return game as RacingGame;
  throw new Refused('no-racing', `${game.name} is not a racing game.`);
}

/** The rules that a season's matches are played by. */
export function rulesOf(catalog: Catalog, season: Pick<Season, 'games' | 'rules'>): RuleSet {
  return season.games ? catalog.ruleSet(season.games.rules) : racingGameOf(catalog, season);
}

/** A race's options in force, from those that were set. */
export function optionsOfRace(game: RuleSet, race: Pick<CalendarRace, 'options'> | undefined): OptionValues {
  return resolveOptions(game.options, race?.options);
}
