import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(new URL('../..', import.meta.url)));
export const MODULES = join(ROOT, 'node_modules');

/** Where the build goes. SANDTABLE_OUT moves it, so that several builds can stand side by side. */
export const OUT = resolve(ROOT, process.env.SANDTABLE_OUT || 'out');

/** npm runs scripts from the top of the checkout, and notes here the folder that the user was in. */
export const USER_FOLDER = process.env.INIT_CWD || process.cwd();

/** The Node that comes with the packages. The system's may be too old for better-sqlite3. */
export const NODE = join(MODULES, 'node', 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
