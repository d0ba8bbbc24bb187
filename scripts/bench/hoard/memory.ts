import { readFileSync } from 'node:fs';
import type { ElectronApplication, Page } from '@playwright/test';
import { seededDice } from '@shared/core/dice/dice';
import { present } from '@shared/core/refusal';
import { rest, verdict } from './driving';
import { finishOnScreen, GAMES, openPartWay, playAction } from './playing';

const [MATCHES, AT_A_TIME, ACTIONS] = [100, 25, 4];
/** Compiled code and the allocators' slack come and go by this much. A leaked match would be many times more. */
const SLACK = { heapMegabytes: 2, nodes: 50, processShare: 0.1 };

const TITLES = {
  window: 'window’s heap, MB',
  main: 'main heap, MB',
  nodes: 'DOM nodes',
  all: 'all processes, MB',
};
type Weights = Record<keyof typeof TITLES, number>;

/** A page that several processes share counts once in all. Only Linux tells that, so elsewhere it counts for each. */
function kilobytesOf({ pid, memory }: Electron.ProcessMetric): number {
  if (process.platform !== 'linux') return memory.workingSetSize;
  return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
}

async function measure(app: ElectronApplication, page: Page): Promise<Weights> {
  await rest(page, 1500);
  const tools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await tools.send('HeapProfiler.collectGarbage');
  const [{ usedSize }, { nodes }] = [
    await tools.send('Runtime.getHeapUsage'),
    await tools.send('Memory.getDOMCounters'),
  ];
  await tools.detach();
  await page.waitForTimeout(1500);
  const { main, processes } = await app.evaluate((electron) => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('vm').runInNewContext('gc')();
    return { main: process.memoryUsage().heapUsed, processes: electron.app.getAppMetrics() };
  });
  const kilobytes = processes.reduce((sum, it) => sum + kilobytesOf(it), 0);
  return { window: usedSize / 2 ** 20, main: main / 2 ** 20, nodes, all: kilobytes / 2 ** 10 };
}

/** The first half load each game's code and art, and fill the caches. It is the second half that must add nothing. */
export async function weighMatches(app: ElectronApplication, page: Page): Promise<void> {
  const dice = seededDice('bench');
  const weights = [await measure(app, page)];
  for (let count = 1; count <= MATCHES; count++) {
    const rules = present(GAMES[count % GAMES.length], 'game');
    await openPartWay(page, rules, `${count}`, 0.75);
    for (let action = 0; action < ACTIONS; action++) await playAction(page, rules, dice, 0);
    await finishOnScreen(page);
    if (count % AT_A_TIME === 0) weights.push(await measure(app, page));
  }
  console.log(`Memory at first, and after each ${AT_A_TIME} of ${MATCHES} matches played`);
  for (const [key, title] of Object.entries(TITLES) as [keyof Weights, string][])
    console.log(`  ${title.padEnd(20)}${weights.map((it) => it[key].toFixed(1).padStart(9)).join('')}`);
  const [half, whole] = [present(weights[weights.length >> 1], 'weight'), present(weights.at(-1), 'weight')];
  verdict(
    'no growth in the second half',
    Math.max(whole.window - half.window, whole.main - half.main) < SLACK.heapMegabytes &&
      whole.nodes - half.nodes < SLACK.nodes &&
      whole.all < half.all * (1 + SLACK.processShare),
  );
}
