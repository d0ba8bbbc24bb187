import { z } from 'zod';
import type { MatchView, Overruling } from '../core/match/view';
import { realTableSchema } from '../core/rules/real-table';
import { idSchema, nameSchema } from '../core/schemas';
import { TEMPERAMENTS } from '../core/temperament';
import { HANDICAPS } from '../players/handicaps';
import type { Hint } from '../players/hint';
import { playerSchema } from '../players/levels';
import type { Chances } from '../players/win-chances';
import type { Item, Subject } from './library';
import { answering, atRevision, byId, seedSchema } from './request';

export interface OpenMatch extends MatchView {
  item: Item;
  /** The season or campaign that it belongs to. */
  parent: Item | null;
  story: Subject;
  /** Why it can no longer be taken back or edited, if its season or campaign has closed it. */
  closure: string | null;
  overruling: Overruling | null;
}

const seatsSchema = z.record(
  idSchema,
  z
    .object({
      player: playerSchema,
      realDice: z.boolean(),
      temperament: z.enum(TEMPERAMENTS).nullable(),
      table: realTableSchema.nullable(),
    })
    .partial(),
);
const planSchema = z.object({
  /** A built-in id; the name or the library number of the user's own; or one that is kept nowhere. */
  scenario: z.union([
    nameSchema,
    z.int(),
    z.object({ rules: idSchema, name: nameSchema, setup: z.unknown() }),
  ]),
  name: nameSchema.optional(),
  /** Replaces the scenario's own. */
  setup: z.unknown().optional(),
  options: z.record(z.string(), z.unknown()).optional(),
  seats: seatsSchema.optional(),
  /** In favour of these sides. */
  handicaps: z.record(idSchema, z.enum(HANDICAPS)).optional(),
  seed: seedSchema,
});
const answer = answering<OpenMatch>();

export const matchRequests = {
  /** Without `seats`, a person has the first side, against the opponent in the settings, or in a lesson a recruit. */
  'match.create': answer(planSchema),
  /** The computer plays every side, and the match is stored once, whole. */
  'match.play': answer(planSchema),
  'match.open': answer(byId),
  /** A `placing` is an umpire's edit that is made straight after the order, and undone with it. */
  'match.act': answer(atRevision.extend({ action: z.unknown(), placing: z.unknown().optional() })),
  /** Play goes on from the fights that were rolled on a real table. */
  'match.finishFights': answer(atRevision),
  /** The computer's sides choose, until a person must or the turn ends; with `toTheEnd`, past the end of the turn. */
  'match.proceed': answer(atRevision.extend({ toTheEnd: z.boolean().default(false) })),
  /** Cuts short the computer's thinking, if it is thinking. */
  'match.hurry': answering<null>()(byId),
  /** Stops the computer's thinking and throws it away, so that `match.proceed` answers with the match unchanged. */
  'match.interrupt': answering<null>()(byId),
  /** What a master would do in the place of the person who has to choose. */
  'match.hint': answering<Hint>()(atRevision),
  'match.undo': answer(atRevision),
  'match.seat': answer(atRevision.extend({ seats: seatsSchema })),
  'match.edit': answer(atRevision.extend({ edit: z.unknown() })),
  'match.typeDice': answer(atRevision.extend({ faces: z.array(z.number().int()).min(1).max(1000) })),
  'match.untype': answer(atRevision),
  /** A new match that shares the first `keep` steps. Keeping none is a rematch. */
  'match.fork': answer(byId.extend({ keep: z.number().int().min(0) })),
  /** As the match stood after `steps` steps. */
  'match.chances': answering<Chances>()(
    byId.extend({ steps: z.number().int().min(0), samples: z.number().int().min(1).max(5000) }),
  ),
};
