import { fieldOf } from '../core/fields';
import type { OptionValues, Row } from '../core/options';
import type { RuleSet } from '../kit/rule-sets/rule-set';

type Optioned = Pick<RuleSet, 'options'>;

function usualRows({ options }: Optioned, name: string): Row[] {
  const field = options[name] && fieldOf(options[name]);
  return field?.kind === 'records' ? (field.default as Row[]) : [];
}

/** The new table, with only the cells that the user had changed in the old one. */
function carriedRows(given: readonly Row[], before: readonly Row[], after: readonly Row[]): Row[] {
  return after.map((row) => {
    const [mine, usual] = [given, before].map((rows) => rows.find(({ id }) => id === row.id));
    const changed = Object.entries(mine ?? {}).filter(
      ([column, cell]) => column in row && cell !== usual?.[column],
    );
    return { ...row, ...Object.fromEntries(changed) };
  });
}

/** Options that were set for one version of a game, as they apply to another. */
export function carriedOptions(from: Optioned, to: Optioned, options: OptionValues): OptionValues {
  const kept = Object.entries(options).filter(([name]) => Object.hasOwn(to.options, name));
  return Object.fromEntries(
    kept.map(([name, value]) => {
      const before = usualRows(from, name);
      const isTable = before.length > 0 && Array.isArray(value);
      return [name, isTable ? carriedRows(value as Row[], before, usualRows(to, name)) : value];
    }),
  );
}
