import { promiseTimeout } from '@vueuse/core';
import { ask } from '../client/ask';
import { useNotices } from '../client/notices';

async function copy(what: string, forms: Record<string, string | Uint8Array>): Promise<void> {
  const blobs = Object.entries(forms).map(([type, held]) => [type, new Blob([held as BlobPart], { type })]);
  await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  useNotices().say(`${what} on the clipboard.`);
}

/** A blog's editor takes the HTML, and a plain one the Markdown. */
export async function copyReport(id: number): Promise<void> {
  const { html, text } = await ask('report.text', { id });
  await copy('The text and tables are', { 'text/html': html, 'text/plain': text });
}

export async function copyForForum(id: number): Promise<void> {
  await copy('The BBCode is', { 'text/plain': (await ask('report.text', { id })).bbcode });
}

export async function copyFigure(id: number, figure: string): Promise<void> {
  await copy('The picture is', { 'image/png': await ask('report.picture', { id, figure }) });
}

export async function copyStandings(id: number): Promise<void> {
  await copy('The picture is', { 'image/png': await ask('file.standingsPicture', { id }) });
}

/** Long enough for the menu that asked for it to have gone from the screen. */
const MENU_MS = 200;

/** The play surface if there is one, and otherwise the page. */
export async function copyView(): Promise<void> {
  await promiseTimeout(MENU_MS);
  const view = document.querySelector('.match .surface') ?? document.querySelector('main') ?? document.body;
  const { x, y, width, height } = view.getBoundingClientRect();
  await copy('The view is', { 'image/png': await ask('file.view', { x, y, width, height }) });
}
