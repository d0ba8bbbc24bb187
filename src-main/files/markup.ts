/** Markup that is known to be safe. Anything else that goes into a page is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | false | null | undefined | readonly Content[];

function written(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(written).join('');
  if (content === false || content === null || content === undefined) return '';
  return String(content)
    .replace(
      /[&<>"']/g,
      (sign) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[sign] ?? `&#${sign.charCodeAt(0)};`,
    )
    .replace(/\p{Cc}/gu, ' ');
}

export function markup(fixed: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(fixed.map((text, index) => text + written(contents[index])).join(''));
}

export function dataUrl({ type, bytes }: { type: string; bytes: Uint8Array }): string {
  return `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
}
