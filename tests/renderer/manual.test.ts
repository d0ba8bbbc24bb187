import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TOPICS } from '@renderer/client/manual-topics';
import { contents, PAGES } from '@renderer/features/manual/pages';

function isThere(topic) {
  const [page, heading] = topic.split('#');
  return (
    PAGES.has(page) && (heading === undefined || PAGES.get(page).headings.some(({ id }) => id === heading))
  );
}
const read = (file) => readFileSync(file, 'utf8');

test('every screen has a page of the manual, and every page and heading that the window names is there', () => {
  const router = read('src-renderer/app/router.ts');
  const routes = [
    ...[...router.matchAll(/path: '(\/[^']*)'/g)]
      .map(([, path]) => path)
      .filter((path) => !path.includes('anything')),
    ...[...router.matchAll(/editorRoute\('(\w+)'/g)].map(([, kind]) => `/${kind}/:id`),
  ];
  expect(Object.keys(TOPICS).toSorted()).toEqual(routes.toSorted());
  const named = globSync('src-renderer/**/*.{ts,vue}').flatMap((file) =>
    [...read(file).matchAll(/'([a-z-]+#[a-z-]+)'|manual: '([a-z-]+)'/g)].map(
      ([, topic, page]) => topic ?? page,
    ),
  );
  expect(named.length).toBeGreaterThan(30);
  expect([...Object.values(TOPICS), ...named].filter((topic) => !isThere(topic))).toEqual([]);
});

test('every link and picture in the manual leads somewhere, and its contents list every page', () => {
  const html = [...PAGES.values()].map((page) => page.html).join('');
  expect(
    [...html.matchAll(/data-topic="([^"]*)"/g)].map(([, topic]) => topic).filter((topic) => !isThere(topic)),
  ).toEqual([]);
  expect(html).not.toContain('src=""');
  const listed = contents().flatMap(({ pages }) => pages.map(({ topic }) => topic));
  expect(
    [...PAGES.keys()].filter((page) => !page.startsWith('../') && !listed.includes(page)).toSorted(),
  ).toEqual(['README', 'glossary']);
});
