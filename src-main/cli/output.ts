import { gameIdOf, versionHashOf } from '@shared/kit/rule-sets/version-id';

/** What a command found, in both of its forms. */
export interface Output {
  json: unknown;
  text: string;
  /** Exit with 1, although there is a report. */
  failed?: boolean;
}

type Cell = string | number;

const NUMERIC = /^([-−=±]?[\d./]+%?|[<>][\d.]+%|1 in .+)$/;

/** Users' names are text, never commands to the terminal. */
export function forTerminal(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

/** A rule set as it is typed, and beside it the version, if it is a user's game. */
export function rulesFields(id: string): { rules: string; version: string | undefined } {
  return { rules: gameIdOf(id), version: versionHashOf(id) };
}

/** Columns of figures are set to the right. */
export function table(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const lines = [header, ...rows].map((row) => row.map((cell) => String(cell).replaceAll('\n', ' ')));
  const columns = header.map((_, column) => ({
    width: lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0),
    right: rows.length > 0 && lines.slice(1).every((line) => !line[column] || NUMERIC.test(line[column])),
  }));
  const set = (line: readonly string[]): string =>
    columns
      .map(({ width, right }, column) => (line[column] ?? '')[right ? 'padStart' : 'padEnd'](width))
      .join('  ');
  return lines.map((line) => set(line).trimEnd()).join('\n');
}

/** A line that overwrites itself, shown only to a person at a terminal. */
export function progress(done: number, total: number, noun: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(done < total ? `\r${done} of ${total} ${noun}` : '\r\x1b[K');
}
