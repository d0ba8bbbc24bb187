import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { ENCODINGS, type ImportFile } from '@shared/api/imports';
import { Refused } from '@shared/core/refusal';
import { MEGABYTE, LIMITS, tooLarge } from './limits';

/** A short file gives too little to tell other code pages from the Western one, so those are chosen by name. */
const DETECTED = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export interface Text {
  /** With `\n` for every line ending. */
  text: string;
  encoding: string;
  /** For the user, where the file may have been written in another encoding. */
  notes: string[];
}

/** Replacing tens of millions of line endings would take a gigabyte. */
function requireFewLines(fileName: string, bytes: Uint8Array): void {
  for (const mark of Buffer.from('\r\n\x1a'))
    for (let at = bytes.indexOf(mark), count = 1; at >= 0; at = bytes.indexOf(mark, at + 1))
      if (count++ > LIMITS.lines) throw tooLarge(fileName, LIMITS.lines, 'lines');
}

/** The letter is found first, since looking for the whole word takes seconds in a large file that has none. */
function firstAccentedWord(text: string): string | undefined {
  const at = text.search(/[^\0-\x7f]/);
  if (at < 0) return undefined;
  return /\p{L}*[^\0-\x7f]\p{L}*/u.exec(text.slice(Math.max(0, at - 20), at + 21))?.[0];
}

export function readText({ fileName, bytes, encoding: chosen }: ImportFile): Text {
  if (bytes.length > LIMITS.megabytes * MEGABYTE)
    throw new Refused('file-too-large', `${fileName} is over ${LIMITS.megabytes} MB.`);
  requireFewLines(fileName, bytes);
  if (chosen !== undefined && !iconv.encodingExists(chosen))
    throw new Refused(
      'unknown-encoding',
      `There is no encoding called "${String(chosen)}". The usual ones are ${Object.keys(ENCODINGS).join(', ')}.`,
    );
  const encoding = (
    chosen ??
    chardet.detect(bytes, { includeEncodings: DETECTED, maxBytes: LIMITS.megabytes * MEGABYTE }).encoding
  )?.toLowerCase();
  const text = encoding && iconv.decode(bytes, encoding);
  if (!encoding || text === undefined || text.includes('\0'))
    throw new Refused('not-text', `${fileName} is not a text file.`);
  const sample = !chosen && encoding === 'windows-1252' && firstAccentedWord(text);
  return {
    // Some old programs end a file with Ctrl-Z.
    text: text.replace(/\r\n?/g, '\n').replaceAll('\x1a', ''),
    encoding,
    notes: sample
      ? [
          `The file is not in Unicode, and was read as Western text. If "${sample}" is garbled, choose its encoding.`,
        ]
      : [],
  };
}
