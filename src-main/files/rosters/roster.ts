import type { ImportFile } from '@shared/api/imports';
import { readNumber } from '@shared/core/numbers';
import { Refused } from '@shared/core/refusal';
import { total } from '@shared/core/totals';
import { nameKey } from '@shared/core/words';
import type { ForeignUnit, StatLine } from '@shared/kit/foreign-unit';
import { checkedForeignRoster, MOST_UNITS, type ReadRoster } from '@shared/rosters/foreign-roster';
import { LIMITS, tooDeep } from '../limits';
import { stemOf } from '../sheets/sheet';
import { rosterDocument, type Part } from './documents';

/** One thing chosen in a roster: a unit, a model, or an upgrade. */
interface Selection {
  name: string;
  /** What its owner has called it. */
  customName: string;
  type: string;
  number: number;
  /** Its own, by what each is called, with `number` already counted in. */
  costs: Map<string, number>;
  profiles: StatLine[];
  categories: string[];
  selections: Selection[];
}

const POINTS = /^(pts?\.?|points?|point\(s\)|punkte|puntos|punti)$/i;
/** Counts and allowances that builders keep among the costs. */
const NO_PRICE = /^(cp|ep|command points?|warriors|models|bows?|wounds|might|.* dice)$/i;
const MODEL_PROFILE = /^(unit|model|operative|fighter|trooper)s?$/i;
const MOUNT = /\b(\w*horse|steed|mount|barding)s?\b/i;

function named(part: Part, attribute: string = 'name', most: number = 200): string {
  return (part.get(attribute) ?? '').trim().slice(0, most);
}

function numberIn(text: string | undefined): number | null {
  const value = Number(text?.trim() || NaN);
  return Math.abs(value) < 1e9 ? value : readNumber(text ?? '');
}

function rounded(points: number): number {
  return Math.round(points * 100) / 100 + 0;
}

/** The oldest files have a `points` attribute instead of a list of costs. */
function costsOf(part: Part): Map<string, number> {
  const costs = new Map<string, number>();
  for (const cost of part.all('costs')) {
    const name = POINTS.test(named(cost)) ? 'points' : named(cost);
    costs.set(name, (costs.get(name) ?? 0) + (numberIn(cost.get('value')) ?? 0));
  }
  const points = numberIn(part.get('points'));
  return points === null || costs.has('points') ? costs : costs.set('points', points);
}

/** Points, or in a game that spends none, whatever it spends most of: gold, credits or power. */
function currencyOf(all: readonly Selection[]): string {
  const spent = new Map<string, number>();
  for (const { costs } of all)
    for (const [name, value] of costs) spent.set(name, (spent.get(name) ?? 0) + value);
  const prices = [...spent]
    .filter(([name, sum]) => sum > 0 && !NO_PRICE.test(name))
    .sort((a, b) => b[1] - a[1]);
  return spent.get('points') ? 'points' : (prices[0]?.[0] ?? 'points');
}

function priceOf(all: readonly Selection[], currency: string): number {
  return rounded(total(all, ({ costs }) => costs.get(currency) ?? 0));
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
  if (depth > LIMITS.levels) throw tooDeep(fileName);
  return {
    name: named(part),
    customName: named(part, 'customName'),
    type: named(part, 'type').toLowerCase(),
    number: Math.max(0, Math.round(numberIn(part.get('number')) ?? 1)),
    costs: costsOf(part),
    profiles: part.all('profiles').map(statLineOf),
    categories: part.all('categories').map((category) => named(category)),
    selections: part.all('selections').map((child) => selectionOf(fileName, child, depth + 1)),
  };
}

/** Selections stand under the roster, its forces, their forces, or in some versions their categories. */
function topSelections(fileName: string, part: Part, depth: number): Selection[] {
  if (depth > LIMITS.levels) throw tooDeep(fileName);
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

function isCreature({ type, stats }: StatLine): boolean {
  return MODEL_PROFILE.test(type) || stats.some(({ label }) => /^(w|wounds)$/i.test(label));
}

/**
 * Many catalogues type their rank and file as upgrades. Such a one has a model's profile, or is named after one of its
 * unit's. A single one with some other kind of profile is a champion or a mount, and adds nobody.
 */
function isModel(
  { name, type, number, profiles }: Selection,
  unit: Selection,
  hasTypedModels: boolean,
): boolean {
  if (type !== 'upgrade') return type === 'model';
  if (MOUNT.test(name) && (hasTypedModels || number === 1)) return false;
  if (profiles.some((it) => MODEL_PROFILE.test(it.type))) return true;
  const isNamesake = unit.profiles.some((it) => isCreature(it) && nameKey(name).startsWith(nameKey(it.name)));
  return number > 1 && (isNamesake || (!hasTypedModels && profiles.some(isCreature)));
}

/** The innermost models only, since a mount or a crewed machine may be a model that holds models. */
function modelsIn(unit: Selection, hasTypedModels: boolean): number {
  const typed = (selection: Selection): number =>
    total(selection.selections, typed) || (selection.type === 'model' ? selection.number : 0);
  const count = (selection: Selection): number =>
    isModel(selection, unit, hasTypedModels)
      ? typed(selection) || selection.number
      : total(selection.selections, count);
  return count(unit);
}

/** Some games sell models in lots, and say how many only in a name: 3 of "20 Stabbas". */
function modelsByName(all: readonly Selection[]): number {
  return total(all, ({ name, number }) => number * Number(/^(\d{1,3}) +\p{L}/u.exec(name)?.[1] ?? 0));
}

function distinct<T>(items: readonly T[], most: number): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()].slice(0, most);
}

/** Troops are typed as a unit or a model, hold a model, or cost points. The rest are the game's own settings. */
function unitOf(selection: Selection, currency: string): ForeignUnit | null {
  const all = everyOne(selection);
  const points = priceOf(all, currency);
  const counted = modelsIn(
    selection,
    all.some(({ type }) => type === 'model'),
  );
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
    name: selection.customName || selection.name || 'Unnamed',
    models,
    points,
    ...(unsure && { likelyModels: likely ?? models }),
    profiles: distinct(
      all.flatMap(({ profiles }) => profiles),
      200,
    ),
    keywords: distinct(
      [...selection.categories, ...all.slice(selection.customName ? 0 : 1).map(({ name }) => name)].filter(
        Boolean,
      ),
      500,
    ),
  };
}

/** Reads a roster of BattleScribe's or New Recruit's. */
export function readRosterFile(file: ImportFile): ReadRoster {
  const { fileName } = file;
  const document = rosterDocument(file);
  const selections = topSelections(fileName, document, 0);
  const all = selections.flatMap((selection) => everyOne(selection));
  const currency = currencyOf(all);
  const units = selections.flatMap((selection) => unitOf(selection, currency) ?? []);
  if (units.length === 0) throw new Refused('empty-roster', `${fileName} has no units in it.`);
  if (units.length > MOST_UNITS)
    throw new Refused('too-many-units', `${fileName} has more than ${MOST_UNITS} units.`);
  const stated = costsOf(document).get(currency);
  const roster = checkedForeignRoster({
    gameSystem: named(document, 'gameSystemName'),
    points: priceOf(all, currency),
    statedPoints: stated === undefined ? null : rounded(stated),
    units,
  });
  return {
    name: named(document, 'customName', 120) || named(document, 'name', 120) || stemOf(fileName) || 'Roster',
    roster,
    notes:
      currency === 'points'
        ? []
        : [`The file prices its units in "${currency}", which stands for points here.`],
  };
}
