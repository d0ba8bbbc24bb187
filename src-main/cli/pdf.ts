import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Refused } from '@shared/core/refusal';
import { inScratchFolder } from '../disk/writing';
import type { PdfMaker } from '../files/window-services';

const PATIENCE_MS = 120_000;

/** Has Electron print the page, in a process of its own that needs no display. */
export const pdfInOwnProcess: PdfMaker = (page) =>
  inScratchFolder(async (folder) => {
    writeFileSync(join(folder, 'page.html'), page);
    // In the package the command line is itself Electron, run as Node.
    const electron = process.versions.electron
      ? process.execPath
      : (createRequire(import.meta.url)('electron') as string);
    const flags = [
      ...(process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
      // Chromium will not start as root with its sandbox.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ];
    const { status, error, stderr } = spawnSync(
      electron,
      [...flags, join(import.meta.dirname, 'desktop.js'), '--pdf', folder],
      {
        env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
        encoding: 'utf8',
        timeout: PATIENCE_MS,
      },
    );
    if (status === 0 && existsSync(join(folder, 'page.pdf'))) return readFileSync(join(folder, 'page.pdf'));
    const cause = error?.message ?? stderr.trim().split('\n').at(-1);
    throw new Refused(
      'no-pdf',
      `Electron could not make the PDF (${cause}). An .html file needs no Electron.`,
    );
  });
