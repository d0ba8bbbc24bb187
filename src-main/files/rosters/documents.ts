import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { ImportFile } from '@shared/api/imports';
import { Refused } from '@shared/core/refusal';
import { requireJsonWithinLimits, requireXmlWithinLimits, tooDeep } from '../limits';
import { readText } from '../text';
import { entriesOf, isZip, unpack } from '../zip';

/** An element of a roster, whether the file is BattleScribe's XML or New Recruit's JSON. */
export interface Part {
  /** An attribute, as text. */
  get(name: string): string | undefined;
  text: string;
  /** The members of one of its lists, such as `selections`. */
  all(list: string): Part[];
}

function xmlPart(element: XmlElement): Part {
  const childrenOf = (parent: XmlElement): XmlElement[] =>
    parent.children.filter((child) => child instanceof XmlElement);
  return {
    get: (name) => element.attributes[name],
    get text() {
      return element.text;
    },
    all: (list) =>
      childrenOf(element)
        .filter(({ name }) => localName(name) === list)
        .flatMap(childrenOf)
        .map(xmlPart),
  };
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function jsonPart(object: Record<string, unknown>): Part {
  const get = (name: string): string | undefined => {
    const value = object[name];
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
  };
  return {
    get,
    text: get('$text') ?? '',
    all: (list) => [object[list]].flat().filter(isObject).map(jsonPart),
  };
}

function unpacked(fileName: string, bytes: Uint8Array): Uint8Array {
  if (!isZip(bytes)) return bytes;
  const name = [...entriesOf(fileName, bytes).keys()].find(
    (entry) => /\.(ros|json|xml)$/i.test(entry) && !/(^|\/)(__MACOSX\/|\._)/.test(entry),
  );
  const file = name === undefined ? undefined : unpack(fileName, bytes, [name]).get(name);
  if (file) return file;
  throw new Refused('not-a-roster', `${fileName} is a zip file with no roster in it.`);
}

function parsed(fileName: string, text: string): Part | undefined {
  try {
    if (text.startsWith('{')) {
      requireJsonWithinLimits(fileName, text);
      const json: unknown = JSON.parse(text);
      return isObject(json) && isObject(json.roster) ? jsonPart(json.roster) : undefined;
    }
    if (!text.startsWith('<')) return undefined;
    requireXmlWithinLimits(fileName, text);
    // The parser expands no entity that a file declares for itself.
    const { root } = parseXml(text);
    if (root && /^(catalogue|gameSystem)$/.test(localName(root.name)))
      throw new Refused('not-a-roster', `${fileName} is BattleScribe’s data for a game, and not a roster.`);
    return root && localName(root.name) === 'roster' ? xmlPart(root) : undefined;
  } catch (error) {
    if (error instanceof Refused) throw error;
    if (error instanceof RangeError) throw tooDeep(fileName);
    const cause = (error instanceof Error ? error.message : '').split('\n')[0]?.slice(0, 160);
    throw new Refused('damaged', `${fileName} is damaged or cut short: ${cause}.`);
  }
}

export function rosterDocument(file: ImportFile): Part {
  const { fileName, bytes } = file;
  const text = readText({ ...file, bytes: unpacked(fileName, bytes) }).text.trimStart();
  if (text === '') throw new Refused('not-a-roster', `${fileName} is empty.`);
  const roster = parsed(fileName, text);
  if (roster) return roster;
  throw new Refused(
    'not-a-roster',
    `${fileName} is not a roster from BattleScribe (.ros, .rosz) or New Recruit (.json).`,
  );
}
