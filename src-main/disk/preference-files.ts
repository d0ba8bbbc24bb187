import { readFileSync } from 'node:fs';
import { writeAtomically } from './writing';

// A preference file is a small JSON file of conveniences, such as where the window was. Losing one must never stop the app.

/** Undefined if it cannot be read. The caller checks the value, as it would any other input. */
export function readPreference(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

export function writePreference(file: string, value: unknown): void {
  try {
    writeAtomically(file, { bytes: Buffer.from(JSON.stringify(value)) });
  } catch (error) {
    console.error(String(error));
  }
}
