import { join } from 'node:path';
import { ensureBuilt } from './build.mjs';
import { withDisplay } from './display.mjs';
import { ensureElectron } from './electron.mjs';
import { NODE, OUT, USER_FOLDER } from './paths.mjs';
import { run, runAll, tool } from './run.mjs';

/** @typedef {(args: string[]) => number} Task takes the user's arguments and gives an exit code */

/** @param {string[]} args */
const orEverything = (args) => (args.length > 0 ? args : ['.']);

/** @satisfies {Record<string, Task>} */
export const TASKS = {
  build() {
    ensureBuilt('main', 'window');
    return 0;
  },
  cli(args) {
    ensureBuilt('main');
    // Only a PDF needs Electron, and then with no display.
    const { env } = args.some((arg) => /\.pdf$/i.test(arg)) ? ensureElectron({ display: false }) : process;
    return run([NODE, join(OUT, 'main', 'cli.js'), ...args], { cwd: USER_FOLDER, env });
  },
  format: (args) => run(tool('prettier', '--write', '--log-level=warn', ...orEverything(args))),
  lint: (args) =>
    runAll([
      tool('eslint', '--max-warnings=0', ...orEverything(args)),
      tool('dependency-cruiser', 'src-shared', 'src-main', 'src-renderer'),
      tool('knip', '--no-progress'),
      tool('prettier', '--check', '--log-level=warn', ...orEverything(args)),
    ]),
  types: (args) => run(tool('vue-tsc', ...args)),
  unit: (args) => run(tool('vitest', 'run', ...args)),
  e2e(args) {
    const { env } = ensureElectron();
    ensureBuilt('main', 'window');
    return run(withDisplay(tool('playwright', 'test', ...args)), { env });
  },
};
