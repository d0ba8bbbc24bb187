import chardet from 'chardet';
import { Refused } from '@shared/core/refusal';
import { MEGABYTE, MOST, tooLarge } from './limits';

function utf16Of(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // With no mark, Latin text still has a zero in every other byte.
  const opening = [...bytes.subarray(0, 200)];
  const zeros = (parity: number): number =>
    opening.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > opening.length / 3 && zeros(0) === 0) return 'utf-16le';
  return zeros(0) > opening.length / 3 && zeros(1) === 0 ? 'utf-16be' : null;
}

/** Bytes that are letters on an old Mac, and in Windows text are unused or stand for marks never found inside a word. */
const MAC_LETTER = /[a-z][\x80-\x83\x86-\x89\x8b\x8d\x8f\x90\x95\x98\x99\x9b\x9d\x9f][a-z]/i;

/** Guesses among Western encodings are poor on short files, so only a confident guess at another script overrules Windows. */
function legacyEncodingOf(bytes: Uint8Array): string {
  const sample = bytes.subarray(0, 100_000);
  const latin = Buffer.from(sample).toString('latin1');
  if (/[\x80-\xff]{4}/.test(latin)) {
    const guess = chardet
      .analyse(sample)
      .find(({ name }) => /^(windows-125[1356]|KOI8-R|Shift_JIS|GB18030|Big5|EUC-..)$/.test(name));
    if (guess) return guess.name;
  }
  return MAC_LETTER.test(latin) ? 'macintosh' : 'windows-1252';
}

/** Replacing tens of millions of line endings would take a gigabyte. */
function requireFew(fileName: string, text: string, mark: string): void {
  for (
    let [at, count] = [text.indexOf(mark), 1];
    at >= 0;
    [at, count] = [text.indexOf(mark, at + 1), count + 1]
  )
    if (count > MOST.lines) throw tooLarge(fileName, MOST.lines, 'lines');
}

/** A text file as spreadsheets and editors save it, with `\n` for every line ending. */
export function readText(fileName: string, bytes: Uint8Array): string {
  if (bytes.length > MOST.megabytes * MEGABYTE)
    throw new Refused('file-too-large', `${fileName} is over ${MOST.megabytes} MB.`);
  let text: string;
  try {
    text = new TextDecoder(utf16Of(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder(legacyEncodingOf(bytes)).decode(bytes);
  }
  if (text.includes('\0')) throw new Refused('not-text', `${fileName} is not a text file.`);
  for (const mark of ['\r', '\n', '\x1a']) requireFew(fileName, text, mark);
  // Some old programs end a file with Ctrl-Z.
  return text.replace(/\r\n?/g, '\n').replaceAll('\x1a', '');
}
