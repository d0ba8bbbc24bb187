import { z } from 'zod';
import type { Roll } from '../../core/dice/roll';
import type { OptionValues } from '../../core/options';
import { idSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import type { Entry } from '../../kit/armoury';
import type { Combatant, CombatEvent, CombatState } from '../../kit/bodies/body';
import { DEPLOYING } from '../../kit/deployment';
import { MOST, poseSchema, type BattleSetup } from '../../kit/scenario';
import type { TableEdit } from '../../kit/umpire';
import type { Point, Pose } from '../../space/pose';
import type { AttemptRule, Trigger } from '../file/game';

/** From the lowest up. A formula reads them as `experience`, from -1 to 2. */
export const QUALITIES = ['raw', 'trained', 'veteran', 'elite'] as const;
type Quality = (typeof QUALITIES)[number];

export interface Leader {
  id: string;
  name: string;
  /** What a formula reads as `leader`. */
  rank: number;
}

/** A unit in an army list. `troop` is the name of one of the game's troop types. */
export interface UnitEntry extends Entry {
  troop: string;
  quality: Quality;
  /** Full unless given. */
  strength?: number;
  hero?: Leader;
}

export interface TurnRecord {
  moved: boolean;
  /** It has been chosen in this turn, and has paid or rolled whatever that takes. */
  activated: boolean;
  charged: boolean;
  /** By how much its side lost its last melee. */
  margin: number;
  reactions: number;
  /** These two are of the present phase. */
  taken: string[];
  finished: boolean;
}

export const FRESH_TURN: TurnRecord = {
  moved: false,
  activated: false,
  charged: false,
  margin: 0,
  reactions: 0,
  taken: [],
  finished: false,
};

export interface Unit extends Combatant {
  quality: Quality;
  hero: Leader | null;
  markers: string[];
  turn: TurnRecord;
  /** Its carrier, while it is `attached`. */
  aboard?: string;
}

/** Why an action is taken, where it is not one of the unit's own. */
export type Cause = 'reaction' | 'follow-up' | 'area' | 'melee';

/** An action that is about to be taken. A move has its two ends, and its `target` is for the attack that follows. */
export interface Deed {
  unit: string;
  action: string;
  target: string | null;
  from?: Point;
  to?: Pose;
  cause?: Cause;
}

export type Task =
  | { kind: 'test'; test: string; unit: string }
  | { kind: 'attempt'; deed: Deed }
  | { kind: 'deed'; deed: Deed }
  /** The units that have yet to react to what an enemy does. */
  | { kind: 'reactions'; to: Trigger; enemy: string; units: string[] }
  | { kind: 'choice'; unit: string; by: string | null; options: NonNullable<Effect['chooses']> }
  | { kind: 'melee'; units: string[] }
  | { kind: 'fillHand'; side: SideId }
  | { kind: 'playCard'; side: SideId }
  /** It drops whatever else waits. `fought` once the melees are over. */
  | { kind: 'endSide'; fought: boolean };

export type TaskOf<Kind> = Extract<Task, { kind: Kind }>;

interface SideCard {
  side: SideId;
  card: string;
}

export type Options = OptionValues & { breakAt: number; turnLimit: number };

export interface State extends CombatState<Unit> {
  options: Options;
  /** `closing` is the end of a turn, when its last tests are taken. */
  phase: 'deployment' | 'battle' | 'closing' | 'over';
  first: SideId | null;
  /** The side that has the play, which is nobody's as a turn begins. */
  playing: SideId | null;
  /** Which of the game's phases it is. */
  stage: number;
  /** The unit that is acting, where units act one at a time. */
  active: string | null;
  /** How many more units may act, once the side has rolled for that. */
  points: number | null;
  /** What has to be done before play goes on, in order. */
  tasks: Task[];
  /** The cards that have yet to be drawn, those in the sides' hands, and the one that each has in play. */
  pack: string[];
  held: SideCard[];
  played: SideCard[];
  /** Whether any unit has moved or acted yet. */
  anyActed: boolean;
}

/** The rolls of an action or a test, what each gave, and the number of the line of results that applied. */
export interface Rolled {
  rolls: Roll[];
  values: number[];
  line: number | null;
}

export type Event =
  | CombatEvent<Unit>
  | { type: 'rolledOff'; rolls: Roll[]; winner: SideId | null }
  | { type: 'turnBegan'; turn: number }
  /** With `fresh`, a phase begins, and its units may act again. `drawn` is for a chit from the cup. */
  | {
      type: 'playPassed';
      side: SideId | null;
      stage: number;
      fresh: boolean;
      points: number | null;
      drawn?: true;
    }
  | { type: 'pointsRolled'; side: SideId; roll: Roll; points: number }
  | { type: 'activationRolled'; unit: string; roll: Roll; passed: boolean }
  /** `alone` where it now acts to the end before any other does. */
  | { type: 'unitActivated'; unit: string; points: number | null; alone: boolean }
  | { type: 'unitFinished'; unit: string }
  | {
      type: 'unitMoved';
      unit: string;
      action: string;
      to: Pose;
      path: Pose[];
      leftTable: boolean;
      charged?: true;
    }
  | ({
      type: 'actionTaken';
      unit: string;
      action: string;
      target: string | null;
      told: Told;
      cause?: Cause;
    } & Rolled)
  /** `failure` is null where it passes. */
  | {
      type: 'attemptMade';
      unit: string;
      action: string;
      rolls: Roll[];
      failure: AttemptRule['failure'] | null;
    }
  | { type: 'actionBalked'; unit: string; action: string }
  | { type: 'unitReacted'; unit: string; reaction: string; enemy: string }
  | { type: 'resultChosen'; unit: string; choice: string }
  | {
      type: 'meleeEnded';
      units: string[];
      scores: { side: SideId; score: number }[];
      beaten: string[];
      margin: number;
    }
  | { type: 'unitBoarded'; unit: string; action: string; carrier: string }
  | { type: 'carrierUnloaded'; unit: string; action: string }
  | { type: 'unitPutDown'; unit: string; to: Pose; leftTable: boolean }
  | { type: 'packShuffled'; pack: string[] }
  | ({ type: 'cardDrawn' } & SideCard)
  | ({ type: 'cardPlayed' } & SideCard)
  | ({ type: 'testTaken'; unit: string; test: string; told: Told } & Rolled)
  | { type: 'tasksSet'; tasks: Task[] }
  | { type: 'markersChanged'; unit: string; markers: string[] }
  | { type: 'unitRetreated'; unit: string; to: Pose; wanted: number; short: number }
  | { type: 'turnEnded' };

/** What a line of results came to for one unit. */
export interface Effect {
  loses: number;
  retreats: number;
  gets: readonly string[];
  clears: readonly string[];
  takes: readonly string[];
  chooses?: readonly { name: string; effect: Effect }[];
}

/** For the log. The events that follow carry it out. */
export type Told = Partial<Record<'unit' | 'target', Effect>>;

const [side, unit, name] = [idSchema, idSchema, z.string().min(1).max(100)];

export const actionSchema = z.discriminatedUnion('type', [
  ...DEPLOYING,
  z.object({
    type: z.literal('move'),
    side,
    action: name,
    moves: z
      .array(z.object({ unit, to: poseSchema, target: idSchema.optional() }))
      .min(1)
      .max(2 * MOST.units),
  }),
  /** An attack on the target, or boarding it, or with null an action that has none. */
  z.object({ type: z.literal('use'), side, unit, action: name, target: idSchema.nullable() }),
  /** For a unit that has a roll or a test to make before it can act. */
  z.object({ type: z.literal('activate'), side, unit }),
  /** The unit does nothing, or nothing more. */
  z.object({ type: z.literal('finish'), side, unit }),
  z.object({ type: z.literal('endPhase'), side }),
  /** A unit's reaction, or with two nulls no more reactions; or the result that a unit suffers; or a card. */
  z.object({ type: z.literal('answer'), side, unit: unit.nullable(), name: name.nullable() }),
]);
export type Action = z.infer<typeof actionSchema>;

export type Setup = BattleSetup<UnitEntry>;

/** The types of a battle under any written game. */
export interface Battle {
  setup: Setup;
  options: Options;
  state: State;
  action: Action;
  event: Event;
  edit: TableEdit<UnitEntry>;
}
