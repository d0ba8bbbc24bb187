import { z } from 'zod';
import type { Roll } from '../../core/dice/roll';
import type { OptionValues } from '../../core/options';
import { idSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import type { Entry } from '../../kit/armoury';
import type { BodyEvent, Combatant, CombatState } from '../../kit/bodies/body';
import { DEPLOYING, type Placement } from '../../kit/deployment';
import { moveSchema, type MoveSoFar } from '../../kit/march/steps';
import { MOST, poseSchema, type BattleSetup } from '../../kit/scenario';
import type { TableEdit } from '../../kit/umpire';
import type { Point, Pose } from '../../space/pose';
import type { AttemptRule, Trigger } from '../file/game';
import type { Profile } from '../file/list-rules';

export interface Leader {
  id: string;
  name: string;
  /** What a formula reads as `leader`. */
  rank: number;
}

/** A unit in an army list. Its strength and its leader's number are under the keys that the game's `lists` give. */
export interface UnitEntry extends Entry {
  /** The name or the id of a troop type, or a profile of its own. */
  troop: string | Profile;
  quality: string;
}

export interface TurnRecord extends MoveSoFar {
  moved: boolean;
  /** It has been chosen in this turn, and has paid or rolled whatever that takes. */
  activated: boolean;
  /** Its charge has come to nothing, and it has not moved since. */
  balked: boolean;
  /** By how much it lost its last melee. */
  margin: number;
  reactions: string[];
  /** These three are of the present phase. */
  taken: string[];
  finished: boolean;
  struckBy: string[];
}

export const FRESH_TURN: TurnRecord = {
  moved: false,
  activated: false,
  spent: 0,
  pivots: 0,
  origin: null,
  charged: false,
  balked: false,
  margin: 0,
  reactions: [],
  taken: [],
  finished: false,
  struckBy: [],
};

export type Counts = Readonly<Record<string, number>>;

export interface Unit extends Combatant {
  troop: Profile;
  hero: Leader | null;
  markers: string[];
  /** Those that are not 0. */
  counters: Counts;
  /** Null in a game that has none. */
  formation: string | null;
  turn: TurnRecord;
  /** Its carrier, while it is `attached`. */
  aboard?: string;
}

/** Why an action is taken, where it is not one of the unit's own. */
export type Cause = 'reaction' | 'follow-up' | 'area' | 'melee' | 'collision';

/** A shot that is to be made in a volley. */
export interface Aim {
  unit: string;
  action: string;
  target: string;
}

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
  /** The units that have yet to react to what an enemy does. Against one who has marched into them, each reaction comes `only` in its turn. */
  | { kind: 'reactions'; to: Trigger; enemy: string; units: string[]; only?: string }
  /** What a test has come to. It waits while the unit's leader may `retry` that test. */
  | { kind: 'result'; unit: string; effect: Effect; retry: string | null }
  /** `gone` is how far the unit has retreated from the `victors`. */
  | { kind: 'followUp'; unit: string; victors: string[]; gone: number }
  /** It comes round again for as long as there are aims. */
  | { kind: 'volley' }
  | { kind: 'choice'; unit: string; by: string | null; options: NonNullable<Effect['chooses']> }
  | { kind: 'melee'; units: string[]; opened?: true }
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
  phase: 'deployment' | 'initiative' | 'battle' | 'closing' | 'over';
  first: SideId | null;
  /** The side that has the play, which is nobody's as a turn begins, and in a phase that both go through at once. */
  playing: SideId | null;
  /** Which of the game's phases it is. */
  stage: number;
  /** The unit that is acting, where units act one at a time. */
  active: string | null;
  /** How many more units may act, once the side has rolled for that. */
  points: number | null;
  /** What has to be done before play goes on, in order. */
  tasks: Task[];
  aims: Aim[];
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

/** An attack that has been made, or an action on itself. The latter's `target` is the enemy whom it answers, if any. */
export interface Taken extends Rolled {
  unit: string;
  action: string;
  target: string | null;
  told: Told;
  cause?: Cause;
}

/** Why strength was lost, where no attack took it: a retreat was `blocked`, or it came of a `test`. */
export interface LossCause {
  blocked?: true;
  test?: string;
}

export type Event =
  | Exclude<BodyEvent<Unit>, { type: 'strengthLost' }>
  | (Extract<BodyEvent<Unit>, { type: 'strengthLost' }> & LossCause)
  | { type: 'rolledOff'; rolls: Roll[]; winner: SideId | null }
  | { type: 'initiativeRolled'; rolls: Roll[]; winner: SideId | null }
  | { type: 'orderChosen'; side: SideId; first: SideId }
  /** It is one `side`'s where each has a turn to itself. */
  | { type: 'turnBegan'; turn: number; side?: SideId; initiative?: true }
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
      type: 'unitRepositioned';
      unit: string;
      action: string;
      to: Pose;
      path: Pose[];
      leftTable: boolean;
      charged?: true;
    }
  | ({ type: 'actionTaken' } & Taken)
  /** Attacks that fall together, in a volley or a melee. Those that are `first` fall before the rest of their melee. */
  | { type: 'blowsStruck'; blows: Taken[]; first?: true }
  /** `choosing` are the sides that may change them, as a volley begins. */
  | { type: 'targetsChosen'; aims: Aim[]; choosing?: SideId[] }
  /** `failure` is null where it passes. */
  | {
      type: 'attemptMade';
      unit: string;
      action: string;
      rolls: Roll[];
      failure: AttemptRule['failure'] | null;
    }
  | { type: 'actionBalked'; unit: string; action: string }
  /** It is rolled on a real table, and the umpire enters what comes of it. */
  | { type: 'attackLeft'; unit: string; action: string }
  | { type: 'unitReacted'; unit: string; reaction: string; enemy: string }
  | { type: 'resultChosen'; unit: string; choice: string }
  /** It has `scores` where whole sides win or lose it. With `spent`, charges no longer count after it. */
  | {
      type: 'meleeEnded';
      units: string[];
      scores: { side: SideId; score: number }[];
      beaten: { unit: string; margin: number }[];
      spent: boolean;
    }
  | { type: 'chargeMet'; unit: string; enemy: string }
  | { type: 'chargeBalked'; unit: string }
  /** `chargers` are squared up again to its new shape. */
  | {
      type: 'formationChanged';
      unit: string;
      formation: string;
      to: Pose;
      width: number;
      depth: number;
      chargers: Placement[];
    }
  | { type: 'countersChanged'; unit: string; counters: Counts }
  | { type: 'unitBoarded'; unit: string; action: string; carrier: string }
  | { type: 'carrierUnloaded'; unit: string; action: string }
  | { type: 'unitPutDown'; unit: string; to: Pose; leftTable: boolean }
  | { type: 'packShuffled'; pack: string[] }
  | ({ type: 'cardDrawn' } & SideCard)
  | ({ type: 'cardPlayed' } & SideCard)
  /** One that is taken `again` costs its leader one of his number. */
  | ({ type: 'testTaken'; unit: string; test: string; told: Told; again?: true } & Rolled)
  | { type: 'tasksSet'; tasks: Task[] }
  | { type: 'markersChanged'; unit: string; markers: string[] }
  /** One that has turned its back has `fled` from these enemies. */
  | { type: 'unitRetreated'; unit: string; to: Pose; wanted: number; short: number; fled?: string[] }
  | { type: 'turnEnded' };

/** What a line of results came to for one unit. */
export interface Effect {
  loses: number;
  retreats: number;
  gets: readonly string[];
  clears: readonly string[];
  takes: readonly string[];
  chooses?: readonly { name: string; effect: Effect }[];
  /** The rest are as in an `EffectRule`, and are left out where they do nothing. */
  routs?: true;
  turns?: true;
  veers?: number;
  collides?: string;
  withdraws?: number;
  balks?: true;
  forms?: string;
  adds?: Counts;
}

/** For the log. The events that follow carry it out. */
export type Told = Partial<Record<'unit' | 'target', Effect>>;

const [side, unit, name] = [idSchema, idSchema, z.string().min(1).max(100)];

export const actionSchema = z.discriminatedUnion('type', [
  ...DEPLOYING,
  moveSchema,
  z.object({ type: z.literal('chooseOrder'), side, moveFirst: z.boolean() }),
  z.object({ type: z.literal('aim'), side, unit, action: name, target: idSchema }),
  z.object({ type: z.literal('shoot'), side }),
  z.object({
    type: z.literal('reposition'),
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
  /** A unit's reaction, or with two nulls no more reactions; or the result that a unit suffers; or a card; or a second try. */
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
