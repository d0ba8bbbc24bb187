import type { OptionValues } from '../core/options';
import { houseRulesOf, plainText, sectionsOf, type RuleTable } from '../workshop/rulebook';
import type { TitledBook } from './rulebooks';

function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>|]/g, '\\$&').replace(/\s+/g, ' ');
}

function tableOf({ head, rows }: RuleTable): string {
  if (!head)
    return rows
      .map(({ cells: [name = '', text = ''] }) => `- **${escaped(name)}.** ${escaped(text)}`)
      .join('\n');
  const lines = [head.map(escaped), head.map(() => '---'), ...rows.map(({ cells }) => cells.map(escaped))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The rulebook without its pictures, with the numbers in force. */
export function rulebookMarkdown(book: TitledBook, options: OptionValues = {}): string {
  const own = houseRulesOf(book, options).map(({ name, text }) => `- **${escaped(name)}.** ${escaped(text)}`);
  const blocks = [
    `# ${book.name}`,
    'Plain text is a rule as the game’s author wrote it. A gap fill is a rule that Sandtable adds where the author gave none.',
    ...(own.length > 0 ? ['## House rules in force', own.join('\n')] : []),
    ...sectionsOf(book, options).flatMap(({ paragraph, text, gapFill, tables }) => [
      `## ${paragraph.title}`,
      escaped(plainText(text)),
      gapFill.length > 0 ? `_Gap fill._ ${escaped(plainText(gapFill))}` : '',
      ...tables.map(tableOf),
    ]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
