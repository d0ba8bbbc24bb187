import type { Page } from '@playwright/test';
import type { App } from 'vue';
import { seededDice } from '@shared/core/dice/dice';
import { present } from '@shared/core/refusal';
import { evolveAll } from '@shared/core/rules/play';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { quantile } from '../page/launch';
import { askThrough, MATCH_IS_UP, rest, verdict, visit } from './driving';

const [ACTIONS, TARGET_MS] = [60, 50];

interface Timing {
  stored: number;
  drawn: number;
}

/** Hands an action to the match on screen, as a click does, and waits for the end of the frame that shows it. */
function timeAction(page: Page, action: unknown): Promise<Timing> {
  return page.evaluate(async (order) => {
    const app = (document.querySelector('#app') as unknown as { __vue_app__: App }).__vue_app__;
    const { _s: stores } = app.config.globalProperties.$pinia as unknown as {
      _s: Map<string, { act(action: unknown): Promise<boolean> }>;
    };
    const began = performance.now();
    if (!(await stores.get('match')?.act(order))) throw new Error('The action was refused');
    const stored = performance.now() - began;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return { stored, drawn: performance.now() - began };
  }, action);
}

/** The baseline: the smallest write that the window can ask for, and an empty frame after it. */
function timeBareWrite(page: Page, count: number): Promise<Timing> {
  return page.evaluate(async (mark) => {
    const began = performance.now();
    await window.sandtable.request('settings.change', { taught: [mark] });
    const stored = performance.now() - began;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return { stored, drawn: performance.now() - began };
  }, `${count}`);
}

/** A person plays the first side as a drilled player would, against the computer. */
async function timingsOf(page: Page, rules: RuleSet): Promise<Timing[]> {
  const [ask, dice] = [askThrough(page), seededDice('bench')];
  const scenario = present(
    rules.scenarios.find(({ lesson }) => !lesson),
    'scenario',
  ).id;
  const timings: Timing[] = [];
  while (timings.length < ACTIONS) {
    const { item } = await ask('match.create', { scenario, seed: `${timings.length}` });
    await rest(page);
    await visit(page, `/match/${item.id}`, MATCH_IS_UP);
    while (timings.length < ACTIONS) {
      await page.waitForSelector(MATCH_IS_UP, { state: 'attached' });
      const { start, line, chooser } = await ask('match.open', item);
      if (!chooser) break;
      const view = evolveAll(
        rules,
        start,
        line.flatMap(({ events }) => events),
      );
      await page.waitForTimeout(100);
      timings.push(await timeAction(page, rules.drilled(view, chooser, dice)));
    }
    await rest(page);
    await ask('library.delete', item);
  }
  return timings;
}

export async function timeActions(page: Page): Promise<void> {
  const show = (title: string, timings: readonly Timing[]): number => {
    const figures = (['stored', 'drawn'] as const).flatMap((stage) =>
      [0.5, 0.95].map((share) =>
        quantile(
          timings.map((timing) => timing[stage]),
          share,
        ),
      ),
    );
    console.log(`  ${title.padEnd(16)} ${figures.map((ms) => ms.toFixed(0).padStart(8)).join('')}`);
    return figures.at(-1) ?? 0;
  };
  console.log(`Actions, ${ACTIONS} of each, in ms: stored (median, 95%), then drawn (median, 95%)`);
  const all: Timing[] = [];
  const bare: Timing[] = [];
  for (const rules of BUILT_IN_GAMES.ruleSets) {
    for (let count = 0; count < ACTIONS / 4; count++) bare.push(await timeBareWrite(page, bare.length));
    const timings = await timingsOf(page, rules);
    show(rules.id, timings);
    all.push(...timings);
  }
  show('a bare write', bare);
  verdict(`95% of all drawn in under ${TARGET_MS} ms`, show('all', all) < TARGET_MS);
}
