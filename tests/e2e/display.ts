import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Whether the tests run on a virtual display, where more of them can be started. */
export const IS_VIRTUAL = process.env.XAUTHORITY?.includes('xvfb-run') ?? false;

/** A display for one worker alone. Windows that share a display also share its pointer, which can end a hover. */
export async function onOwnDisplay(work: () => Promise<void>) {
  if (!IS_VIRTUAL) return work();
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '1920x1200x24'],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  try {
    await work();
  } finally {
    server.kill();
  }
}
