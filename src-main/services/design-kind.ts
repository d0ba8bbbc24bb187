import { z } from 'zod';
import { designText } from '@shared/api/designs';
import { checked } from '@shared/core/schemas';
import { counted } from '@shared/core/words';
import { contentsOf, parsed, textAt } from '@shared/designer/document/values';
import { readGame } from '@shared/engine/file/read-game';
import { gameInWords } from '@shared/own-games/written';
import type { Database } from '../store/database';
import { designStore } from '../store/designs';
import {
  bracketedNames,
  findNamed,
  freeName,
  insertItem,
  matchesOf,
  renameItem,
  reviseItem,
  type ItemStatus,
} from '../store/items';
import type { ItemBehaviour } from './context';

/** The `id` or the `name` that a text gives its game, whatever faults it has. */
export function givenIn(text: string, key: 'id' | 'name'): string {
  return textAt(contentsOf(parsed(text)), [key])
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 100);
}

function statusOf(text: string): ItemStatus {
  const { game, faults } = readGame(text);
  return {
    summary: game ? gameInWords(game) : `${counted(faults.length, 'fault')} to mend`,
    finished: false,
  };
}

export function insertDesign(db: Database, name: string, text: string, kept: string | null): number {
  const id = insertItem(db, 'design', freeName(db, 'design', bracketedNames(name)), statusOf(text));
  // The text editor has only one kind of line end.
  designStore.put(db, id, { text: text.replace(/\r\n?/g, '\n'), kept });
  return id;
}

/** The item's name follows the game's. */
export function updateDesign(db: Database, id: number, text: string): void {
  const before = designStore.one(db, id);
  const name = givenIn(text, 'name');
  if (name && name !== givenIn(before.text, 'name'))
    renameItem(
      db,
      id,
      findNamed(db, 'design', name)?.id === id ? name : freeName(db, 'design', bracketedNames(name)),
    );
  designStore.put(db, id, { ...before, text });
  reviseItem(db, id, statusOf(text));
}

const contentSchema = z.object({ text: designText, trials: z.array(z.int()) });

/** A copy is not the design of the original's game, so it cannot take that game's place unawares. */
export const designKind: ItemBehaviour<z.infer<typeof contentSchema>> = {
  load: (db, id) => ({
    text: designStore.one(db, id).text,
    trials: matchesOf(db, id).map((match) => match.id),
  }),
  parse: (_, content) => checked(contentSchema, content, 'its design is not valid'),
  insert(db, name, { text, trials }, { copyMatch }) {
    const id = insertDesign(db, name, text, null);
    for (const trial of trials) copyMatch(trial, id);
    return id;
  },
  /** Faults in its text are work in progress, and none of the library's. */
  check(db, id) {
    designStore.one(db, id);
    return [];
  },
};
