import type { ItemKind } from './library';
import { answering, byId, nothing } from './request';

/** What can be in the bin besides whole items. A `result` is a race's result and its replay, or a race that was abandoned. */
export type PieceKind = 'race' | 'result' | 'photograph' | 'fighter';

export interface BinEntry {
  id: number;
  kind: ItemKind | PieceKind;
  name: string;
  summary: string;
  /** The rule set of a match. */
  rules: string | null;
  /** The name of the item that a piece was taken out of. */
  from: string | null;
  /** The hash of a photograph's picture. */
  picture: string | null;
  deletedAt: string;
}

export interface Restored {
  /** It has another name than before if its own has been taken since. */
  name: string;
  /** The item that it is, or is part of again. A fighter has none. */
  item: { kind: ItemKind; id: number } | null;
}

export const binRequests = {
  /** The last deleted first. The pieces of an item that is itself in the bin are left out. */
  'bin.list': answering<BinEntry[]>()(nothing),
  'bin.restore': answering<Restored>()(byId),
  'bin.deleteForGood': answering<null>()(byId),
  'bin.empty': answering<null>()(nothing),
};
