import type { ElectronApplication, Page } from '@playwright/test';
import type { Item } from '@shared/api/library';
import { MATCH_IS_UP, rest, verdict, visit } from './driving';

const MATCHES = 100;
/** Compiled code and the allocators' slack come and go by this much. A leaked match would be many times more. */
const SLACK = { heapMegabytes: 2, nodes: 50, processShare: 0.1 };

async function measure(
  app: ElectronApplication,
  page: Page,
): Promise<Record<'window' | 'main' | 'nodes' | 'all', number>> {
  await rest(page, 1500);
  const tools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await tools.send('HeapProfiler.collectGarbage');
  const [{ usedSize }, { nodes }] = [
    await tools.send('Runtime.getHeapUsage'),
    await tools.send('Memory.getDOMCounters'),
  ];
  await tools.detach();
  await page.waitForTimeout(1500);
  const { main, all } = await app.evaluate((electron) => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('vm').runInNewContext('gc')();
    const kilobytes = electron.app
      .getAppMetrics()
      .reduce((sum, { memory }) => sum + memory.workingSetSize, 0);
    return { main: process.memoryUsage().heapUsed, all: kilobytes * 1024 };
  });
  return { window: usedSize / 2 ** 20, main: main / 2 ** 20, nodes, all: all / 2 ** 20 };
}

/** The first hundred load each rule set's code and art. It is the second hundred that must add nothing. */
export async function weighMatches(
  app: ElectronApplication,
  page: Page,
  items: readonly Item[],
): Promise<void> {
  const matches = items.filter(({ kind }) => kind === 'match');
  const afterOpening = async (from: number): ReturnType<typeof measure> => {
    for (const { id } of matches.slice(from, from + MATCHES)) {
      await rest(page, 0);
      await visit(page, `/match/${id}`, MATCH_IS_UP);
    }
    return measure(app, page);
  };
  const [before, after] = [await afterOpening(0), await afterOpening(MATCHES)];
  console.log(`Memory after ${MATCHES} matches opened and closed, and after ${MATCHES} more`);
  const titles = {
    window: 'window’s heap, MB',
    main: 'main heap, MB',
    nodes: 'DOM nodes',
    all: 'all processes, MB',
  };
  for (const key of ['window', 'main', 'nodes', 'all'] as const)
    console.log(
      `  ${titles[key].padEnd(20)} ${before[key].toFixed(1).padStart(8)} ${after[key].toFixed(1).padStart(8)}`,
    );
  verdict(
    'no growth',
    Math.max(after.window - before.window, after.main - before.main) < SLACK.heapMegabytes &&
      after.nodes - before.nodes < SLACK.nodes &&
      after.all < before.all * (1 + SLACK.processShare),
  );
}
