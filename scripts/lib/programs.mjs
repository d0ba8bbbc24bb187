import { join } from 'node:path';
import { withDisplay } from './display.mjs';
import { NODE, ROOT } from './paths.mjs';
import { run, tool } from './run.mjs';

/**
 * Bundles a TypeScript program under scripts/ as the app is bundled, and runs it from the top of the checkout.
 * @param {string} name
 * @param {string} source its path from scripts/
 * @param {{ args?: string[], display?: NodeJS.ProcessEnv }} [options] `display` is the environment of one that opens windows
 */
export function runProgram(name, source, { args = [], display } = {}) {
  const [scripts, built] = [join(ROOT, 'scripts'), join(ROOT, '.cache', 'bench', name)];
  const config = join(scripts, 'bench', 'vite.config.ts');
  /** @type {import('./run.mjs').Command} */
  const program = [NODE, join(built, 'bench.js'), ...args];
  return (
    run(tool('vite', 'build', '--config', config, '--ssr', join(scripts, source), '--outDir', built)) ||
    (display ? run(withDisplay(program), { env: display }) : run(program))
  );
}
