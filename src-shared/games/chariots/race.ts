import { z } from 'zod';
import type { Roll } from '../../core/dice/roll';
import { idSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import { MOST_ENTRANTS, type RaceSetup } from '../../kit/racing';
import type { FinishEvent } from '../../racing/finish';
import type { Pack, Runner, Square } from '../../racing/pack';
import { placementSchema } from '../../racing/umpire';
import type { Mishap, RaceOptions } from './options';

/** The phases of a leg, in order. */
export const LEG_PHASES = ['control', 'steer', 'jockey', 'bonus', 'combat'] as const;
export type LegPhase = (typeof LEG_PHASES)[number];
export type Phase = 'start' | 'rerolls' | LegPhase | 'finish' | 'over';

const STANDING_ANSWERS = ['ask', 'always', 'wrecks', 'never'] as const;
/** A driver's answer to "spend a reroll?". With `wrecks` he spends one only to save a wreck. */
export type StandingAnswer = (typeof STANDING_ANSWERS)[number];

export const ATTACKS = ['bash', 'whip'] as const;
type Attack = (typeof ATTACKS)[number];

export interface Chariot extends Runner {
  /** Has disadvantage on its next jockey test. */
  swerved: boolean;
  bonusDice: number;
  rerolls: number;
  standingAnswer: StandingAnswer;
  /** Has made its one attack of this leg. */
  attacked: boolean;
}

/** A Res Test that a chariot has to take. A `barge` is a blocked driver's bash. */
export type Trial =
  | { test: 'control' | 'save' | 'jockey' | 'bonus'; chariot: SideId }
  | { test: Attack | 'barge'; chariot: SideId; target: SideId }
  | { test: 'defend'; chariot: SideId; attacker: SideId; against: Attack | 'barge' };

/** The piece of work that the race is at. */
export type Task =
  | { kind: 'test'; trial: Trial }
  | { kind: 'mishap'; chariot: SideId }
  | { kind: 'reroll'; trial: Trial; failed: Roll }
  | { kind: 'blocked'; chariot: SideId; by: SideId }
  | { kind: 'steer' | 'bonus' | 'attack'; chariot: SideId };

export interface Race extends Pack<Chariot> {
  options: RaceOptions;
  /** From 0. Four to a lap, then the home stretch. */
  leg: number;
  phase: Phase;
  /** Those who have yet to finish their part in this phase, in order. */
  queue: SideId[];
  /** What follows from the last roll or choice, before the queue moves on. */
  task: Task | null;
  attacks: number;
}

export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('steer'), side: idSchema, lane: z.number().int() }),
  z.object({ type: z.literal('spendBonusDie'), side: idSchema }),
  z.object({ type: z.literal('attack'), side: idSchema, attack: z.enum(ATTACKS), target: idSchema }),
  z.object({ type: z.literal('reroll'), side: idSchema }),
  /** Declines whatever is on offer. */
  z.object({ type: z.literal('hold'), side: idSchema }),
  z.object({ type: z.literal('setStandingAnswer'), side: idSchema, answer: z.enum(STANDING_ANSWERS) }),
]);
export type RaceAction = z.infer<typeof actionSchema>;

const stationSchema = placementSchema.extend({
  swerved: z.boolean(),
  bonusDice: z.number().int().min(0).max(99),
  rerolls: z.number().int().min(0).max(99),
});
/** A chariot's square and markers, as the umpire sets them. */
export type Station = z.infer<typeof stationSchema>;

export const editSchema = z.object({
  type: z.literal('arrange'),
  leg: z.number().int().min(0),
  phase: z.enum(LEG_PHASES),
  stations: z.array(stationSchema).max(MOST_ENTRANTS),
});
export type RaceEdit = z.infer<typeof editSchema>;

export type RaceEvent =
  | { type: 'linedUp'; grid: (Square & { chariot: SideId; bonusDice: number; roll: Roll })[] }
  | { type: 'rerollsDealt'; hands: { chariot: SideId; rerolls: number; roll?: Roll }[] }
  | { type: 'legBegan'; leg: number }
  | { type: 'phaseBegan'; phase: Phase; queue: SideId[] }
  | { type: 'taskSet'; task: Task | null }
  | { type: 'driverDone'; chariot: SideId }
  | { type: 'tested'; trial: Trial; roll: Roll }
  | { type: 'mishapRolled'; chariot: SideId; mishap: Mishap; roll: Roll }
  | { type: 'swerved' | 'steadied' | 'wrecked'; chariot: SideId }
  | { type: 'steered' | 'movedUp' | 'fellBack'; chariot: SideId; to: Square }
  | { type: 'blocked'; chariot: SideId; by: SideId }
  | { type: 'swapped'; chariot: SideId; with: SideId }
  | { type: 'attacked'; chariot: SideId; attack: Attack | 'barge'; target: SideId }
  | { type: 'attackLanded'; chariot: SideId; attack: Attack | 'barge'; target: SideId }
  | { type: 'bonusDieSpent' | 'bonusDieLost' | 'rerollSpent'; chariot: SideId }
  | { type: 'standingAnswerSet'; chariot: SideId; answer: StandingAnswer }
  | FinishEvent
  | { type: 'arranged'; stations: Station[] };

export interface Chariots {
  setup: RaceSetup;
  options: RaceOptions;
  state: Race;
  action: RaceAction;
  event: RaceEvent;
  edit: RaceEdit;
}
