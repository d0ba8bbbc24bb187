import { reactive } from 'vue';
import { isWithin, keysAt, type Value } from '@shared/designer/document/values';
import { PAGES } from '@shared/designer/forms/pages';
import type { Path } from '@shared/engine/file/faults';

export const TABS = ['Forms', 'Text', 'Playtest', 'Versions'] as const;

/** Where the author is in a design. */
export interface View {
  tab: (typeof TABS)[number];
  page: string;
  /** Which troop type, action or test of the page is in hand. */
  index: number;
  /** The line that the text is to show. */
  line: number | null;
  /** A part that has just been added or sought, which takes the keyboard. */
  sought: Path | null;
  /** The last text that had no fault. Undo cannot reach it once he has left the screen. */
  lastSound: string | null;
}

const views = new Map<number, View>();

/** It outlives the screen, so that he comes back from a battle to where he was. */
export function viewOf(design: number): View {
  const view =
    views.get(design) ??
    reactive<View>({ tab: 'Forms', page: 'troops', index: 0, line: null, sought: null, lastSound: null });
  views.set(design, view);
  return view;
}

/** Whether only the text can change what is at a place in the file. */
export function isTextOnly(path: Path): boolean {
  return PAGES.some(({ inText = [] }) => inText.some(({ key }) => isWithin(path, key)));
}

/** The page that shows a place in the file. */
export function pageOf(root: Value, [section = '', name]: Path): Pick<View, 'page' | 'index'> {
  const page = PAGES.find(({ id, sentences = [], lists = [], inText = [] }) => {
    const keys = [...lists, ...inText, ...sentences.flatMap((form) => form.clauses({ root, path: [] }))];
    return id === section || keys.some(({ key }) => key[0] === section);
  });
  return { page: page?.id ?? 'game', index: Math.max(0, keysAt(root, [section]).indexOf(String(name))) };
}
