import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import type { Ask } from '@shared/api';
import { valueOf } from '@shared/api/reply';

export const APP = resolve(process.env.SANDTABLE_OUT || 'out', 'main', 'desktop.js');

export function flagsFor(profile: string): string[] {
  return [`--user-data-dir=${profile}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
}

export function askThrough(page: Page): Ask {
  return async (name, input) =>
    valueOf(
      await page.evaluate((asked) => window.sandtable.request(asked.name, asked.input), {
        name,
        input: input as unknown,
      }),
    ) as never;
}

/** Milliseconds from going to a screen until it has `selector`, and a frame more, in which its pictures are drawn. */
export function visit(page: Page, path: string, selector: string): Promise<number> {
  return page.evaluate(
    (to) =>
      new Promise<number>((drawn, failed) => {
        const began = performance.now();
        location.hash = to.path;
        const look = (): void =>
          void requestAnimationFrame(() => {
            if (document.querySelector(to.selector))
              requestAnimationFrame(() => setTimeout(() => drawn(performance.now() - began)));
            else if (performance.now() - began < 20_000) look();
            else failed(new Error(`${to.path} never showed ${to.selector}`));
          });
        look();
      }),
    { path, selector },
  );
}

/** Goes to a screen with next to nothing on it, and lets the last one's work die down. */
export async function rest(page: Page, ms: number = 150): Promise<void> {
  await visit(page, '/open', 'form .empty');
  await page.waitForTimeout(ms);
}

export const MATCH_IS_UP = '.match[data-live=true] canvas';

export function verdict(target: string, met: boolean): void {
  console.log(`Target, ${target}: ${met ? 'met' : 'missed'}\n`);
  if (!met) process.exitCode = 1;
}
