import MiniSearch from 'minisearch';
import type { Topic } from '../../client/manual-topics';
import { PAGES } from './pages';

interface Section {
  id: Topic;
  page: string;
  title: string;
  text: string;
}

export interface Hit {
  topic: Topic;
  page: string;
  title: string;
  /** The words round the first that was found. */
  excerpt: string;
}

const MOST_HITS = 30;
const EXCERPT = 170;
/** These are in every section, so they would only hide the word that matters in "how do I undo". */
const SMALL_WORDS = new Set(
  'a an and can do does for how i in is it my of on the to what where why with'.split(' '),
);

/** So that "photos" finds "photograph", and "armies" finds "army". */
function singular(word: string): string {
  return word.replace(/(?<=..)ies$/, 'y').replace(/(?<=..[^s])s$/, '');
}

function sections(): Section[] {
  return [...PAGES.values()].flatMap(({ id, title: page, html }) => {
    const found: Section[] = [];
    for (const element of new DOMParser().parseFromString(html, 'text/html').body.children) {
      const [words, last] = [element.textContent.replace(/\s+/g, ' '), found.at(-1)];
      if (element instanceof HTMLHeadingElement)
        found.push({ id: `${id}#${element.id}`, page, title: words, text: '' });
      else if (last) last.text += `${words} `;
    }
    return found;
  });
}

let index: MiniSearch<Section> | undefined;

export function search(query: string): Hit[] {
  if (!index) {
    index = new MiniSearch<Section>({
      fields: ['title', 'page', 'text'],
      storeFields: ['page', 'title', 'text'],
      processTerm: (term) => (SMALL_WORDS.has(term.toLowerCase()) ? null : singular(term.toLowerCase())),
    });
    index.addAll(sections());
  }
  const options = {
    prefix: true,
    fuzzy: (term: string) => (term.length > 5 ? 1 : 0),
    boost: { title: 3, page: 1.5 },
    // The manual comes before the rulebooks and the command line.
    boostDocument: (id: Topic) => (id.startsWith('../') ? 0.4 : 1),
  };
  const all = index.search(query, { ...options, combineWith: 'AND' });
  return (all.length > 0 ? all : index.search(query, options)).slice(0, MOST_HITS).map((result) => {
    const { id, page, title, text } = result as unknown as Section;
    const first = Math.min(
      ...result.terms.map((term) => text.toLowerCase().indexOf(term)).filter((at) => at >= 0),
    );
    const from = first > 50 && first < Infinity ? text.indexOf(' ', first - 50) + 1 : 0;
    const excerpt = `${from > 0 ? '… ' : ''}${text.slice(from, from + EXCERPT).replace(/\S*$/, '')}…`;
    return { topic: id, page, title, excerpt };
  });
}
