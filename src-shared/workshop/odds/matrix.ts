import { resolveOptions } from '../../core/options';
import { Refused } from '../../core/refusal';
import type { Clash } from '../../kit/playtest';
import type { Catalog } from '../../kit/rule-sets/catalog';

export interface MatrixQuestion {
  rules: string;
  options: Readonly<Record<string, unknown>>;
  /** Ids of the armoury's troops. */
  troops: readonly string[];
  /** Whether each row's unit has charged. */
  charging: boolean;
}

/** Each of the troops against each, a row for every attacker. */
export function matrixOf(
  catalog: Catalog,
  { rules: id, options: given, troops, charging }: MatrixQuestion,
): Clash[][] {
  const { name, playtestSupport, armoury, options: table } = catalog.ruleSet(id);
  const clash = playtestSupport?.clash;
  if (!clash || !armoury) throw new Refused('no-matrix', `${name} has no units to set against each other.`);
  const options = resolveOptions(table, given);
  const units = armoury.troops.filter((troop) => troops.includes(troop.id));
  return units.map((first) => units.map((second) => clash(first, second, charging, options)));
}
