import type { ForeignUnit, StatLine } from '@shared/core/foreign';
import { total } from '@shared/core/totals';
import { checkedForeignRoster, MOST_UNITS, type ForeignRoster } from '@shared/rosters/foreign-roster';
import {
  columnOf,
  faultAt,
  headerIn,
  headingKey,
  isTotal,
  rowsUnder,
  type Header,
  type Row,
  type Sheet,
  type Table,
} from '../sheets/sheet';

/** Where a file has two of a kind, the earlier in the list is used, and the other is a stat. */
const HEADINGS = {
  unit: ['unit', 'unitname', 'regiment', 'name', 'units', 'squad', 'troops', 'trooptype'],
  models: 'models modelcount figures stands bases size unitsize qty quantity count number men'.split(' '),
  points: ['points', 'pts', 'totalpoints', 'totalcost', 'total', 'cost', 'pointscost', 'value'],
  keywords: ['keywords', 'equipment', 'wargear', 'specialrules', 'options', 'notes'],
  profile: ['profile'],
  type: ['profiletype'],
  likely: ['likelymodels'],
  game: ['game', 'gamesystem'],
};
type Columns = Record<keyof typeof HEADINGS, number>;

/** With one of these beside it, Strength is a stat and no headcount. */
const STATS = ['ws', 'weaponskill', 't', 'toughness'];

function layoutOf({ cells }: Row): Columns | null {
  const keys = cells.map(headingKey);
  const found = Object.entries(HEADINGS).map(([name, headings]) => [name, columnOf(keys, headings)]);
  const columns = Object.fromEntries(found) as Columns;
  if (columns.models < 0 && columnOf(keys, STATS) < 0) columns.models = keys.indexOf('strength');
  return columns.unit >= 0 && (columns.models >= 0 || columns.points >= 0) ? columns : null;
}

export function rosterHeader(fileName: string, sheets: readonly Sheet[]): Header<Columns> | undefined {
  return headerIn(fileName, sheets, layoutOf, ({ layout }) => Number(layout.models < 0));
}

/** "120", "120 pts", "1,200" or "12,5". Null for what is no number, and for "1.200", which could be either. */
function pointsIn(cell: string): number | null {
  const text = cell.replace(/\s*(pts?\.?|points?)$/i, '').replace('−', '-');
  if (/^(|[-–—]|free)$/i.test(text)) return 0;
  if (/^-?\d{1,3}([, ]\d{3}){1,2}(\.\d+)?$/.test(text)) return Number(text.replace(/[, ]/g, ''));
  return /^-?\d{1,9}([.,]\d{1,2})?$/.test(text) ? Number(text.replace(',', '.')) : null;
}

function modelsIn(cell: string): number | null {
  const digits = /^[x×]? ?(\d{1,6})(?:[.,]0{1,2})? ?(?:[x×]|models?|figures?|stands?|men)?$/i.exec(cell)?.[1];
  return Number(digits) >= 1 && Number(digits) <= 100_000 ? Number(digits) : null;
}

/** Reads a row to a unit. Other columns are its stats, and a row with only a Profile adds one to the unit above. */
export function rosterIn(fileName: string, sheets: readonly Sheet[]): ForeignRoster {
  const header = rosterHeader(fileName, sheets);
  if (!header)
    throw faultAt(fileName, 1, 'no header was found. Give a column for Unit, and one for Models or Points');
  const { layout, row: top } = header;
  const known = Object.values(layout);
  const labels = [...top.cells.entries()].filter(([column, label]) => label && !known.includes(column));
  const units: ForeignUnit[] = [];
  let statedPoints: number | null = null;
  let gameSystem = '';

  for (const { line, cells } of rowsUnder(fileName, header)) {
    const cell = (name: keyof Columns): string => cells[layout[name]] ?? '';
    const name = cell('unit');
    const points = pointsIn(cell('points'));
    if (points === null)
      throw faultAt(
        fileName,
        line,
        `"${cell('points')}" is not a number of points. Write it as 1200 or 12.5`,
      );
    gameSystem ||= cell('game').slice(0, 200);
    const label = name || (cells.find(Boolean) ?? '');
    if (!cell('profile') && isTotal(label.replace(/ (points|pts)\W*$/i, ''))) {
      if (cell('points') && !/^sub/i.test(label)) statedPoints = points;
      continue;
    }
    const stats = labels
      .filter(([column]) => cells[column])
      .slice(0, 100)
      .map(([column, heading]) => ({
        label: heading.slice(0, 120),
        value: (cells[column] ?? '').slice(0, 2000),
      }));
    const profiles: StatLine[] =
      stats.length > 0 || cell('profile')
        ? [{ name: (cell('profile') || name).slice(0, 200), type: cell('type').slice(0, 200), stats }]
        : [];
    if (!name) {
      const above = units.at(-1);
      if (cell('models') || cell('points')) throw faultAt(fileName, line, 'the unit has no name');
      if (above && cell('profile') && above.profiles.length < 200) above.profiles.push(...profiles);
      continue;
    }
    // "Core" or "Heroes", on a line of its own, heads a part of the list.
    if (cells.filter(Boolean).length === 1) continue;
    const models = modelsIn(cell('models') || '1');
    if (models === null)
      throw faultAt(fileName, line, `"${cell('models')}" is not a number of models for ${name.slice(0, 60)}`);
    if (name.length > 200) throw faultAt(fileName, line, 'a name can have at most 200 characters');
    if (units.length === MOST_UNITS)
      throw faultAt(fileName, line, `a roster can have at most ${MOST_UNITS} units`);
    const likelyModels = layout.models < 0 ? models : modelsIn(cell('likely'));
    const keywords = cell('keywords')
      .split(';', 500)
      .map((word) => word.trim().slice(0, 200))
      .filter(Boolean);
    units.push({ name, models, points, ...(likelyModels !== null && { likelyModels }), profiles, keywords });
  }
  if (units.length === 0) throw faultAt(fileName, top.line, 'there are no units under the header');
  const points = Math.round(total(units, (unit) => unit.points) * 100) / 100;
  return checkedForeignRoster({ gameSystem, points, statedPoints, units });
}

/** Each type of profile has columns of its own, so that its stats keep their order. */
export function rosterTable({ gameSystem, units, statedPoints }: ForeignRoster): Table {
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
      ...[name, models, points, keywords.map((word) => word.replaceAll(';', ',')).join('; ')],
      ...cellsOf(profiles[0]),
      ...[likelyModels ?? null, index === 0 ? gameSystem : null],
    ],
    ...profiles.slice(1).map((profile) => [...blank(4), ...cellsOf(profile), ...blank(2)]),
  ]);
  const header = ['Unit', 'Models', 'Points', 'Keywords', 'Profile', 'Profile type', ...labels];
  const footer = statedPoints === null ? [] : [['Total', null, statedPoints, ...blank(labels.length + 5)]];
  return { name: 'Roster', rows: [[...header, 'Likely models', 'Game'], ...rows, ...footer] };
}
