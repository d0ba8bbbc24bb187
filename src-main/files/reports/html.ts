import { figureColumns, type Article, type Block, type Figure, type Grid } from '@shared/report/article';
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

function blockOf(block: Block, sources: ReadonlyMap<Figure, string>): Markup | undefined {
  if (block.kind === 'table') return tableOf(block);
  if (block.kind === 'paragraph') return markup`<p>${block.text}</p>`;
  if (block.kind === 'heading')
    return block.minor ? markup`<h3>${block.text}</h3>` : markup`<h2>${block.text}</h2>`;
  const [source, { caption }] = [sources.get(block), block];
  const words = caption && markup`<figcaption>${caption}</figcaption>`;
  return source ? markup`<figure><img alt="${caption}" src="${source}">${words}</figure>` : undefined;
}

/** A figure that has no source is left out. */
export function asHtml({ title, subtitle, blocks }: Article, sources: ReadonlyMap<Figure, string>): Markup {
  const body = blocks.map((block) => markup`${blockOf(block, sources)}\n`);
  return markup`<article>\n<header><p class="eyebrow">${subtitle}</p><h1>${title}</h1></header>\n${body}</article>`;
}
