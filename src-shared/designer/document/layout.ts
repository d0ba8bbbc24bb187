// How new parts of a game's file are written: short things on one line, as a person would write them.
import { parseDocument } from 'yaml';
import { contentsOf, isSameValue, type Scalar, type Value } from './values';

const WIDTH = 110;
/** Most names and formulas, of which there is no need to ask the parser. */
const PLAINLY_TEXT = /^(?!(null|true|false)$)[a-z]([\w .*/+()<>=-]*[\w.)])?$/i;

function scalarText(value: Scalar, isJson: boolean): string {
  if (typeof value !== 'string') return String(value);
  if (!isJson && PLAINLY_TEXT.test(value)) return value;
  const isBare =
    !isJson &&
    /^[\p{L}\p{N}(][^\p{C}#:,[\]{}]*$/u.test(value) &&
    isSameValue(contentsOf(parseDocument(value, { logLevel: 'silent' })), value);
  return isBare ? value : JSON.stringify(value);
}

/** On one line. A file that is JSON stays JSON. */
export function inline(value: Value, isJson: boolean = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, isJson)).join(', ')}]`;
  if (!(value instanceof Map)) return scalarText(value, isJson);
  const pairs = [...value].map(([key, inner]) => `${inline(key, isJson)}: ${inline(inner, isJson)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

function membersOf(value: Value): Value[] {
  return value instanceof Map ? [...value.values()] : Array.isArray(value) ? value : [];
}

function holdsTable(value: Value): boolean {
  return membersOf(value).some((it) => (Array.isArray(value) && it instanceof Map) || holdsTable(it));
}

function wantsLines(value: Value, indent: number, isItem: boolean): boolean {
  const members = membersOf(value);
  const maps = members.filter((it) => it instanceof Map).length;
  const isList = !isItem && maps > 0 && (indent === 0 || (maps > 1 && maps === members.length));
  return members.length > 0 && (isList || holdsTable(value) || indent + inline(value).length + 12 > WIDTH);
}

function linesOf(value: Value, indent: number): string[] {
  return value instanceof Map
    ? [...value].map(([key, inner]) => pairText(key, inner, indent))
    : membersOf(value).map((item) => `- ${itemText(item, indent)}`);
}

export function newLine(indent: number): string {
  return `\n${' '.repeat(indent)}`;
}

/** What follows the colon of a key that is indented so far. */
export function afterColon(value: Value, indent: number): string {
  return wantsLines(value, indent, false)
    ? linesOf(value, indent + 2).reduce((text, line) => text + newLine(indent + 2) + line, '')
    : ` ${inline(value)}`;
}

export function pairText(key: string, value: Value, indent: number): string {
  return `${inline(key)}:${afterColon(value, indent)}`;
}

/** What follows a dash that is indented so far. */
export function itemText(value: Value, indent: number): string {
  return wantsLines(value, indent, true)
    ? linesOf(value, indent + 2).join(newLine(indent + 2))
    : inline(value);
}

/** A whole file, with an empty line round each part that takes several. */
export function fileText(value: Value): string {
  const parts = linesOf(value, 0).map((part) => (part.includes('\n') ? `\n${part}\n` : part));
  return `${parts.join('\n').replaceAll('\n\n\n', '\n\n').trim()}\n`;
}
