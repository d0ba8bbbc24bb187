import type { Page } from '@playwright/test';
import type { Item } from '@shared/api/library';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { quantile } from '../page/launch';
import { MATCH_IS_UP, rest, verdict, visit } from './driving';

const [VISITS, TARGET_MS] = [7, 200];

/** A screen's heading comes with its content, unless another selector is given. */
const HEADED = 'body:not(:has(form .empty)) h1';
const FIXED: Record<string, string> = {
  '/': '.recent .card',
  '/library': 'main li',
  '/fame': 'main .plaque',
  '/backups': 'main dl',
  '/armies': 'main [aria-label="Your armies"] canvas',
  '/workshop': 'main a[href*="/house/"]',
  ...Object.fromEntries(
    ['race', 'bout', 'battle', 'quick', 'scenario', 'season', 'games', 'campaign', 'plan'].map((it) => [
      `/new/${it}`,
      HEADED,
    ]),
  ),
  '/odds': HEADED,
  '/rules': HEADED,
};
const OF_ITEMS: Record<string, string> = {
  ...Object.fromEntries(
    ['season', 'campaign', 'army', 'house', 'experiment', 'roster', 'plan'].map((kind) => [kind, HEADED]),
  ),
  scenario: 'body:not(:has(form .empty)) canvas',
};

type Screen = [title: string, paths: string[], selector: string];

function screensOf(items: readonly Item[]): Screen[] {
  const paths = (route: string, wanted: (item: Item) => boolean): string[] =>
    items.filter(wanted).map(({ id }) => `/${route}/${id}`);
  return [
    ...Object.entries(FIXED).map(([path, selector]): Screen => [path, [path], selector]),
    ...Object.entries(OF_ITEMS).map(([kind, selector]): Screen => [
      kind,
      paths(kind, (item) => item.kind === kind),
      selector,
    ]),
    ['report', paths('report', ({ kind }) => kind === 'match'), 'main article'],
    ...BUILT_IN_GAMES.ruleSets.map(({ id }): Screen => [
      `match of ${id}`,
      paths('match', ({ kind, rules }) => kind === 'match' && rules === id),
      MATCH_IS_UP,
    ]),
  ];
}

/** Each visit is to another item, where the screen shows one. */
export async function timeScreens(page: Page, items: readonly Item[]): Promise<void> {
  console.log(`${'Screens, in ms'.padEnd(26)} first  median of the next ${VISITS}`);
  let slowest = 0;
  const bare: number[] = [];
  for (const [title, paths, selector] of screensOf(items)) {
    if (paths.length === 0) throw new Error(`The library has no ${title}. Delete it, and it is made again.`);
    const times: number[] = [];
    for (let count = 0; count <= VISITS; count++) {
      await rest(page);
      times.push(await visit(page, paths[count % paths.length] ?? '', selector));
    }
    await rest(page);
    bare.push(await visit(page, '/new/season', HEADED));
    const median = quantile(times.slice(1), 0.5);
    slowest = Math.max(slowest, median);
    console.log(
      `  ${title.padEnd(24)} ${[times[0] ?? 0, median].map((ms) => ms.toFixed(0).padStart(5)).join('  ')}`,
    );
  }
  console.log(`  The baseline, a plain form between each two: ${quantile(bare, 0.5).toFixed(0)} ms`);
  verdict(`every median under ${TARGET_MS} ms`, slowest < TARGET_MS);
}
