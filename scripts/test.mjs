// `npm test`: the checks, the quick ones first. It leaves out the window's `@long` tests, to end within fifteen minutes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ensurePackages } from './lib/packages.mjs';
import { ROOT } from './lib/paths.mjs';
import { say, script } from './lib/run.mjs';
import { TASKS } from './lib/tasks.mjs';

/** @typedef {keyof typeof TASKS} Check */

/**
 * @param {Check} check
 * @param {number} code
 */
function told(check, code) {
  if (code !== 0) say(`\nFailed. To run that step alone: npm run ${check}`);
  return code;
}

/** @param {Check[]} checks run in turn until one fails */
function inTurn(checks) {
  for (const check of checks) {
    say(`\n== ${check}`);
    const code = told(check, TASKS[check](check === 'e2e' ? ['--grep-invert', '@long'] : []));
    if (code !== 0) return code;
  }
  return 0;
}

script(async () => {
  ensurePackages();
  // Linting uses one core, so it runs beside all but the window's tests.
  say('\n== lint');
  const linting = once(
    spawn(process.execPath, [join(ROOT, 'scripts', 'task.mjs'), 'lint'], { cwd: ROOT, stdio: 'inherit' }),
    'exit',
  );
  const passed = inTurn(['types', 'build', 'unit']);
  const [linted] = await linting;
  const code = told('lint', linted ?? 1) || passed || inTurn(['e2e']);
  if (code === 0) say('\nAll checks passed.');
  return code;
});
