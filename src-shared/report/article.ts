import type { Story } from '../core/story';
import type { Picture } from '../scene/shapes';

/** A drawn picture, which is described only when somebody looks at it, or one of the library's photographs. */
export type Figure = {
  kind: 'figure';
  /** The same each time the report is made, so that the user's choices keep to it. */
  key: string;
  caption: string;
} & (
  | { draw(): Picture; /** The user's own map, under the drawing. */ underlay?: string }
  | { photograph: string }
);

export interface Grid {
  kind: 'table';
  head: string[];
  rows: string[][];
}

export type Block =
  { kind: 'heading'; text: string; minor?: true } | { kind: 'paragraph'; text: string } | Grid | Figure;

/** A report, in no particular format. All of its words are plain text. */
export interface Article {
  title: string;
  subtitle: string;
  blocks: Block[];
}

/** What the user has made of one picture. A null caption is the report's own. */
export interface FigureChoice {
  shown: boolean;
  caption: string | null;
}
export type FigureChoices = Record<string, FigureChoice>;

export const heading = (text: string): Block => ({ kind: 'heading', text });
export const minorHeading = (text: string): Block => ({ kind: 'heading', text, minor: true });

export function paragraphs(...texts: string[]): Block[] {
  return texts.filter(Boolean).map((text) => ({ kind: 'paragraph', text }));
}

export function grid(head: string[], rows: readonly (readonly (string | number)[])[]): Grid[] {
  return rows.length === 0 ? [] : [{ kind: 'table', head, rows: rows.map((row) => row.map(String)) }];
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
    ...paragraphs(...(story?.notes ?? '').split(/\s*\n\s*/).map((line) => line.trim())),
    ...(story?.photographs ?? []).map(({ picture, caption }): Figure => ({
      kind: 'figure',
      key: `photograph-${part}-${picture.slice(0, 16)}`,
      caption,
      photograph: picture,
    })),
  ];
}

/** The article as it is to be published: with the chosen pictures, under the user's captions. */
export function asChosen(article: Article, choices: FigureChoices): Article {
  const blocks = article.blocks.flatMap((block): Block[] => {
    if (block.kind !== 'figure') return [block];
    const { shown = true, caption } = choices[block.key] ?? {};
    return shown ? [{ ...block, caption: caption ?? block.caption }] : [];
  });
  return { ...article, blocks };
}
