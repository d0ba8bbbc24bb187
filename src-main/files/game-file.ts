import { MOST_GAME_MEGABYTES, requireFileSize } from '@shared/api/files';
import type { ImportFile } from '@shared/api/imports';
import { unlessRefused } from '@shared/core/refusal';
import { readText } from './text';

export function gameTextOf(file: ImportFile): string {
  requireFileSize(file.fileName, file.bytes.length, MOST_GAME_MEGABYTES);
  return file.bytes.length === 0 ? '' : readText(file).text;
}

/** Other programs' rosters are JSON or plain text too, so a game of those kinds is known by its keys. */
export function isGameFile(file: ImportFile): boolean {
  if (/\.ya?ml$/i.test(file.fileName)) return true;
  if (!/\.(json|txt)$/i.test(file.fileName)) return false;
  const text = unlessRefused(() => gameTextOf(file)) ?? '';
  const keys = ['format', 'ground', 'troops', 'actions'];
  return keys.filter((key) => new RegExp(`^${key}:|"${key}"\\s*:`, 'm').test(text)).length >= 3;
}
