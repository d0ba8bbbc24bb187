import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUT, ROOT } from './paths.mjs';
import { ASIDE, run, say, SetupError, tool } from './run.mjs';

const COMMON = [
  'src-shared',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'electron.vite.config.ts',
];

const PARTS = {
  main: { sources: [...COMMON, 'src-main', 'migrations'], stamp: 'main/.sources' },
  window: { sources: [...COMMON, 'src-main/desktop', 'src-renderer', 'docs'], stamp: 'renderer/.sources' },
};

/**
 * Changes when any file under these paths is added, removed, renamed or written.
 * @param {string[]} paths
 */
export function fingerprint(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const visit = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const name of readdirSync(path).sort()) visit(join(path, name));
    } else if (stats) {
      hash.update(`${path}\0${stats.size}\0${stats.mtimeMs}\0`);
    }
  };
  paths.forEach(visit);
  return hash.digest('hex');
}

/**
 * Builds those of the parts whose sources have changed.
 * @param {(keyof typeof PARTS)[]} parts
 */
export function ensureBuilt(...parts) {
  for (const part of parts) {
    const stamp = join(OUT, PARTS[part].stamp);
    const sources = fingerprint(PARTS[part].sources.map((path) => join(ROOT, path)));
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) continue;

    say(`Building ${part}...`);
    rmSync(stamp, { force: true });
    const build = tool('electron-vite', 'build', '--logLevel=warn', '--ignoreConfigWarning');
    if (run(build, { ...ASIDE, env: { ...process.env, SANDTABLE_PART: part } }) !== 0) {
      throw new SetupError('The build failed.');
    }
    writeFileSync(stamp, sources);
  }
}
