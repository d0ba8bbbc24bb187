// The manual is the text of `docs/` itself, bundled when the window is built.
import { Marked, type Tokens } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import { CONTENTS } from '../../client/manual';
import type { Topic } from '../../client/manual-topics';

const TEXTS = import.meta.glob<string>(
  ['../../../docs/{manual,rules}/*.md', '../../../docs/command-line.md'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);
const PICTURES = import.meta.glob<string>('../../../docs/pictures/*.jpg', {
  query: '?url',
  import: 'default',
  eager: true,
});

const ROOT = 'docs://docs/';

/** Where a link on a page leads, as a path within `docs/`. */
function targetOf(from: string, link: string): URL {
  return new URL(link, new URL(`manual/${from}.md`, ROOT));
}

function pageAt(path: string): string {
  return path.startsWith('/manual/') ? path.slice('/manual/'.length, -3) : `..${path.slice(0, -3)}`;
}

const SOURCES = new Map(
  Object.entries(TEXTS).map(([path, text]) => [pageAt(path.slice('../../../docs'.length)), text]),
);

/** Null for a link to anything but a page of the manual. */
function topicOf(from: string, link: string): Topic | null {
  const { protocol, pathname, hash } = targetOf(from, link);
  return protocol === 'docs:' && SOURCES.has(pageAt(pathname))
    ? pageAt(pathname) + decodeURIComponent(hash)
    : null;
}

export interface Page {
  id: string;
  title: string;
  html: string;
  headings: { id: string; level: number; title: string }[];
}

function rendered(id: string, source: string): Page {
  const markdown = new Marked(gfmHeadingId(), {
    renderer: {
      // The window goes nowhere else, so any other link is left as its words.
      link({ href, tokens }: Tokens.Link): string {
        const [topic, words] = [topicOf(id, href), this.parser.parseInline(tokens)];
        return topic ? `<a class="link" href="#" data-topic="${topic}">${words}</a>` : words;
      },
    },
    walkTokens(token) {
      if (token.type === 'image')
        token.href = PICTURES[`../../../docs${targetOf(id, token.href).pathname}`] ?? '';
    },
  });
  const html = markdown.parse(source, { async: false });
  const headings = getHeadingList().map(({ id, level, raw }) => ({ id, level, title: raw }));
  return { id, title: headings[0]?.title ?? id, html, headings };
}

export const PAGES: ReadonlyMap<string, Page> = new Map(
  [...SOURCES].map(([id, source]) => [id, rendered(id, source)]),
);

/** The pages in the order, and under the headings, that the first page gives them. */
export function contents(): { heading: string; pages: { topic: Topic; title: string }[] }[] {
  const parts: ReturnType<typeof contents> = [];
  for (const token of new Marked().lexer(SOURCES.get(CONTENTS) ?? '')) {
    if (token.type === 'heading' && token.depth === 2) parts.push({ heading: token.text, pages: [] });
    for (const [cell] of token.type === 'table' ? (token as Tokens.Table).rows : []) {
      const link = cell?.tokens.find((it): it is Tokens.Link => it.type === 'link');
      const topic = link && topicOf(CONTENTS, link.href);
      if (link && topic) parts.at(-1)?.pages.push({ topic, title: link.text });
    }
  }
  return parts;
}
