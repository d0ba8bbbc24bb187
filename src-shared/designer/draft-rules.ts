import { keepingRecent } from '../core/memoized';
import { compileText } from '../engine/compile';

/** A draft and the version that it is compared with, and room for the next of each. */
const MOST_KEPT = 4;

/** The rule set of a text that is no version in the library. It is refused with its faults. */
export const draftRules = keepingRecent(MOST_KEPT, (text) => compileText(text, 'draft'));
