import { figureColumns, type Article, type Block, type Figure } from '@shared/report/article';

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** Braces too, since many blogs run their Markdown through a template engine first. */
function escaped(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]{}|~#$]/g, '\\$&')
    .replace(/[<>&]/g, (sign) => ENTITIES[sign] ?? sign)
    .replace(/^([-+](?![\d.])|=(?==|$))/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

function blockOf(block: Block, sources: ReadonlyMap<Figure, string>): string[] {
  if (block.kind === 'paragraph') return [escaped(block.text)];
  if (block.kind === 'heading') return [`${block.minor ? '###' : '##'} ${escaped(block.text)}`];
  if (block.kind === 'table') {
    const rule = figureColumns(block).map((right) => (right ? '---:' : '---'));
    const [head = [], ...rows] = [block.head, ...block.rows].map((row) => row.map(escaped));
    return [[head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')];
  }
  const [source, caption] = [sources.get(block), escaped(block.caption)];
  return source ? [`![${caption}](${source})`, ...(caption ? [`*${caption}*`] : [])] : [];
}

/** A figure that has no source is left out. */
export function asMarkdown(
  { title, subtitle, blocks }: Article,
  sources: ReadonlyMap<Figure, string>,
): string {
  const body = blocks.flatMap((block) => blockOf(block, sources));
  return `${[`# ${escaped(title)}`, `*${escaped(subtitle)}*`, ...body].join('\n\n')}\n`;
}
