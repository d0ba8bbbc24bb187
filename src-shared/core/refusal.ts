/** Why something was not done. The code is stable; the message is for people. */
export interface Refusal {
  code: string;
  message: string;
  /** The rulebook paragraph that refuses it, where a rule does. */
  rule?: string;
}

/** Input that the product turns down, as opposed to a fault of its own. Nothing has been changed. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(code: string, message: string, rule?: string) {
    super(message);
    this.name = 'Refused';
    this.refusal = rule === undefined ? { code, message } : { code, message, rule };
  }
}

/** For lookups that the code's own invariants guarantee. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}

export function withId<T extends { id: string }>(rows: readonly T[], id: string | null): T {
  const found = rows.find((row) => row.id === id);
  if (found) return found;
  throw new Error(`Missing ${id}`);
}

/** Null in place of a refusal. */
export function unlessRefused<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

/** Why the work is refused, or nothing if it is not. */
export function refusalsOf(work: () => unknown): { message: string }[] {
  try {
    work();
    return [];
  } catch (error) {
    if (error instanceof Refused) return [{ message: error.message }];
    throw error;
  }
}
