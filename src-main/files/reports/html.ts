import {
  figureColumns,
  isWords,
  type Article,
  type Block,
  type Figure,
  type Grid,
  type Span,
} from '@shared/report/article';
import { markup, type Markup } from '../markup';

/** Plain elements with no classes, which is what a blog's editor keeps. */
function tableOf(grid: Grid): Markup {
  const align = figureColumns(grid).map((right) => right && markup` align="right"`);
  const head = grid.head.map((cell, at) => markup`<th${align[at]}>${cell}</th>`);
  const rows = grid.rows.map(
    (row) => markup`<tr>${row.map((cell, at) => markup`<td${align[at]}>${cell}</td>`)}</tr>\n`,
  );
  return markup`<table>\n<thead><tr>${head}</tr></thead>\n<tbody>\n${rows}</tbody>\n</table>`;
}

function spanOf({ text, bold, italic }: Span): Markup {
  const slanted = italic ? markup`<em>${text}</em>` : markup`${text}`;
  return bold ? markup`<strong>${slanted}</strong>` : slanted;
}

function blockOf(block: Block, sources: ReadonlyMap<Figure, string>): Markup | undefined {
  if (block.kind === 'table') return tableOf(block);
  if (isWords(block)) {
    const words = block.spans.map(spanOf);
    if (block.kind === 'paragraph') return markup`<p>${words}</p>`;
    return block.kind === 'heading' ? markup`<h2>${words}</h2>` : markup`<h3>${words}</h3>`;
  }
  const [source, { caption }] = [sources.get(block), block];
  const words = caption && markup`<figcaption>${caption}</figcaption>`;
  return source ? markup`<figure><img alt="${caption}" src="${source}">${words}</figure>` : undefined;
}

/** A figure that has no source is left out. */
export function asHtml({ title, subtitle, blocks }: Article, sources: ReadonlyMap<Figure, string>): Markup {
  const body = blocks.map((block) => markup`${blockOf(block, sources)}\n`);
  return markup`<article>\n<header><p class="eyebrow">${subtitle}</p><h1>${title}</h1></header>\n${body}</article>`;
}
