import type { Story } from '../core/story';
import { total } from '../core/totals';
import type { Picture } from '../scene/shapes';

interface Keyed {
  /** The same each time the report is made, so that the user's edits keep to it. */
  key: string;
}

/** A drawn picture, which is described only when somebody looks at it, or one of the library's photographs. */
export type Figure = Keyed & { kind: 'figure'; caption: string } & (
    | { draw(): Picture; /** The user's own map, under the drawing. */ underlay?: string | undefined }
    | { photograph: string }
  );

export interface Grid extends Keyed {
  kind: 'table';
  head: string[];
  rows: string[][];
}

/** A run of plain text in one style. */
export interface Span {
  text: string;
  bold?: true | undefined;
  italic?: true | undefined;
}

export const TEXT_KINDS = ['paragraph', 'heading', 'subheading'] as const;

export interface Words extends Keyed {
  kind: (typeof TEXT_KINDS)[number];
  spans: Span[];
}

export type Block = Words | Grid | Figure;

/** A report as it is published, in no particular format. */
export interface Article {
  title: string;
  subtitle: string;
  blocks: Block[];
}

/** A point in the replay, of which the user may add a picture. */
export interface Moment {
  /** Its step or its turn, so it stays the same as play goes on. */
  at: number;
  caption: string;
  /** `close` is on those that it concerns, where the game can tell. */
  draw(close: boolean): Picture;
  underlay?: string | undefined;
}

/** What Sandtable writes, before the user has made it his. */
export interface Report extends Article {
  /** The whole record, which is left out unless he asks for it. */
  appendix: Block[];
  moments: Moment[];
}

export function isWords(block: Block): block is Words {
  return 'spans' in block;
}

export function textOf({ spans }: Pick<Words, 'spans'>): string {
  return spans.map(({ text }) => text).join('');
}

export const heading = (key: string, text: string): Block => ({
  kind: 'heading',
  key: `${key}:heading`,
  spans: [{ text }],
});
export const subheading = (key: string, text: string): Block =>
  ({ ...heading(key, text), kind: 'subheading' }) as Words;

/** There is none if none of the sentences has anything in it. */
export function paragraph(key: string, ...sentences: (string | false | null | undefined)[]): Block[] {
  const text = sentences.filter(Boolean).join(' ');
  return text ? [{ kind: 'paragraph', key: `${key}:words`, spans: [{ text }] }] : [];
}

export function paragraphs(key: string, texts: readonly string[]): Block[] {
  return texts.flatMap((text, at) => paragraph(`${key}:${at}`, text));
}

/** The blocks under a heading, if there are any. */
export function section(key: string, title: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [heading(key, title), ...blocks] : [];
}

export function grid(key: string, head: string[], rows: readonly (readonly (string | number)[])[]): Grid[] {
  return rows.length === 0
    ? []
    : [{ kind: 'table', key: `${key}:table`, head, rows: rows.map((row) => row.map(String)) }];
}

export function wordCount(blocks: readonly Block[]): number {
  return total(blocks.filter(isWords), (block) => textOf(block).match(/\S+/g)?.length ?? 0);
}

/** Columns of figures are set to the right. */
export function figureColumns({ head, rows }: Grid): boolean[] {
  return head.map((_, column) => {
    const cells = rows.flatMap((row) => row[column] || []);
    return cells.filter((cell) => /^[-−<>]?[\d.]+%?$/.test(cell)).length > cells.length / 3;
  });
}

const MONTHS = 'January February March April May June July August September October November December';

/** "2026-03-04" as "4 March 2026". */
export function dayInWords(date: string | null | undefined): string {
  const [year, month = 1, day] = date?.split('-').map(Number) ?? [];
  return day ? `${day} ${MONTHS.split(' ')[month - 1]} ${year}` : '';
}

/** The user's own notes and photographs. */
export function told(story: Story | undefined, part: string): Block[] {
  return [
    ...paragraphs(
      `notes-${part}`,
      (story?.notes ?? '').split(/\s*\n\s*/).map((line) => line.trim()),
    ),
    ...(story?.photographs ?? []).map(({ picture, caption }): Figure => ({
      kind: 'figure',
      key: `photograph-${part}-${picture.slice(0, 16)}`,
      caption,
      photograph: picture,
    })),
  ];
}
