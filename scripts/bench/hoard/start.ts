import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import electron from 'electron';
import { quantile } from '../page/launch';
import { APP, flagsFor, verdict } from './driving';

const [RUNS, TARGET] = [11, 1.2];
const HERE = resolve('scripts/bench/hoard');
/** What was last played is the last part of it to come. */
const HOME = '.recent .card';

/** From starting the process until the selector is drawn. No test driver is attached. */
function launch(app: string, profile: string, selector: string, env: NodeJS.ProcessEnv = {}): number {
  const began = Date.now();
  const said = execFileSync(String(electron), ['-r', join(HERE, 'probe.cjs'), app, ...flagsFor(profile)], {
    env: { ...process.env, ...env, BENCH_SELECTOR: selector },
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: 60_000,
  });
  return Number(said) - began;
}

export function timeStart(library: string, scratch: string): void {
  const both = (env: NodeJS.ProcessEnv = {}): { empty: number; home: number } => ({
    empty: launch(join(HERE, 'empty.cjs'), join(scratch, 'empty'), 'h1'),
    home: launch(APP, join(scratch, 'profile'), HOME, { ...env, SANDTABLE_DB: library }),
  });
  // The first start reads the library through, and fills the caches that any later one has.
  const first = both({ BENCH_STAY_MS: '4000' });
  const runs = Array.from({ length: RUNS }, () => both());
  const median = (figure: (run: typeof first) => number): number => quantile(runs.map(figure), 0.5);
  const ratio = median(({ empty, home }) => home / empty);
  console.log(`Start, the median of ${RUNS} pairs`);
  console.log(`  an empty Electron window  ${median(({ empty }) => empty)} ms`);
  console.log(`  the home screen           ${median(({ home }) => home)} ms, ${ratio.toFixed(2)} times`);
  console.log(`  the very first start      ${first.home} ms`);
  verdict(`within ${TARGET} times`, ratio <= TARGET);
}
