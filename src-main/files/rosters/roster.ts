import type { ForeignUnit, StatLine } from '@shared/core/foreign';
import { Refused } from '@shared/core/refusal';
import { total } from '@shared/core/totals';
import { checkedForeignRoster, MOST_UNITS, type ForeignRoster } from '@shared/rosters/foreign-roster';
import { MOST, tooDeep } from '../limits';
import { rosterDocument, type Part } from './documents';

/** One thing chosen in a roster: a unit, a model, or an upgrade. */
interface Selection {
  name: string;
  type: string;
  number: number;
  /** Its own, with `number` already counted in. */
  points: number;
  profiles: StatLine[];
  categories: string[];
  selections: Selection[];
}

/** "pts", " Points", "Point(s)", but not power levels or command points. */
const POINTS = /^(pts?\.?|points?|point\(s\)|punkte|puntos|punti)$/i;

function named(part: Part, attribute: string = 'name', most: number = 200): string {
  return (part.get(attribute) ?? '').trim().slice(0, most);
}

function numberIn(text: string | undefined): number | null {
  const value = Number(text?.trim().replace(',', '.') || NaN);
  return Number.isFinite(value) && Math.abs(value) < 1e9 ? value : null;
}

function rounded(points: number): number {
  return Math.round(points * 100) / 100 + 0;
}

/** The oldest files have a `points` attribute instead of a list of costs. */
function pointsOf(part: Part): number | null {
  const costs = part.all('costs').filter((cost) => POINTS.test(named(cost)));
  return costs.length > 0
    ? total(costs, (cost) => numberIn(cost.get('value')) ?? 0)
    : numberIn(part.get('points'));
}

function statLineOf(profile: Part): StatLine {
  return {
    name: named(profile),
    type: named(profile, 'typeName') || named(profile, 'profileTypeName') || named(profile, 'type'),
    stats: profile
      .all('characteristics')
      .slice(0, 100)
      .map((stat) => ({
        label: named(stat, 'name', 120),
        value: (stat.get('value') ?? stat.text).trim().slice(0, 2000),
      })),
  };
}

function selectionOf(fileName: string, part: Part, depth: number): Selection {
  if (depth > MOST.levels) throw tooDeep(fileName);
  return {
    name: named(part),
    type: named(part, 'type').toLowerCase(),
    number: Math.max(0, Math.round(numberIn(part.get('number')) ?? 1)),
    points: pointsOf(part) ?? 0,
    profiles: part.all('profiles').map(statLineOf),
    categories: part.all('categories').map((category) => named(category)),
    selections: part.all('selections').map((child) => selectionOf(fileName, child, depth + 1)),
  };
}

/** Selections stand under the roster, its forces, their forces, or in some versions their categories. */
function topSelections(fileName: string, part: Part, depth: number): Selection[] {
  if (depth > MOST.levels) throw tooDeep(fileName);
  return [
    ...part.all('selections').map((selection) => selectionOf(fileName, selection, depth + 1)),
    ...[...part.all('categories'), ...part.all('forces')].flatMap((within) =>
      topSelections(fileName, within, depth + 1),
    ),
  ];
}

function everyOne(selection: Selection, found: Selection[] = []): Selection[] {
  found.push(selection);
  for (const child of selection.selections) everyOne(child, found);
  return found;
}

/** The innermost models only, since a mount or a crewed machine may be a model that holds models. */
function modelsIn(selection: Selection): number {
  return total(selection.selections, modelsIn) || (selection.type === 'model' ? selection.number : 0);
}

/** Some games sell models in lots, and say how many only in a name: 3 of "20 Stabbas". */
function modelsByName(all: readonly Selection[]): number {
  return total(all, ({ name, number }) => number * Number(/^(\d{1,3}) +\p{L}/u.exec(name)?.[1] ?? 0));
}

function distinct<T>(items: readonly T[], most: number): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()].slice(0, most);
}

/** Troops are typed as a unit or a model, hold a model, or cost points. The rest are the game's own settings. */
function unitOf(selection: Selection): ForeignUnit | null {
  const all = everyOne(selection);
  const [points, counted] = [rounded(total(all, (it) => it.points)), modelsIn(selection)];
  if (selection.type !== 'unit' && counted === 0 && points === 0) return null;
  const models = Math.min(100_000, Math.max(1, counted || selection.number));
  const byName = Math.min(100_000, modelsByName(all));
  // Chariots and engines may be units within a unit, of which only the crews are typed as models.
  const machines = Math.min(
    100_000,
    total(selection.selections, ({ type, number }) => (type === 'unit' ? number : 0)),
  );
  const likely = byName > models ? byName : machines > 0 && machines < models ? machines : null;
  const unsure = likely !== null || (counted === 0 && selection.type !== 'unit');
  return {
    name: selection.name || 'Unnamed',
    models,
    points,
    ...(unsure && { likelyModels: likely ?? models }),
    profiles: distinct(
      all.flatMap(({ profiles }) => profiles),
      200,
    ),
    keywords: distinct(
      [...selection.categories, ...all.slice(1).map(({ name }) => name)].filter(Boolean),
      500,
    ),
  };
}

export function stemOf(fileName: string): string {
  return fileName
    .replace(/\.\w+$/, '')
    .slice(0, 120)
    .trim();
}

/** Reads a roster of BattleScribe's or New Recruit's. */
export function readRosterFile(fileName: string, bytes: Uint8Array): { name: string; roster: ForeignRoster } {
  const document = rosterDocument(fileName, bytes);
  const selections = topSelections(fileName, document, 0);
  const units = selections.flatMap((selection) => unitOf(selection) ?? []);
  if (units.length === 0) throw new Refused('empty-roster', `${fileName} has no units in it.`);
  if (units.length > MOST_UNITS)
    throw new Refused('too-many-units', `${fileName} has more than ${MOST_UNITS} units.`);
  const stated = pointsOf(document);
  const roster = checkedForeignRoster({
    gameSystem: named(document, 'gameSystemName'),
    points: rounded(
      total(
        selections.flatMap((selection) => everyOne(selection)),
        ({ points }) => points,
      ),
    ),
    statedPoints: stated === null ? null : rounded(stated),
    units,
  });
  return {
    name: named(document, 'name', 120) || stemOf(fileName) || 'Roster',
    roster,
  };
}
