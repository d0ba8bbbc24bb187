import { z } from 'zod';
import { idSchema } from '../core/schemas';
import type { Fault } from '../engine/file/faults';
import type { GameTexts } from '../kit/rule-sets/catalog';
import { fileSchema } from './imports';
import type { Item } from './library';
import { answering, byId, nothing } from './request';

/** A fault or a warning, with the line of the file that it is about. */
export interface QuotedFault extends Fault {
  source: string;
}

/** What a game's file holds. There is no `game` if it has any fault. */
export interface GamePreview {
  game: {
    id: string;
    rules: string;
    name: string;
    about: string;
    scenarios: string[];
    /** What importing it does to the library. */
    change: 'new-game' | 'new-version' | 'none';
  } | null;
  faults: QuotedFault[];
  warnings: QuotedFault[];
}

export type ImportedGame = GamePreview & { game: NonNullable<GamePreview['game']> };

/** One of the user's games. */
export interface OwnGame {
  item: Item;
  /** Its current version. */
  rules: string;
  /** The newest first, each with the number of items that use it. */
  versions: { rules: string; addedAt: string; uses: number }[];
  /** How many items could be offered a move to the current version. */
  behind: number;
}

/** What moving an item to its game's current version would do. */
export interface GameMove {
  item: Item;
  changes: string[];
  /** Why it cannot move, if it cannot. */
  obstacle: string | null;
}

const ofRules = z.object({ rules: idSchema });

export const gameRequests = {
  /** The user's current versions and the shipped ones, and the text of every version but those that the asker has. */
  'game.texts': answering<{ current: readonly string[]; shipped: readonly string[]; texts: GameTexts }>()(
    z.object({ known: z.array(idSchema) }),
  ),
  'game.list': answering<OwnGame[]>()(nothing),
  'game.open': answering<OwnGame>()(byId),
  'game.preview': answering<GamePreview>()(fileSchema),
  'game.import': answering<ImportedGame>()(fileSchema),
  /** Asks where to. Null if the user thought better of it. */
  'game.export': answering<{ file: string } | null>()(ofRules),
  /** Makes a stored version the current one. */
  'game.useVersion': answering<null>()(ofRules),
  'game.moves': answering<GameMove[]>()(ofRules),
  /** Moves all of these items to this version, or none. */
  'game.move': answering<null>()(ofRules.extend({ items: z.array(z.int()) })),
};
