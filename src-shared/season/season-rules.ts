import { resolveOptions, type OptionValues } from '../core/options';
import type { Catalog } from '../kit/rule-sets/catalog';
import type { RuleSet } from '../kit/rule-sets/rule-set';
import type { CalendarRace, Season } from './season';

/** The rules that a season's matches are played by. */
export function rulesOf(catalog: Catalog, { games }: Pick<Season, 'games'>): RuleSet {
  return games ? catalog.ruleSet(games.rules) : catalog.racingGame();
}

/** A race's options in force, from those that were set. */
export function optionsOfRace(
  catalog: Catalog,
  race: Pick<CalendarRace, 'options'> | undefined,
): OptionValues {
  return resolveOptions(catalog.racingGame().options, race?.options);
}
