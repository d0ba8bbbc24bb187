import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { MODULES, NODE, ROOT } from './paths.mjs';

/** @typedef {[program: string, ...args: string[]]} Command */
/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/** Something that the user has to put right. It is shown without a stack trace. */
export class SetupError extends Error {}

/**
 * Sends a child's stdout to stderr, which keeps stdout for the command line's own answer.
 * @type {Options}
 */
export const ASIDE = { stdio: ['ignore', 2, 2] };

/** @param {string} message */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * @param {Command} command
 * @param {Options} [options]
 * @returns {number} the exit code, as a shell would give it
 */
export function run([program, ...args], options = {}) {
  const { status, signal, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (signal) return 128 + constants.signals[signal];
  if (error) throw new SetupError(`Could not run ${program}: ${error.message}`);
  return status ?? 1;
}

/**
 * @param {Command} command
 * @returns {string} its stdout, which is empty if it could not run
 */
export function outputOf([program, ...args]) {
  return spawnSync(program, args, { encoding: 'utf8' }).stdout ?? '';
}

/**
 * Runs commands in turn until one fails.
 * @param {Command[]} commands
 * @param {Options} [options]
 */
export function runAll(commands, options) {
  for (const command of commands) {
    const code = run(command, options);
    if (code !== 0) return code;
  }
  return 0;
}

/** @param {string} program */
export function onPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/**
 * A package's own program, run by the project's Node. This needs no shell on any platform.
 * @param {string} name
 * @param {string[]} args
 * @returns {Command}
 */
export function tool(name, ...args) {
  const manifest = join(MODULES, name, 'package.json');
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'));
  return [NODE, join(dirname(manifest), typeof bin === 'string' ? bin : bin[name]), ...args];
}

/**
 * The body of a script.
 * @param {(args: string[]) => number | Promise<number>} body returns the exit code
 */
export async function script(body) {
  try {
    process.exitCode = await body(process.argv.slice(2));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
