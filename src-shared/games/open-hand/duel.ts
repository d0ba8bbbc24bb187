import { z } from 'zod';
import type { Card } from '../../core/dice/fate-deck';
import type { Roll } from '../../core/dice/roll';
import { idSchema } from '../../core/schemas';
import type { Side, SideId } from '../../core/side';
import { cornersSchema } from '../../kit/arena/fighters';
import { DISTANCES, type Distance } from './distance';
import type { Armor, OffHand, Specialty, Weapon } from './gear';
import type { DuelOptions } from './options';

export const WOUNDS = ['none', 'light', 'wounded', 'incapacitated', 'dead'] as const;
export type Wound = (typeof WOUNDS)[number];

/** To `guard` is to strike no blow. */
export const BLOWS = ['thrust', 'cut', 'pommel', 'off-hand', 'punch', 'grapple', 'throw', 'guard'] as const;
export type Blow = (typeof BLOWS)[number];

export interface Intent {
  distance: Distance;
  blow: Blow;
}

/** What a blow comes to. */
export type Result = Wound | 'miss' | 'held' | 'thrown' | 'knocked-out';

export interface Fencer extends Side {
  fighter: string;
  skill: number;
  big: boolean;
  undead: boolean;
  weapon: Weapon;
  offHand: OffHand;
  armor: Armor;
  specialty: Specialty;
  /** At most one of each level, since a second rises. */
  wounds: Wound[];
  carried: Wound;
  /** A big fighter has his first light injury still to ignore. */
  shrugs: boolean;
  /** The last round for which he is stunned. */
  stunnedTo: number;
  unconscious: boolean;
  cursed: boolean;
  /** His weapon is in his hand. */
  armed: boolean;
  holding: boolean;
  fate: number;
  /** In another's view, each card is 0. */
  hand: Card[];
  /** Flipped or played since the last shuffle. */
  spent: Card[];
  /** He has made the choice that both make in this phase. */
  ready: boolean;
  /** Secret until both have declared. */
  intent: Intent | null;
  /** He has had his one blow of the round. */
  struck: boolean;
}

/** Two rolls that are on the table. In a strike, the attacker's is first. */
export interface Contest {
  kind: 'strike' | 'distance';
  rolls: [Roll, Roll];
  /** Those who have had their chance to mend their roll. */
  asked: SideId[];
}

export interface Landing {
  by: SideId;
  result: Result;
  trigger: Weapon['trigger'];
}

export const PLACES = ['the benches', 'the hearth', 'the doorway', 'the yard'] as const;
export const OUTSIDE = PLACES.length - 1;

interface Hall {
  revenant: SideId;
  /** An index into `PLACES`. */
  dragged: number;
  /** The last round in which the moon was rolled for. */
  skyRead: number;
}

export type Ending = 'fallen' | 'fled' | 'time';

export interface Duel {
  options: DuelOptions;
  fencers: Fencer[];
  hall: Hall | null;
  round: number;
  phase: 'between' | 'hands' | 'declare' | 'closing' | 'distance' | 'placing' | 'over';
  distance: Distance;
  /** Those whose blows fall now, and have yet to roll. */
  due: SideId[];
  contest: Contest | null;
  /** Hits that wait for any blow that falls together with them. */
  landing: Landing[];
  /** The winner of the distance test. */
  placer: SideId | null;
  ending: Ending | null;
  winner: SideId | null;
  stats: { blows: number; hits: number; holds: number; mended: number };
}

export const setupSchema = z.object({
  corners: cornersSchema(1),
  /** The side that haunts the hall, if the duel is fought in one. */
  haunter: idSchema.optional(),
});
export type DuelSetup = z.infer<typeof setupSchema>;

const distance = z.enum(DISTANCES);
export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('declare'), side: idSchema, distance, blow: z.enum(BLOWS) }),
  z.object({ type: z.literal('setDistance'), side: idSchema, distance }),
  z.object({ type: z.literal('flee'), side: idSchema }),
  /** A reroll with dice, and a second card with the deck. */
  z.object({ type: z.literal('spendFate'), side: idSchema }),
  z.object({ type: z.literal('cheat'), side: idSchema, card: z.number().int() }),
  z.object({ type: z.literal('accept'), side: idSchema }),
  z.object({ type: z.literal('keepHand'), side: idSchema, keep: z.boolean() }),
]);
export type DuelAction = z.infer<typeof actionSchema>;

const conditionSchema = z.object({
  id: idSchema,
  wound: z.enum(WOUNDS),
  stunned: z.boolean(),
  armed: z.boolean(),
  holding: z.boolean(),
  fate: z.number().int().min(0).max(99),
});
export type Condition = z.infer<typeof conditionSchema>;

export const editSchema = z.object({
  type: z.literal('arrange'),
  distance,
  conditions: z.array(conditionSchema).max(2),
});
export type DuelEdit = z.infer<typeof editSchema>;

/** Why a blow comes when it does. `alone`: the other has struck already, or strikes no blow. */
export type Precedence = 'reach' | 'speed' | 'together' | 'alone';

export type DuelEvent =
  | { type: 'roundBegan'; round: number }
  | { type: 'phaseBegan'; phase: Duel['phase'] }
  | { type: 'shuffled' }
  | { type: 'handKept'; side: SideId; keep: boolean }
  | { type: 'dealt'; side: SideId; cards: Card[] }
  | { type: 'declared'; side: SideId; intent: Intent | null }
  | { type: 'revealed'; intents: Intent[] }
  | { type: 'closed'; to: Distance }
  | { type: 'blowsCame'; sides: SideId[]; why: Precedence }
  | {
      type: 'blowLost' | 'dropped' | 'disarmed' | 'rearmed' | 'released' | 'shrugged' | 'accepted';
      side: SideId;
    }
  | { type: 'contested'; kind: Contest['kind']; rolls: [Roll, Roll] }
  | { type: 'mended'; side: SideId; how: 'reroll' | 'token' | 'cheat'; roll: Roll }
  | ({ type: 'judged'; margin: number; damage: Roll | null } & Landing)
  | { type: 'landed' }
  | { type: 'injured'; side: SideId; by: SideId; wound: Wound; wounds: Wound[] }
  | { type: 'seized'; side: SideId }
  | { type: 'stunned'; side: SideId; to: number; thrown: boolean }
  | { type: 'knockedOut'; side: SideId }
  | { type: 'distanceWon'; side: SideId | null }
  | { type: 'distanceSet'; side: SideId; to: Distance }
  | { type: 'dragged'; to: number }
  | { type: 'skyRead'; roll: Roll }
  | { type: 'cursed'; side: SideId }
  | { type: 'ended'; winner: SideId | null; ending: Ending }
  | {
      type: 'arranged';
      distance: Distance;
      fencers: Pick<Fencer, 'id' | 'wounds' | 'stunnedTo' | 'armed' | 'holding' | 'fate' | 'unconscious'>[];
    };

export interface OpenHand {
  setup: DuelSetup;
  options: DuelOptions;
  state: Duel;
  action: DuelAction;
  event: DuelEvent;
  edit: DuelEdit;
}
