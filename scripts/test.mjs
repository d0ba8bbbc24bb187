// `npm test`: every check, the quick ones first.
import { ensurePackages } from './lib/packages.mjs';
import { say, script } from './lib/run.mjs';
import { TASKS } from './lib/tasks.mjs';

const CHECKS = /** @type {const} */ (['lint', 'types', 'build', 'unit', 'e2e']);

script(() => {
  ensurePackages();
  for (const check of CHECKS) {
    say(`\n== ${check}`);
    const code = TASKS[check]([]);
    if (code === 0) continue;
    say(`\nFailed. To run that step alone: npm run ${check}`);
    return code;
  }
  say('\nAll checks passed.');
  return 0;
});
