import {
  Composer,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  visit,
  YAMLParseError,
  type CST,
  type Document,
  type ErrorCode,
} from 'yaml';
import { keepingRecent } from '../../core/memoized';
import { quoted, suggesting, type Fault, type Path } from './faults';
import { GAME_LIMITS } from './limits';

/** A file's contents, in which each mapping is a `Map`, so that it keeps its order and may have any key. */
export interface Page {
  value: unknown;
  /** Faults that do not stop the rest from being read. */
  faults: Fault[];
  lineOf(path: Path): number;
}

const QUOTES = 'Put quotes round text that has a comma, a colon or a # in it, or that begins with a sign.';
const INDENT = 'Line it up with its neighbours, and see that every bracket and quote above it is closed.';
/** In place of the library's own words, which are for those who know YAML. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: 'the line is not indented as its neighbours are',
  MULTILINE_IMPLICIT_KEY: 'a name has no colon after it',
  BLOCK_AS_IMPLICIT_KEY: 'there is a second colon on the line, or the next is indented too far',
  MULTIPLE_DOCS: 'it holds more than one document',
};
const SUGGESTIONS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: INDENT,
  MISSING_CHAR: INDENT,
  MULTILINE_IMPLICIT_KEY: 'Write each line as "name: value", with a space after the colon.',
  BLOCK_AS_IMPLICIT_KEY: `Line it up with its neighbours. ${QUOTES}`,
  MULTIPLE_DOCS: 'A file holds one game, so take out the "---" and what follows it.',
  TAG_RESOLVE_FAILED: 'Take out the "!". In a formula, write "not".',
};

function fault(line: number, message: string, suggestion: string): Fault {
  return { line, path: [], message, suggestion };
}

/** A text as the library has it. It is shared, so nothing may change it. */
interface Parsed {
  yaml: Document.Parsed;
  lines: LineCounter;
}

/** The depth is measured before the text is built into anything, since building is recursive. */
function parse(text: string): Parsed | Fault {
  const lines = new LineCounter();
  const [parser, tokens] = [new Parser(lines.addNewLine), [] as CST.Token[]];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > GAME_LIMITS.levels + 2)
      return fault(
        lines.lineStarts.length,
        `The file is nested more than ${GAME_LIMITS.levels} levels deep.`,
        'No game needs more than six.',
      );
  }
  const composer = new Composer({
    uniqueKeys: false,
    merge: true,
    keepSourceTokens: true,
    logLevel: 'silent',
  });
  const [first, second] = composer.compose([...tokens, ...parser.end()], true, text.length);
  // The composer is told to make a document even of nothing.
  const yaml = first as Document.Parsed;
  if (second) yaml.errors.push(new YAMLParseError([second.range[0], second.range[1]], 'MULTIPLE_DOCS', ''));
  return { yaml, lines };
}

/** Parsing is the slow part, and in the designer an edit, the forms and the faults all want the same text. */
export const parsedYaml = keepingRecent(3, parse);

function lineIn(yaml: Document, lines: LineCounter, path: Path): number {
  let node: unknown = yaml.contents;
  let offset = 0;
  for (const key of path) {
    if (isAlias(node)) node = node.resolve(yaml);
    const pair = isMap(node)
      ? node.items.findLast((it) => isScalar(it.key) && String(it.key.value) === key)
      : undefined;
    const item = isSeq(node) && typeof key === 'number' ? node.items[key] : undefined;
    const marked = pair?.key ?? item;
    if (!isNode(marked)) break;
    offset = marked.range?.[0] ?? offset;
    node = pair ? pair.value : item;
  }
  return lines.linePos(offset).line || 1;
}

/** The library's own check for a repeated key takes a long time on a long mapping, and so does its search for an anchor. */
function repeatsAndAliases(
  yaml: Document,
  lineAt: (node: unknown) => number,
): { repeats: Fault[]; aliases: Fault[] } {
  const repeats: Fault[] = [];
  const aliases: Fault[] = [];
  const anchors: string[] = [];
  let count = 0;
  visit(yaml, {
    Node(_, node) {
      if (!isAlias(node)) {
        if (node.anchor) anchors.push(node.anchor);
      } else if (++count > GAME_LIMITS.aliases) {
        aliases.push(tooManyAliases(lineAt(node)));
        return visit.BREAK;
      } else if (!anchors.includes(node.source)) {
        const message = `Nothing above this is marked ${quoted(`&${node.source}`)}.`;
        aliases.push(fault(lineAt(node), message, suggesting(node.source, anchors.slice(-50), QUOTES)));
      }
      const seen = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        const name = String(isScalar(key) ? key.value : '');
        if (seen.has(name))
          repeats.push(fault(lineAt(key), `${quoted(name)} is given twice.`, 'Take one out, or rename it.'));
        seen.add(name);
      }
      return undefined;
    },
  });
  return { repeats, aliases };
}

function tooManyAliases(line: number): Fault {
  return fault(
    line,
    `The file's aliases repeat its parts more than ${GAME_LIMITS.aliases} times.`,
    'Write the parts out.',
  );
}

/** Undoes what a web page or a word processor does to a file that is copied through it. Every line stays in its place. */
function untypeset(text: string): string {
  return text
    .replaceAll('\u00a0', ' ')
    .replace(/^\uFEFF?```\w*/gm, '')
    .replace(/(: +)“([^“”"\\\n]*)”(?= *(?:[,}#\r\n]|$))/g, '$1"$2"');
}

/** Reads YAML or JSON. A list of faults means that nothing could be made of it. */
export function readPage(written: string): Page | Fault[] {
  if (written.length > GAME_LIMITS.characters) {
    const message = `The file has more than ${GAME_LIMITS.characters.toLocaleString('en')} characters, which is too large for a game.`;
    return [fault(1, message, 'See that it is the right file.')];
  }
  const text = untypeset(written);
  const read = parsedYaml(text);
  if (!('yaml' in read)) return [read];
  const { yaml, lines } = read;
  const lineAt = (offset: number): number => lines.linePos(offset).line || 1;
  const slips = [...yaml.errors, ...yaml.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')].map(
    ({ code, message, pos }) => {
      const cause = /^Flow (map|sequence).* end with/.test(message)
        ? 'a bracket is not closed'
        : (CAUSES[code] ?? message.slice(0, 200));
      return fault(lineAt(pos[0]), `This cannot be read as YAML: ${cause}.`, SUGGESTIONS[code] ?? QUOTES);
    },
  );
  const { repeats, aliases } = repeatsAndAliases(yaml, (node) =>
    lineAt((isNode(node) && node.range?.[0]) || 0),
  );
  // One slip sets off many complaints about its line, of which the first is the cause.
  const firsts = [...Map.groupBy(slips, ({ line }) => line).values()].flatMap((all) => all.slice(0, 1));
  if (firsts.length + aliases.length > 0) return [...firsts, ...aliases, ...repeats];
  try {
    const value: unknown = yaml.toJS({ mapAsMap: true, maxAliasCount: GAME_LIMITS.aliases });
    return { value, faults: repeats, lineOf: (path) => lineIn(yaml, lines, path) };
  } catch (error) {
    const line = lineAt(text.search(error instanceof ReferenceError ? /\*\S/ : /<</));
    return [
      error instanceof ReferenceError
        ? tooManyAliases(line)
        : fault(line, '"<<" can only bring in a mapping.', 'Write "<<: *name".'),
    ];
  }
}
