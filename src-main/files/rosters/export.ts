import type { StatLine } from '@shared/kit/foreign-unit';
import type { ForeignRoster } from '@shared/rosters/foreign-roster';
import type { SheetTable } from '../sheets/sheet';

/** Each type of profile has columns of its own, so that its stats keep their order. */
export function rosterTable({ gameSystem, units, statedPoints }: ForeignRoster): SheetTable {
  const shapeOf = ({ stats }: StatLine): string => JSON.stringify(stats.map(({ label }) => label));
  const labels: string[] = [];
  const starts = new Map<string, number>();
  for (const profile of units.flatMap(({ profiles }) => profiles)) {
    if (starts.has(shapeOf(profile))) continue;
    starts.set(shapeOf(profile), labels.length);
    labels.push(...profile.stats.map(({ label }) => label || 'Note'));
  }
  const cellsOf = (profile: StatLine | undefined): (string | null)[] => {
    const start = profile ? (starts.get(shapeOf(profile)) ?? 0) : 0;
    const values = labels.map((_, column) => profile?.stats[column - start]?.value ?? null);
    return [profile ? profile.name || 'Profile' : null, profile?.type ?? null, ...values];
  };
  const blank = (count: number): null[] => Array.from({ length: count }, () => null);
  const rows = units.flatMap(({ name, models, points, keywords, likelyModels, profiles }, index) => [
    [
      name,
      models,
      points,
      keywords.map((word) => word.replaceAll(';', ',')).join('; '),
      ...cellsOf(profiles[0]),
      likelyModels ?? null,
      index === 0 ? gameSystem : null,
    ],
    ...profiles.slice(1).map((profile) => [...blank(4), ...cellsOf(profile), ...blank(2)]),
  ]);
  const header = ['Unit', 'Models', 'Points', 'Keywords', 'Profile', 'Profile type', ...labels];
  const footer = statedPoints === null ? [] : [['Total', null, statedPoints, ...blank(labels.length + 5)]];
  return { name: 'Roster', rows: [[...header, 'Likely models', 'Game'], ...rows, ...footer] };
}
