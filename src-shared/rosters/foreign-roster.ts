import { z } from 'zod';
import { checked } from '../core/schemas';
import { total } from '../core/totals';
import { counted, listed, nameKey } from '../core/words';
import { foreignUnitSchema, type ForeignUnit } from '../kit/foreign-unit';

export const MOST_UNITS = 2000;

const rosterSchema = z.object({
  gameSystem: z.string().max(200),
  /** What every selection in the file costs, troops or not. */
  points: z.number(),
  /** The file's own total, if it has one. */
  statedPoints: z.number().nullable(),
  units: z.array(foreignUnitSchema).max(MOST_UNITS, `a roster can have at most ${MOST_UNITS} units`),
});

/** An army list made in another program, for a game whose rules Sandtable does not have. */
export type ForeignRoster = z.infer<typeof rosterSchema>;

/** A roster as it comes out of a file. */
export interface ReadRoster {
  name: string;
  roster: ForeignRoster;
  /** For a spreadsheet. */
  columns?: { heading: string; role: string }[];
  /** What was assumed or passed over. */
  notes: string[];
}

export function checkedForeignRoster(roster: unknown): ForeignRoster {
  return checked(rosterSchema, roster, 'The roster cannot be saved');
}

export function rosterInWords({ units, points }: ForeignRoster): string {
  const size = `${counted(units.length, 'unit')}, ${counted(
    total(units, ({ models }) => models),
    'model',
  )}`;
  return points === 0 ? size : `${size}, ${counted(points, 'point')}`;
}

export function warningsOn({ points, statedPoints, units }: ForeignRoster): string[] {
  const unsure = [
    ...new Set(units.filter((unit) => unit.likelyModels !== undefined).map(({ name }) => name)),
  ];
  const named = unsure.length > 6 ? [...unsure.slice(0, 5), `${unsure.length - 5} more`] : unsure;
  return [
    statedPoints !== null &&
      statedPoints !== points &&
      `The file states ${statedPoints} points, but its selections add up to ${points}.`,
    unsure.length > 0 &&
      `The file does not really say how many models there are in ${listed(named)}. Check the counts.`,
  ].filter((warning) => warning !== false);
}

/** Units of one name are told apart by their order. */
function keyed(units: readonly ForeignUnit[]): Map<string, ForeignUnit> {
  const seen = new Map<string, number>();
  return new Map(
    units.map((unit) => {
      const name = nameKey(unit.name);
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return [`${name} ${seen.get(name)}`, unit];
    }),
  );
}

/** Two lists of one game that have at least half of the shorter one's units in common. */
export function isVersionOf(old: ForeignRoster, fresh: ForeignRoster): boolean {
  const before = keyed(old.units);
  const shared = [...keyed(fresh.units).keys()].filter((key) => before.has(key));
  return (
    old.gameSystem === fresh.gameSystem && 2 * shared.length >= Math.min(old.units.length, fresh.units.length)
  );
}

/** A revised list, with the counts that the user gave for units whose file still does not say. */
export function revised(old: ForeignRoster, fresh: ForeignRoster): ForeignRoster {
  const before = keyed(old.units);
  const units = [...keyed(fresh.units)].map(([key, unit]) => {
    const was = before.get(key);
    if (
      unit.likelyModels === undefined ||
      !was ||
      was.likelyModels !== undefined ||
      was.points !== unit.points
    )
      return unit;
    return withModels(unit, was.models);
  });
  return { ...fresh, units };
}

/** The unit with a count that the user has vouched for. */
export function withModels({ name, points, profiles, keywords }: ForeignUnit, models: number): ForeignUnit {
  return { name, models, points, profiles, keywords };
}

/** Its profiles and equipment, without the spacing and the blanks that a spreadsheet does not keep. */
function kitOf({ profiles, keywords }: ForeignUnit): string {
  const stats = profiles.flatMap(({ name, stats: all }) => [
    name,
    ...all.filter(({ value }) => value.trim()).map(({ label, value }) => label + value),
  ]);
  return nameKey([...stats, ...keywords].join()).replace(/[\s;,\u200b\ufeff]/g, '');
}

/** What a revised list changes, a sentence to a unit. */
export function differences(old: ForeignRoster, fresh: ForeignRoster): string[] {
  const [before, after] = [keyed(old.units), keyed(fresh.units)];
  const changed = [...after].flatMap(([key, unit]) => {
    const was = before.get(key);
    if (!was) return [`${unit.name}: added.`];
    const changes = [
      was.models !== unit.models && `from ${was.models} to ${counted(unit.models, 'model')}`,
      was.points !== unit.points && `from ${was.points} to ${counted(unit.points, 'point')}`,
      kitOf(was) !== kitOf(unit) && 'other profiles or equipment',
    ].filter((change) => change !== false);
    return changes.length > 0 ? [`${unit.name}: ${listed(changes)}.`] : [];
  });
  return [
    ...changed,
    ...[...before].flatMap(([key, { name }]) => (after.has(key) ? [] : [`${name}: removed.`])),
  ];
}
