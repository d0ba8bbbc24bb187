import { readFileSync } from 'node:fs';
import { writeWhole } from './writing';

// A note is a small JSON file of conveniences, such as where the window was. Losing one must never stop the app.

/** Undefined if it cannot be read. The caller checks the value, as it would any other input. */
export function noteIn(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

export function keepNote(file: string, value: unknown): void {
  try {
    writeWhole(file, { bytes: Buffer.from(JSON.stringify(value)) });
  } catch (error) {
    console.error(String(error));
  }
}
