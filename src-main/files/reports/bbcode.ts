import {
  figureColumns,
  isWords,
  textOf,
  type Article,
  type Block,
  type Figure,
  type Grid,
  type Span,
} from '@shared/report/article';

/** Forums share no way of escaping, but none reads a tag whose bracket is followed by a space of no width. */
function escaped(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').replaceAll('[', '[\u200b');
}

function spanOf({ text, bold, italic }: Span): string {
  const slanted = italic ? `[i]${escaped(text)}[/i]` : escaped(text);
  return bold ? `[b]${slanted}[/b]` : slanted;
}

/** Many forums have no tables, and all have a fixed-width block. */
function tableOf(grid: Grid): string {
  const [rows, right] = [[grid.head, ...grid.rows], figureColumns(grid)];
  const widths = grid.head.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = ' '.repeat((widths[column] ?? 0) - cell.length);
        return right[column] ? padding + escaped(cell) : escaped(cell) + padding;
      })
      .join('  ')
      .trimEnd(),
  );
  return `[code]\n${lines.join('\n')}\n[/code]`;
}

function blockOf(block: Block, sources: ReadonlyMap<Figure, string>): string[] {
  if (block.kind === 'table') return [tableOf(block)];
  if (isWords(block)) {
    const words = escaped(textOf(block));
    return [
      {
        paragraph: block.spans.map(spanOf).join(''),
        heading: `[b][u]${words}[/u][/b]`,
        subheading: `[b]${words}[/b]`,
      }[block.kind],
    ];
  }
  const source = sources.get(block);
  return source ? [`[img]${source}[/img]${block.caption && `\n[i]${escaped(block.caption)}[/i]`}`] : [];
}

/** Only tags that every forum has. A figure that has no source is left out. */
export function asBbcode({ title, subtitle, blocks }: Article, sources: ReadonlyMap<Figure, string>): string {
  const head = [title && `[b]${escaped(title)}[/b]`, subtitle && `[i]${escaped(subtitle)}[/i]`]
    .filter(Boolean)
    .join('\n');
  return `${[head, ...blocks.flatMap((block) => blockOf(block, sources))].join('\n\n')}\n`;
}
