import { Refused } from '../core/refusal';
import { total } from '../core/totals';
import { listed, nameKey } from '../core/words';
import { MOST_UNITS } from './foreign-roster';
import { readListLine, type ListLine } from './list-line';

interface ListedUnit {
  line: number;
  name: string;
  models: number;
  /** Whether the list really says how many. */
  isCounted: boolean;
  points: number | null;
  equipment: string[];
  isHero: boolean;
}

export interface PlainList {
  title: string | null;
  statedPoints: number | null;
  units: ListedUnit[];
  notes: string[];
}

const MOST_LINES = 20 * MOST_UNITS;
const MOST_CHARACTERS = 100 * MOST_LINES;
const SECTION =
  /^(core|special|rare|lords?|heroes|characters?|leaders?|commanders?|command|hq|troops?|elites?|fast attack|heavy support|support|battleline|allies|allied|mercenaries|infantry|cavalry|artillery|vehicles?|monsters|war ?machines|warbands?|henchmen|flyers?|(dedicated )?transports?|other( datasheets)?|epic hero(es)?|configuration|units|reserves?|vanguard|rearguard|(left|right) (wing|flank)|cent(re|er))( (units|choices))?$/i;
const BUILDERS_CREDIT = /^(created|exported|generated) (with|by|from)/i;
const ABOUT_THE_LIST =
  /^(strike force|incursion|onslaught|combat patrol|battle size|points limit)\b|https?:\/\/|^(app|data) version/i;
const TOTAL = /^((grand|army) )?total( army)?( points| cost)?$|^points$/i;
const LABEL =
  /^(categories|rules|selections|abilities|weapons?|unit|profiles?|keywords|enhancements?|warlord|options?)$/i;
const GEAR =
  /\b(\w*(gun|rifle|pistol|cannon|bolter|sword|blade|axe|hammer|bow|launcher|flamer|blaster|carbine)|weapon|turret|drone|spear|lance|halberd|pike|shield|armou?r|grenade|missile|claw|fist|knife|staff|banner|track|wheel|hull|horse|steed|mount)s?$/i;

/** Whether a name on a line of its own is likely to head a part of a list. */
export function isSectionName(name: string): boolean {
  return SECTION.test(name) || name.endsWith(':');
}

function noteOn(opening: string, names: readonly string[]): string[] {
  const shown = names.length > 9 ? [...names.slice(0, 8), `${names.length - 8} more`] : names;
  return names.length === 0 ? [] : [`${opening}: ${listed(shown.map((it) => it.slice(0, 60)))}.`];
}

export function passedOver(names: readonly string[]): string[] {
  return noteOn('Taken for headings, not units', names);
}

export function withoutPoints(names: readonly string[]): string[] {
  return noteOn('Taken for units, though they have no points', names);
}

interface Entry extends ListLine {
  children: Entry[];
}

/** What is set in under a line belongs to it. */
function nested(lines: readonly ListLine[]): Entry[] {
  const [top, open]: [Entry[], Entry[]] = [[], []];
  for (const line of lines) {
    const entry = { ...line, children: [] };
    while (open.length > 0 && (open.length > 8 || (open.at(-1)?.depth ?? 0) >= line.depth)) open.pop();
    (open.at(-1)?.children ?? top).push(entry);
    if (!line.isDecorated) open.push(entry);
  }
  return top;
}

/** A line that only gathers priced units under it is a heading, and they move up beside it. */
function flattened(entries: readonly Entry[], isFirst: boolean = true): Entry[] {
  return entries.flatMap((entry, at) => {
    const { count, points, children, name } = entry;
    const priced = children.filter((child) => child.points !== null);
    const isTitle =
      isFirst &&
      at === 0 &&
      entries.length === 1 &&
      priced.length > 1 &&
      total(priced, (it) => it.points ?? 0) === points;
    const gathers =
      count === null &&
      children.length > 0 &&
      (isSectionName(name) || isTitle || (points === null && priced.length > 0));
    return gathers ? [{ ...entry, isDecorated: true, children: [] }, ...flattened(children, false)] : [entry];
  });
}

