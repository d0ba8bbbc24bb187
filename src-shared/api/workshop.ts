import { z } from 'zod';
import type { Odds } from '../core/dice/odds';
import { idSchema, nameSchema } from '../core/schemas';
import type { Clash } from '../kit/playtest';
import { optionsSchema, type House } from '../workshop/house';
import type { TestOutcome } from '../workshop/odds/lab';
import type { Thrown } from '../workshop/odds/rolling';
import { MOST_GAMES, versionSchema, type Experiment } from '../workshop/playtest/design';
import type { Findings } from '../workshop/playtest/findings';
import type { Item } from './library';
import { answering, atRevision, byId, nothing } from './request';
import type { Saved } from './sandbox';

/** Checked as it is stored. */
const content = z.unknown();
const game = z.object({ rules: idSchema, version: versionSchema, seed: z.string().max(240) });
const expression = z.object({ expression: z.string().max(2000) });

export const workshopRequests = {
  /** A name that is taken gets a number. */
  'house.create': answering<Saved<House>>()(z.object({ name: nameSchema, content })),
  'house.open': answering<Saved<House>>()(byId),
  'house.save': answering<Item>()(atRevision.extend({ content })),
  'house.list': answering<Saved<House>[]>()(nothing),

  'experiment.create': answering<Saved<Experiment>>()(z.object({ name: nameSchema, content })),
  'experiment.open': answering<Saved<Experiment>>()(byId),
  'experiment.save': answering<Item>()(atRevision.extend({ content })),
  /** A seed for a new run, and how many batches can be played at once. */
  'experiment.prepare': answering<{ seed: string; workers: number }>()(nothing),
  /** One batch of a run. Nothing is stored. */
  'experiment.play': answering<Findings>()(
    game.extend({ from: z.int().min(0), games: z.int().min(0).max(MOST_GAMES) }),
  ),
  /** Plays one of its games again, and stores it as a match. */
  'experiment.replay': answering<Item>()(game.extend({ name: nameSchema })),

  'odds.expression': answering<Odds<number>>()(expression),
  'odds.roll': answering<{ total: number; thrown: Thrown[] }>()(expression),
  'odds.test': answering<Odds<TestOutcome>>()(
    z.object({ test: idSchema, parameters: optionsSchema, options: optionsSchema.optional() }),
  ),
  'odds.matrix': answering<Clash[][]>()(
    z.object({
      rules: idSchema,
      options: optionsSchema,
      troops: z.array(idSchema).max(60),
      charging: z.boolean(),
    }),
  ),
};
