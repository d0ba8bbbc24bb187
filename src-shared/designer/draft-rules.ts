import { compileText, type WrittenRules } from '../engine/compile';

/** A draft and the version that it is compared with, and room for the next of each. */
const MOST_KEPT = 4;
const compiled = new Map<string, WrittenRules>();

/** The rule set of a text that is no version in the library. It is refused with its faults. */
export function draftRules(text: string): WrittenRules {
  const rules = compiled.get(text) ?? compileText(text, 'draft');
  compiled.delete(text);
  compiled.set(text, rules);
  for (const oldest of [...compiled.keys()].slice(0, -MOST_KEPT)) compiled.delete(oldest);
  return rules;
}
