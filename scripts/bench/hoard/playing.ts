import type { Page } from '@playwright/test';
import type { App } from 'vue';
import type { Dice } from '@shared/core/dice/dice';
import { present } from '@shared/core/refusal';
import { compileText } from '@shared/engine/compile';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { SHELF_TEXTS } from '@shared/shelf/texts';
import { askThrough, MATCH_IS_UP, rest, visit } from './driving';

/** The built-in games, of which two are written ones, and one from the shelf. SANDTABLE_GAMES picks among them. */
export const GAMES: readonly RuleSet[] = [
  ...BUILT_IN_GAMES.ruleSets,
  compileText(present(SHELF_TEXTS.get('barrow-field'), 'game'), 'barrow-field'),
].filter(({ id }) => process.env.SANDTABLE_GAMES?.includes(id) ?? true);

export interface Timing {
  stored: number;
  drawn: number;
}

interface MatchStore {
  shown: unknown;
  chooser: string | null;
  match: { outcome: unknown } | null;
  act(action: unknown): Promise<boolean>;
  handOver(): Promise<boolean>;
  skip(): Promise<void>;
}
type Driven = Window & { matchStore(): MatchStore };

/** Has the computer play a match through, and opens a copy of its first `share`, with a person on the first side. */
export async function openPartWay(page: Page, rules: RuleSet, seed: string, share: number): Promise<void> {
  const ask = askThrough(page);
  const scenario = present(
    rules.scenarios.find(({ lesson }) => !lesson),
    'scenario',
  ).id;
  await rest(page, 0);
  const { item, line, seats } = await ask('match.play', { scenario, seed });
  const forked = await ask('match.fork', { id: item.id, keep: Math.floor(line.length * share) });
  if (!forked.outcome)
    await ask('match.seat', {
      ...forked.item,
      seats: { [Object.keys(seats)[0] ?? '']: { player: 'human' } },
    });
  await visit(page, `/match/${forked.item.id}`, MATCH_IS_UP);
  await page.evaluate(() => {
    const app = (document.querySelector('#app') as unknown as { __vue_app__: App }).__vue_app__;
    const pinia = app.config.globalProperties.$pinia as unknown as { _s: Map<string, MatchStore> };
    Object.assign(window, { matchStore: () => pinia._s.get('match') });
  });
}

/**
 * Hands a drilled player's choice to the match on screen, as a click does, and waits for the end of the frame that
 * shows it. Null if there is no choice left to make.
 */
export async function playAction(
  page: Page,
  rules: RuleSet,
  dice: Dice,
  pauseMs: number,
): Promise<Timing | null> {
  // Not by a selector, whose element handle would keep the canvas from being collected.
  const { shown, chooser } = JSON.parse(
    await page.evaluate(async (selector) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      const store = (window as unknown as Driven).matchStore();
      return JSON.stringify({ shown: store.shown, chooser: store.chooser });
    }, MATCH_IS_UP),
  ) as MatchStore;
  if (!chooser) return null;
  const action: unknown = rules.drilled(shown, chooser, dice);
  await page.waitForTimeout(pauseMs);
  return page.evaluate(async (order) => {
    const began = performance.now();
    if (!(await (window as unknown as Driven).matchStore().act(order)))
      throw new Error('The action was refused');
    const stored = performance.now() - began;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return { stored, drawn: performance.now() - began };
  }, action);
}

/** Has the computer play out the match on screen, and waits for its result. */
export async function finishOnScreen(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const store = (window as unknown as Driven).matchStore();
    if (store.match?.outcome) return;
    await store.handOver();
    await store.skip();
  });
  await page.getByRole('region', { name: 'Result' }).waitFor();
}
