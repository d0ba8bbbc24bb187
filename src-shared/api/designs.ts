import { z } from 'zod';
import { idSchema } from '../core/schemas';
import { oddsQuestionSchema, type Matchup, type RuleOdds } from '../designer/forms/odds';
import { roundSchema, type Evidence } from '../designer/playtest/battles';
import { fileSchema } from './imports';
import type { Item } from './library';
import { answering, atRevision, byId, nothing } from './request';
import type { Saved } from './sandbox';

/** A game's file while it is being written, which may have any faults. There is room for one that is too long to be a game. */
export const designText = z.string().max(1_000_000);

/** What has come of a design so far. */
export interface DesignHistory {
  /** The versions of its game, the newest first. */
  versions: { rules: string; addedAt: string; text: string; isCurrent: boolean }[];
  /** The battles in which it was tried, the newest first. */
  trials: Item[];
  /** The ids that its game cannot have, being those of other games. */
  takenIds: string[];
}

export const designRequests = {
  /** A new game from this text, under a name and an id that no other has. */
  'design.create': answering<Item>()(z.object({ text: designText, name: z.string().max(100) })),
  /** The design of one of the user's games, which is begun from its current version if it has none. A game on the shelf is copied. */
  'design.ofGame': answering<Item>()(z.object({ rules: idSchema })),
  'design.open': answering<Saved<string>>()(byId),
  'design.save': answering<Item>()(atRevision.extend({ content: designText })),
  /** Those whose game is not in the library, or that have been changed since it was kept. */
  'design.unkept': answering<Item[]>()(nothing),
  'design.history': answering<DesignHistory>()(byId),
  /** Makes its text the current version of its game. */
  'design.keep': answering<{ rules: string }>()(byId),
  /** Keeps it, and starts a battle that belongs to the design. */
  'design.try': answering<Item>()(byId),
  /** Stores a picture for a troop type, and gives its hash. */
  'design.addPicture': answering<string>()(fileSchema),

  'design.odds': answering<RuleOdds | null>()(oddsQuestionSchema.extend({ target: z.string().max(200) })),
  'design.oddsAgainstAll': answering<(Matchup | null)[]>()(oddsQuestionSchema),
  /** One batch of a playtest. Nothing is stored. */
  'design.play': answering<Evidence>()(roundSchema),
};
