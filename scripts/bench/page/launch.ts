import { resolve } from 'node:path';
import { _electron, type Page } from '@playwright/test';
import { build } from 'vite';

/** Frame times are whole beats of the display, give or take this much. */
export const JITTER = 1.05;

/** The value that this share of the times do not exceed. */
export function quantile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? 0;
}

/** Builds the page in `scripts/bench/<name>`, and hands it over in a window of its own. */
export async function withPage(name: string, use: (page: Page) => Promise<void>): Promise<void> {
  const built = resolve(`.cache/bench/${name}-page`);
  await build({
    configFile: resolve('scripts/bench/vite.config.ts'),
    root: resolve('scripts/bench', name),
    base: './',
    build: { outDir: built, assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
  });
  const app = await _electron.launch({
    args: [resolve('scripts/bench/page/window.mjs'), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    env: { ...process.env, BENCH_PAGE: resolve(built, 'index.html') },
  });
  try {
    const page = await app.firstWindow();
    await page.waitForLoadState();
    await use(page);
  } finally {
    await app.close();
  }
}
