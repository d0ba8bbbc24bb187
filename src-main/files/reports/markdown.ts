import {
  figureColumns,
  isWords,
  type Article,
  type Block,
  type Figure,
  type Span,
} from '@shared/report/article';

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** Braces too, since many blogs run their Markdown through a template engine first. */
function inline(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\`*_[\]{}|~#$]/g, '\\$&')
    .replace(/[<>&]/g, (sign) => ENTITIES[sign] ?? sign);
}

/** So that it begins no list and no rule. */
function asLine(text: string): string {
  return text
    .trim()
    .replace(/^([-+](?![\d.])|=(?==|$))/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

function escaped(text: string): string {
  return asLine(inline(text));
}

/** Asterisks work only round whole words that stand clear of other styles. Elsewhere Markdown takes HTML's tags. */
function spanOf({ text, bold, italic }: Span, at: number, all: readonly Span[]): string {
  const [, before = '', words = '', after = ''] = /^( ?)(.*?)( ?)$/s.exec(inline(text)) ?? [];
  if (!words || !(bold ?? italic)) return inline(text);
  const [previous, next] = [all[at - 1], all[at + 1]];
  const isClear =
    (before || !previous || /\s$/.test(previous.text)) &&
    (after || !next || (/^[\s.,;:!?]/.test(next.text) && !(next.bold ?? next.italic)));
  const stars = '*'.repeat((bold ? 2 : 0) + (italic ? 1 : 0));
  const slanted = italic ? `<em>${words}</em>` : words;
  return before + (isClear ? stars + words + stars : bold ? `<strong>${slanted}</strong>` : slanted) + after;
}

function blockOf(block: Block, sources: ReadonlyMap<Figure, string>): string[] {
  if (isWords(block))
    return [
      { paragraph: '', heading: '## ', subheading: '### ' }[block.kind] +
        asLine(block.spans.map(spanOf).join('')),
    ];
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
  return `${[`# ${escaped(title)}`, ...(subtitle.trim() ? [`*${escaped(subtitle)}*`] : []), ...body].join('\n\n')}\n`;
}
