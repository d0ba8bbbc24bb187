import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { saveAs } from '@main/services/files';
import { Refused } from '@shared/core/refusal';
import { scratchFolder } from './library';

export const AWKWARD = ['=1+1', '<b>x</b>', 'Räikkönen', 'a/b', `O'Neil, "Red"`, "'=2", '-3|4;@5', '007'];

/** One red pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

export const names = (least, most) => fc.shuffledSubarray(AWKWARD, { minLength: least, maxLength: most });

/** Saves a file as the command line does, and gives it as an import takes it. */
export async function exported({ db }, of, product, fileName, folder = scratchFolder()) {
  const { file } = await saveAs({ db }, { of, product, paper: 'A4', options: {} }, join(folder, fileName));
  return { fileName, bytes: readFileSync(file) };
}

/** The bytes with some overwritten, a stretch cut out, and perhaps the end cut off. */
export const mangled = (bytes) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 3 }),
      fc.nat(bytes.length),
      fc.constantFrom(0, 0, 0, 1, 20, bytes.length),
    )
    .map(([changes, at, cut]) => {
      const copy = Buffer.from(bytes);
      for (const [place, byte] of changes) copy[place] = byte;
      return Buffer.concat([copy.subarray(0, at), copy.subarray(at + cut)]);
    });

/** Whether it went through. Anything but a plain refusal fails the test. */
export async function passesOrIsRefused(work) {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    expect(error.message).toMatch(/^\S.{8,}[.]$/s);
    return false;
  }
}
