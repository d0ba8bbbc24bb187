import { present } from '../core/refusal';
import { readGame } from '../engine/file/read-game';
import { SHELF_TEXTS } from './texts';

export interface ShelfDocument {
  id: string;
  name: string;
  about: string;
  text: string;
}

let documents: readonly ShelfDocument[] | undefined;

/** The games that ship as documents. They are read when they are first wanted. */
export function shelfDocuments(): readonly ShelfDocument[] {
  return (documents ??= [...SHELF_TEXTS].map(([id, text]) => {
    const { name, about } = present(readGame(text).game, `game ${id}`);
    return { id, name, about, text };
  }));
}