function sharesWord(a: string, b: string): boolean {
  const stems = (name: string): string[] =>
    nameKey(name)
      .match(/\p{L}{3,}/gu)
      ?.map((word) => word.replace(/s$/, '').slice(0, 5)) ?? [];
  return stems(a).some((stem) => stems(b).includes(stem));
}

/** Under a unit stand its models and its equipment. A model has equipment of its own, or is named like its unit. */
function modelsOf({ name, count, equipment, children }: Entry): Pick<ListedUnit, 'models' | 'isCounted'> {
  if (count !== null) return { models: count, isCounted: true };
  // They may also be on its own line, as in "Seekers [550pts]: Musician, 25x Seeker".
  const inLine = total(equipment, (item) => {
    const [, figure, noun = ''] = /^(\d+)x (?:.* )?(\S+)$/.exec(item) ?? [];
    return sharesWord(noun, name) && !GEAR.test(noun) ? Number(figure) : 0;
  });
  if (inLine > 1) return { models: inLine, isCounted: true };
  const lines = children.filter((child) => !LABEL.test(child.name));
  const isEquipped = (child: Entry): boolean => child.children.length + child.equipment.length > 0;
  const isNamesake = (child: Entry): boolean => child.count !== null && sharesWord(child.name, name);
  const models = lines.filter((child) =>
    GEAR.test(child.name)
      ? isNamesake(child) && child.count !== 1
      : child.count !== null || isEquipped(child),
  );
  const isSure = models.some((child) => child.count !== null && (isEquipped(child) || isNamesake(child)));
  if (!isSure && models.every((child) => (child.count ?? 1) === 1))
    return { models: 1, isCounted: models.length < 2 };
  return { models: total(models, (child) => child.count ?? 1), isCounted: isSure };
}

function equipmentOf({ equipment, children }: Entry): string[] {
  return [
    ...equipment,
    ...children.flatMap((child) => [...(LABEL.test(child.name) ? [] : [child.name]), ...equipmentOf(child)]),
  ];
}

function priceOf(entries: readonly Entry[]): number {
  return total(entries, ({ points }) => points ?? 0);
}

/** "Core [300 pts]" is a heading if that is what the units under it cost. */
function headsSection(entry: Entry, rest: readonly Entry[], isTyped: boolean): boolean {
  if (entry.count !== null || entry.isHero || !isSectionName(entry.name) || rest.length === 0) return false;
  if (entry.points === null) return !isTyped;
  const end = rest.findIndex((it) => it.isDecorated || (it.count === null && isSectionName(it.name)));
  return priceOf(rest.slice(0, end < 0 ? undefined : end)) === entry.points;
}

function linesOf(text: string): ListLine[] {
  const written = text.split('\n', MOST_LINES + 1);
  if (written.length > MOST_LINES || text.length > MOST_CHARACTERS)
    throw new Refused(
      'too-many-units',
      `A list can have at most ${MOST_LINES.toLocaleString('en')} lines and ${MOST_CHARACTERS.toLocaleString('en')} characters.`,
    );
  const isBlank = (line: string = ''): boolean => !/[\p{L}\p{N}]/u.test(line) || line.startsWith('```');
  return written.flatMap((line, at) => {
    if (isBlank(line)) return [];
    const read = readListLine(line, at + 1, isBlank(written[at + 1]));
    if (Number.isNaN(read.points))
      throw new Refused(
        'bad-points',
        `Line ${at + 1}: the points could be read in two ways. Write them as 1200 or 12.5.`,
      );
    const headsLines =
      line.trim().endsWith(':') && read.points === null && /^[\p{L}\p{N}]/u.test(written[at + 1] ?? '');
    return [headsLines ? { ...read, isDecorated: true } : read];
  });
}

/** The lines that are called a total, and a price that stands alone if it is the only one. */
function totalsAmong(entries: readonly Entry[]): Entry[] {
  const priced = entries.filter(({ points }) => points !== null);
  const hasOneAlone = priced.length > 1 && priced.filter(({ name }) => !name).length === 1;
  return priced.filter(({ name }) => (name ? TOTAL.test(name) : hasOneAlone));
}

function hasPrice({ points, isPriceInDoubt }: Entry): boolean {
  return points !== null && !isPriceInDoubt;
}

