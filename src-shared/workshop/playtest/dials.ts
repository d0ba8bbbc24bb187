import { fieldsOf, type Field, type KeyedField } from '../../core/fields';
import { givenOptions, resolveOptions, type Cell, type Row } from '../../core/options';
import { Refused } from '../../core/refusal';
import type { Armoury, Entry } from '../../kit/armoury';
import type { Adjustable } from '../../kit/playtest';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { wholeArmy, withUnits, type Setup } from '../../sandbox/draft';
import { formFor } from '../../sandbox/form';
import { columnsOf } from '../changes';
import type { Version } from './design';

type Holder = Record<string, unknown>;

function withValue(holder: Holder, [key = '', ...rest]: readonly string[], value: Cell): Holder {
  return { ...holder, [key]: rest.length > 0 ? withValue(holder[key] as Holder, rest, value) : value };
}

function unitDials(armoury: Armoury, setup: Setup): Adjustable[] {
  return setup.armies.flatMap((army) =>
    wholeArmy(army).flatMap((unit) => {
      const entry = armoury.spellOut(unit);
      const within = (
        holder: Holder,
        among: readonly KeyedField[],
        path: string[],
        name: string,
      ): Adjustable[] =>
        among.flatMap((field): Adjustable[] => {
          const [held, here] = [holder[field.key], [...path, field.key]];
          if (field.kind === 'group')
            return held
              ? within(
                  held as Holder,
                  field.fields,
                  here,
                  field.key === 'hero' ? String((held as Entry).name) : name,
                )
              : [];
          if (field.kind !== 'number') return [];
          return [
            {
              id: [unit.id, ...here].join('.'),
              group: `${army.side.name}: ${name}`,
              option: field,
              // The only number that an entry may leave blank is its size.
              value: typeof held === 'number' ? held : armoury.strength(entry),
              turned: (value) =>
                withUnits(setup, (other) =>
                  other.id === unit.id ? (withValue({ ...entry }, here, value) as unknown as Entry) : other,
                ),
            },
          ];
        });
      return within({ ...entry }, formFor(armoury, entry), [], unit.name);
    }),
  );
}

/** The sizes and stats in a version's setup. */
export function setupDials(rules: RuleSet, version: Version): Adjustable<Version>[] {
  const dials = [
    ...(rules.playtestSupport?.dials?.(version.setup) ?? []),
    ...(rules.armoury ? unitDials(rules.armoury, version.setup as Setup) : []),
  ];
  return dials.map((dial) => ({ ...dial, turned: (value) => ({ ...version, setup: dial.turned(value) }) }));
}

function isOneValue({ kind }: Field): boolean {
  return kind === 'number' || kind === 'switch' || kind === 'choice';
}

function optionDials(rules: RuleSet, version: Version): Adjustable<Version>[] {
  const dial = (id: string, group: string, option: Field, value: unknown): Adjustable<Version> => ({
    id,
    group,
    option,
    value: value as Cell,
    turned: (to) => ({ ...version, options: givenOptions(rules.options, { ...version.options, [id]: to }) }),
  });
  const values = resolveOptions(rules.options, version.options);
  const options = fieldsOf(rules.options);
  return [
    ...options.filter(isOneValue).map((option) => dial(option.key, 'Rules', option, values[option.key])),
    ...options.flatMap((table) =>
      table.kind === 'records'
        ? (values[table.key] as Row[]).flatMap((row) =>
            columnsOf(table, row)
              .filter(({ kind }) => kind === 'number' || kind === 'switch')
              .map((column) =>
                dial(
                  `${table.key}.${row.id}.${column.key}`,
                  `${table.label}: ${row.name}`,
                  column,
                  row[column.key],
                ),
              ),
          )
        : [],
    ),
  ];
}

/** All that a sweep can turn. */
export function dialsOf(rules: RuleSet, version: Version): Adjustable<Version>[] {
  return [...optionDials(rules, version), ...setupDials(rules, version)];
}

export function dialNamed(rules: RuleSet, version: Version, id: string): Adjustable<Version> {
  const dial = dialsOf(rules, version).find((known) => known.id === id);
  if (dial) return dial;
  throw new Refused('no-such-dial', 'Choose the option, the stat or the size to be turned.');
}

export function dialInWords({ group, option }: Adjustable<unknown>): string {
  return group === 'Rules' ? option.label : `${group}, ${option.label.toLowerCase()}`;
}

export const MOST_POINTS = 25;

/** Evenly spaced, and whole where they have to be. */
export function valuesBetween(from: number, to: number, points: number, whole: boolean): number[] {
  const spaced = Array.from(
    { length: points },
    (_, at) => from + ((to - from) * at) / Math.max(1, points - 1),
  );
  return [
    ...new Set(spaced.map((value) => (whole ? Math.round(value) + 0 : Math.round(value * 100) / 100 + 0))),
  ];
}

/** A first sweep: every choice, or from half the present value to half as much again. */
export function usualSweep({ option, value }: Adjustable<unknown>): Cell[] {
  if (option.kind === 'switch') return [false, true];
  if (option.kind === 'choice') return option.choices.slice(0, MOST_POINTS).map((choice) => choice.value);
  if (option.kind !== 'number') return [value];
  const { min, max, whole } = option;
  const now = typeof value === 'number' ? value : min;
  const reach = Math.max(Math.abs(now) / 2, whole ? 2 : now === 0 ? 2 : 0);
  return valuesBetween(Math.max(min, now - reach), Math.min(max, now + reach), 5, whole);
}
