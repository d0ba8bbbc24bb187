import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  type Document,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { Path } from '../../engine/file/faults';
import { parsed } from './values';

/** A pair of a mapping or an item of a list, and where it lies in the text. */
export interface Entry {
  holder: YAMLMap | YAMLSeq;
  key: string | number;
  node: unknown;
  /** Where its key or its dash begins, and where that ends. An item within brackets has neither. */
  start: number;
  keyEnd: number;
  /** Where its value begins, or null if it has none. */
  valueStart: number | null;
  end: number;
}

/** The marks that the lexer puts among the pieces of the text. */
const MARKS = ['\x02', '\x18', '\x1f'];

/** A file's text, with the places of its parts. */
export class Source {
  readonly yaml: Document.Parsed;

  constructor(readonly text: string) {
    this.yaml = parsed(text);
  }

  get isJson(): boolean {
    return /^\s*\{\s*"/.test(this.text);
  }

  entriesOf(holder: unknown): Entry[] {
    if (!isMap(holder) && !isSeq(holder)) return [];
    const { srcToken } = holder;
    const dashes =
      srcToken?.type === 'block-seq'
        ? srcToken.items.flatMap(({ start }) => start.filter(({ type }) => type === 'seq-item-ind'))
        : [];
    return (holder.items as unknown[]).map((item, index) => {
      const [keyNode, node] = isPair(item) ? [item.key, item.value] : [null, item];
      const [from = 0, to = 0] = (isNode(node) && node.range) || [];
      const dash = dashes[index]?.offset;
      const [start = from, keyEnd = from] =
        (isNode(keyNode) && keyNode.range) || (dash === undefined ? [] : [dash, dash + 1]);
      const colon = isPair(item) ? (/^\s*:/.exec(this.text.slice(keyEnd))?.[0].length ?? 0) : 0;
      return {
        holder,
        key: isMap(holder) ? String(isScalar(keyNode) ? keyNode.value : '') : index,
        node,
        start,
        keyEnd,
        valueStart: to > from ? from : null,
        end: to > from ? this.endOf(node, to) : keyEnd + colon,
      };
    });
  }

  /** The entries on the way to a place, for as far as they are written out. */
  trailTo(path: Path): Entry[] {
    const trail: Entry[] = [];
    for (const step of path) {
      const holder = trail.length > 0 ? trail.at(-1)?.node : this.yaml.contents;
      const entry = this.entriesOf(holder).findLast(({ key }) => key === step);
      if (!entry) break;
      trail.push(entry);
    }
    return trail;
  }

  /** The innermost part that begins before this place in the text. */
  pathAt(offset: number, holder: unknown = this.yaml.contents): Path {
    const entry = this.entriesOf(holder).findLast(({ start }) => start <= offset);
    return entry ? [entry.key, ...this.pathAt(offset, entry.node ?? null)] : [];
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  lineEnd(offset: number): number {
    const end = this.text.indexOf('\n', offset);
    return end < 0 ? this.text.length : end;
  }

  column(offset: number): number {
    return offset - this.lineStart(offset);
  }

  beginsLine(offset: number): boolean {
    return this.text.slice(this.lineStart(offset), offset).trim() === '';
  }

  /** Any comment in what is replaced moves to a line of its own above. */
  replacing(from: number, to: number, text: string): string {
    const line = this.lineStart(from);
    const before = this.text.slice(line, from);
    const indent = /^ */.exec(before)?.[0] ?? '';
    const comments = this.commentsIn(from, to).map((comment) => `${indent}${comment}\n`);
    return this.text.slice(0, line) + comments.join('') + before + text + this.text.slice(to);
  }

  private commentsIn(from: number, to: number): string[] {
    if (!this.text.slice(from, to).includes('#')) return [];
    const comments: string[] = [];
    let [offset, isText] = [0, false];
    for (const piece of new Lexer().lex(this.text)) {
      if (!isText && piece.startsWith('#') && offset >= from && offset < to) comments.push(piece);
      isText = piece === '\x1f';
      if (!MARKS.includes(piece)) offset += piece.length;
    }
    return comments;
  }

  /** The library's own range for a block takes in the comments and empty lines after it. */
  private endOf(node: unknown, rangeEnd: number): number {
    const last = isCollection(node) && !node.flow ? this.entriesOf(node).at(-1) : undefined;
    return last?.end ?? this.text.slice(0, rangeEnd).trimEnd().length;
  }
}
