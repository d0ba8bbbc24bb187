import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(new URL('../..', import.meta.url)));
export const MODULES = join(ROOT, 'node_modules');

/**
 * A checkout has packages of its own. Where Sandtable is itself installed, with no lock file, npm may put them higher up.
 * @param {string} name
 */
export function packageFolder(name) {
  if (existsSync(join(ROOT, 'package-lock.json'))) return join(MODULES, name);
  const places = createRequire(import.meta.url).resolve.paths(name) ?? [];
  return join(places.find((place) => existsSync(join(place, name))) ?? MODULES, name);
}

/** Where the build goes. SANDTABLE_OUT moves it, so that several builds can stand side by side. */
export const OUT = resolve(ROOT, process.env.SANDTABLE_OUT || 'out');

/** npm runs scripts from the top of the checkout, and notes here the folder that the user was in. */
export const USER_FOLDER = process.env.INIT_CWD || process.cwd();

/** The Node that comes with the packages. The system's may be too old for better-sqlite3. */
export const NODE = join(packageFolder('node'), 'bin', process.platform === 'win32' ? 'node.exe' : 'node');

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
export const LINUX_FOLDER = `sandtable-${version}`;
export const LINUX_ARCHIVE = join(ROOT, 'dist', `${LINUX_FOLDER}-linux-${process.arch}.tar.gz`);