/** An army builder prices every unit. It is known by its credit, or by its prices in headings. */
function isFromBuilder(entries: readonly Entry[]): boolean {
  return (
    entries.some((it) => hasPrice(it) && !it.isDecorated) &&
    entries.some((it) => BUILDERS_CREDIT.test(it.name) || (it.isDecorated && it.points !== null))
  );
}

/** Whether the first line names the list, given what the lines after it cost. */
function namesList(entries: readonly Entry[], others: readonly Entry[], isTyped: boolean): boolean {
  const [[first, second], isBuilt] = [entries, isFromBuilder(entries)];
  if (!first || first.count !== null || first.isHero || first.children.length > 0) return false;
  if (isSectionName(first.name) || TOTAL.test(first.name)) return false;
  if (first.isDecorated) return true;
  const [points, rest] = [first.points ?? 0, priceOf(others)];
  if (rest === 0) return false;
  if (points === rest && (first.standsApart || others.length > 1)) return true;
  if ((isTyped && !isBuilt) || points < rest * 0.9) return false;
  // Hardly any unit costs so much, whereas most armies do.
  if (points >= 1000 && points % 250 === 0) return true;
  if (isBuilt && second?.points === null && !second.count) return true;
  return first.standsApart && (points <= rest * 1.25 || points % 250 === 0);
}

/** The priced lines, each with the unpriced ones that follow it without a break for its equipment. */
function pricedUnits(entries: readonly Entry[]): { units: Entry[]; equipment: Entry[] } {
  const [units, equipment]: [Entry[], Entry[]] = [[], []];
  let nextLine = 0;
  for (const entry of entries) {
    if (hasPrice(entry)) units.push(entry);
    else if (entry.number === nextLine) {
      units.at(-1)?.equipment.push(entry.name);
      equipment.push(entry);
    } else continue;
    nextLine = entry.number + 1;
  }
  return { units, equipment };
}

/**
 * An army list in plain text, as people type one and as army builders print one.
 * In a file, unpriced lines before the first priced unit are about the list. In what `isTyped`, they are units.
 */
export function readPlainList(text: string, isTyped: boolean): PlainList {
  const entries = flattened(nested(linesOf(text)));
  const [first] = entries;
  const [totals, isBuilt] = [new Set(totalsAmong(entries)), isFromBuilder(entries)];
  const isHeading = (entry: Entry, at: number): boolean =>
    entry.isDecorated ||
    BUILDERS_CREDIT.test(entry.name) ||
    ABOUT_THE_LIST.test(entry.name) ||
    headsSection(entry, entries.slice(at + 1, at + 200), isTyped);
  const kept = entries.filter((entry, at) => !totals.has(entry) && !isHeading(entry, at));
  const others = kept.filter((entry) => entry !== first && (!isBuilt || hasPrice(entry)));
  const title = namesList(entries, others, isTyped) ? first : undefined;
  const body = kept.filter((entry) => entry !== title);
  const opening =
    isTyped || priceOf(others) === 0 ? 0 : body.findIndex((it) => it.points !== null || it.count !== null);
  const { units, equipment } = isBuilt ? pricedUnits(body) : { units: body.slice(opening), equipment: [] };
  const used = new Set([...units, ...equipment, ...totals]);
  const named = title ?? (first && !used.has(first) && first === body[0] ? first : undefined);
  const headings = entries.filter((it) => it !== named && !used.has(it) && !it.isDecorated);
  const unpriced = priceOf(units) > 0 ? units.filter(({ points }) => points === null) : [];
  const names = (lines: readonly Entry[]): string[] => [...new Set(lines.map(({ name }) => name))];
  return {
    title: named?.name ?? null,
    statedPoints: [...totals].at(-1)?.points ?? title?.points ?? null,
    units: units.flatMap((entry) =>
      Array.from({ length: entry.copies }, () => ({
        line: entry.number,
        name: entry.name,
        ...modelsOf(entry),
        points: entry.points,
        equipment: [...new Set(equipmentOf(entry))],
        isHero: entry.isHero,
      })),
    ),
    notes: [
      ...passedOver(names(headings)),
      ...noteOn('Taken for equipment, not units', names(equipment)),
      ...withoutPoints(names(unpriced)),
    ],
  };
}
