import { z } from 'zod';
import type { Forecast } from '../campaign/battle/forecast';
import { campOrderSchema } from '../campaign/chain/camp';
import { fixtureSchema } from '../campaign/club/fixture';
import { rulingSchema } from '../campaign/corrections/ruling';
import { envoySchema } from '../campaign/diplomacy/envoys';
import { RESPONSES } from '../campaign/map-turn/responses';
import { commandSchema } from '../campaign/map/orders';
import type { NextBattle } from '../campaign/next-battle/next-battle';
import { reportSchema } from '../campaign/next-battle/report';
import { amendmentsSchema, heroLineSchema } from '../campaign/record/amendments';
import type { HeroFate, HeroDuel } from '../campaign/record/battle-record';
import type { Campaign } from '../campaign/record/campaign';
import type { HistoryFrame } from '../campaign/running/playback';
import { realTableSchema } from '../core/rules/real-table';
import { idSchema, nameSchema } from '../core/schemas';
import type { SideId } from '../core/side';
import type { Story } from '../core/story';
import { profileSchema } from '../kit/arena/fighters';
import { LEVELS, playerSchema } from '../players/levels';
import type { Item } from './library';
import { answering, atRevision, byId, seedSchema } from './request';

export interface OpenCampaign {
  item: Item;
  /** As `viewer` knows it. */
  campaign: Campaign;
  /** Null in a club, and where the computer has every side. */
  viewer: SideId | null;
  front: NextBattle | null;
  /** The duel in hand. Its `draft` is null until it has a result. */
  duel: { duel: HeroDuel; draft: HeroFate[] | null } | null;
  /** The user's notes and photographs, by part. */
  stories: Record<string, Story>;
}

const options = z.record(z.string(), z.unknown()).default({});
const answer = answering<OpenCampaign>();
const battle = z.int().min(1);

export const campaignRequests = {
  /** `template` is a built-in id, or a whole template, which is checked by `soundTemplate`. */
  'campaign.create': answer(
    z.object({
      template: z.union([idSchema, z.custom<object>((value) => typeof value === 'object')]).optional(),
      name: nameSchema.optional(),
      seed: seedSchema,
      options,
      commanders: z.record(idSchema, playerSchema).optional(),
      /** The level of the other sides; the opponent in the settings unless given. */
      opponent: z.enum(LEVELS).optional(),
    }),
  ),
  'campaign.open': answer(byId),
  /** A map turn by turn, as whoever has the screen may know it. Any other campaign has no frames. */
  'campaign.history': answering<HistoryFrame[]>()(byId),

  /** On a map: orders, splitting, merging and raising. All of them, or if one is refused, none. */
  'campaign.command': answer(
    atRevision.extend({ side: idSchema, commands: z.array(commandSchema).min(1).max(200) }),
  ),
  /** A side's orders are in. With null the computer gives the orders of every side that has yet to. */
  'campaign.endTurn': answer(atRevision.extend({ side: idSchema.nullable() })),
  /** A declaration, a proposal or an answer, which takes effect at once. */
  'campaign.envoy': answer(atRevision.extend({ side: idSchema, envoy: envoySchema })),
  /** At the next battle, a side withdraws or sends for help. */
  'campaign.respond': answer(atRevision.extend({ side: idSchema, response: z.enum(RESPONSES) })),
  /**
   * For an onlooker: the battle that waits is settled, or if none does, the turn is played. Further battles are settled
   * until one has `stopAt` units in all.
   */
  'campaign.playOn': answer(atRevision.extend({ stopAt: z.int().min(0).nullable() })),
  /** In a chain: the road, a purchase, or who fights. */
  'campaign.camp': answer(atRevision.extend({ order: campOrderSchema })),
  /** One of the choices of the dilemma that waits for a side, from 0. */
  'campaign.choose': answer(atRevision.extend({ side: idSchema, choice: z.int().min(0) })),
  /** In a club: sets up a battle. With `report` it gets its result too, and with `apply` its aftermath. */
  'campaign.arrange': answer(
    atRevision.extend({
      fixture: fixtureSchema,
      report: reportSchema.optional(),
      apply: z.boolean().default(false),
    }),
  ),

  /** Begins the next battle on screen, or finds the one under way. With `takeOver` a person leads that army for the day. */
  'campaign.beginBattle': answering<{ matchId: number }>()(
    atRevision.extend({ takeOver: idSchema.optional(), table: realTableSchema.optional() }),
  ),
  /**
   * The computer fights the next battle, or finishes the one under way. With `run` it takes every side as far as that
   * battle first, and applies the aftermath after it. `seed` fixes the dice of all that is still to come.
   */
  'campaign.resolveBattle': answer(
    atRevision.extend({
      seed: seedSchema,
      players: z.record(idSchema, z.enum(LEVELS)).default({}),
      options,
      run: z.boolean().default(false),
    }),
  ),
  /** The result of a battle on a real table. */
  'campaign.reportBattle': answer(atRevision.extend({ report: reportSchema })),
  /** Forgets the battle in hand, with its match or its result. */
  'campaign.callOff': answer(atRevision),
  /** For the next battle, or from where the one under way stands. Null when there is none that the computer could fight. */
  'campaign.forecast': answering<Forecast | null>()(byId.extend({ samples: z.int().min(1).max(5000) })),

  'campaign.amend': answer(atRevision.extend({ amendments: amendmentsSchema })),
  /** Asking again for a battle whose aftermath is already in changes nothing. */
  'campaign.applyAftermath': answer(atRevision.extend({ battle })),
  'campaign.takeBack': answer(atRevision),

  /** Begins a duel between two heroes, the challenger first. */
  'duel.challenge': answer(
    atRevision.extend({
      heroes: z.array(z.object({ hero: idSchema, profile: profileSchema.optional() })).length(2),
      options,
    }),
  ),
  'duel.faceHaunting': answer(atRevision),
  /** The computer finishes the duel in hand. */
  'duel.resolve': answer(atRevision),
  'duel.amend': answer(atRevision.extend({ line: heroLineSchema })),
  'duel.applyAftermath': answer(atRevision),
  'duel.callOff': answer(atRevision),

  'campaign.ransom': answer(atRevision.extend({ hero: idSchema })),
  /** In a club: a unit that was wiped out is raised again. */
  'campaign.buyBack': answer(atRevision.extend({ unit: idSchema })),
  /** With `battle`, the rulings are logged as a correction of that one. */
  'campaign.umpire': answer(
    atRevision.extend({
      rulings: z.array(rulingSchema).min(1).max(500),
      reason: z.string().trim().max(500).default(''),
      battle: battle.nullable().default(null),
    }),
  ),
};
