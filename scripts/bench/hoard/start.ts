import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import electron from 'electron';
import { quantile } from '../page/launch';
import { APP, flagsFor, verdict } from './driving';

const [RUNS, TARGET] = [11, 1.5];
const HERE = resolve('scripts/bench/hoard');
/** Its buttons and what was last played; and then its three pictures too. */
const HOME = ['.recent .card', 'main:not(:has([aria-busy=true])) .recent .card'];

/** From starting the process until each selector is drawn. No test driver is attached. */
function launch(app: string, profile: string, selectors: string[], env: NodeJS.ProcessEnv): number[] {
  const began = Date.now();
  const said = execFileSync(String(electron), ['-r', join(HERE, 'probe.cjs'), app, ...flagsFor(profile)], {
    env: { ...process.env, ...env, BENCH_SELECTORS: JSON.stringify(selectors) },
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: 60_000,
  });
  return (JSON.parse(said) as number[]).map((clock) => clock - began);
}

export function timeStart(library: string, scratch: string): void {
  const both = (env: NodeJS.ProcessEnv): number[] => [
    ...launch(join(HERE, 'empty.cjs'), join(scratch, 'empty'), ['h1'], {}),
    ...launch(APP, join(scratch, 'profile'), HOME, { ...env, SANDTABLE_DB: library }),
  ];
  // The first starts fill the caches that any later start has.
  const [, first] = both({ BENCH_STAY_MS: '4000' });
  both({});
  const runs = Array.from({ length: RUNS }, () => both({}));
  const [empty = 0, ...home] = [0, 1, 2].map((column) =>
    quantile(
      runs.map((run) => run[column] ?? 0),
      0.5,
    ),
  );
  console.log(`Start, median of ${RUNS}, in turn with the baseline`);
  console.log(`  ${'an empty Electron window'.padEnd(30)} ${empty} ms`);
  for (const [index, title] of ['home, with what was last played', 'and with its pictures'].entries())
    console.log(`  ${title.padEnd(30)} ${home[index]} ms, ${((home[index] ?? 0) / empty).toFixed(2)} times`);
  console.log(`  ${'the very first start'.padEnd(30)} ${first} ms`);
  verdict(`within ${TARGET} times`, (home[0] ?? 0) <= empty * TARGET);
}
