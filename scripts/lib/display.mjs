import { onPath } from './run.mjs';
import { installSystemPackages, X_SERVER } from './system-packages.mjs';

/**
 * @param {string} platform
 * @param {NodeJS.ProcessEnv} env
 */
export function hasDisplay(platform = process.platform, env = process.env) {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Whether a window can be opened only after an X server is installed. */
export function lacksXServer() {
  return !hasDisplay() && !(onPath('xvfb-run') && onPath('xauth'));
}

/**
 * The same command, under a virtual display if there is no real one.
 * @param {import('./run.mjs').Command} command
 * @returns {import('./run.mjs').Command}
 */
export function withDisplay(command) {
  if (hasDisplay()) return command;
  if (lacksXServer()) installSystemPackages('There is no display, and no X server to stand in', X_SERVER);
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command];
}
