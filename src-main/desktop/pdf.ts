import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BrowserWindow, type WebContents } from 'electron';
import { inScratchFolder } from '../disk/writing';
import type { PdfMaker } from '../files/window-services';

/** Loads a page out of sight, with no scripts. Printing needs an ordinary window, and a PDF with no display an offscreen one. */
export async function withPage<T>(
  file: string,
  offscreen: boolean,
  use: (contents: WebContents) => Promise<T>,
): Promise<T> {
  const window = new BrowserWindow({
    show: false,
    webPreferences: { offscreen, javascript: false, sandbox: true, partition: 'press' },
  });
  try {
    await window.loadFile(file);
    return await use(window.webContents);
  } finally {
    window.destroy();
  }
}

export function pdfOf(file: string): Promise<Uint8Array> {
  return withPage(file, true, (contents) =>
    contents.printToPDF({ preferCSSPageSize: true, printBackground: true }),
  );
}

/** A page is too long for a URL, so it is loaded from a file. */
export function withHtmlFile<T>(page: string, use: (file: string) => Promise<T>): Promise<T> {
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, 'page.html'), page);
    return use(join(folder, 'page.html'));
  });
}

export const pdfInThisProcess: PdfMaker = (page) => withHtmlFile(page, pdfOf);
