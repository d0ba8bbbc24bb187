// What units do: actions, reactions and melees.
import type { Formula } from './formula';
import type { Described } from './piece-rules';
import type { Procedure } from './procedure-rules';
import type { Saying } from './saying';

/** What a failed attempt costs. */
export const FAILURES = ['action', 'unit', 'turn'] as const;

/** A roll that an action has to pass first. It passes where its one line of results holds. */
export interface AttemptRule extends Procedure {
  failure: (typeof FAILURES)[number];
}

export const ACTION_KINDS = ['move', 'march', 'attack', 'self', 'board', 'unload'] as const;

interface Action extends Described {
  key: string;
  when: Formula;
  attempt: AttemptRule | null;
  /** No player picks it. It follows a move, or is a reaction, or is a melee’s attack. */
  automatic: boolean;
  /** The letter of its button, where the author has picked one. */
  hotkey: string | null;
}

export const MOVE_ENDS = ['in contact', 'clear'] as const;

export interface MoveRule extends Action {
  kind: 'move';
  distance: Formula;
  ends: (typeof MOVE_ENDS)[number] | null;
  /** The attack that is made at once on an enemy whom it brings into contact. */
  followUp: string | null;
}

/** Movement by pivots and straight advances, in as many goes as the distance lasts. */
export interface MarchRule extends Action {
  kind: 'march';
  distance: Formula;
  /** What the next pivot costs. */
  pivot: Formula;
  /** Whether it passes through the friend who is the target. */
  through: Formula;
  /** The charges that it may not make. `see` is a paragraph of the rulebook. */
  never: readonly { when: Formula; says: string; see: string }[];
}

export interface AttackRule extends Action, Procedure {
  kind: 'attack';
  range: Formula | 'contact';
  /** Every unit this near the target is attacked too. */
  area: Formula | null;
  /** Whether it needs no front arc. */
  allRound: Formula;
  /** In a volley, the target for which this is highest is picked to begin with. */
  prefers: Formula | null;
}

export interface SelfRule extends Action, Procedure {
  kind: 'self';
}

export interface BoardRule extends Action {
  kind: 'board';
}

export interface UnloadRule extends Action {
  kind: 'unload';
  /** The test for those who are aboard when their carrier is lost. */
  wrecked: string | null;
}

export type ActionRule = MoveRule | MarchRule | AttackRule | SelfRule | BoardRule | UnloadRule;

/** `charge` and `aim` come before the enemy’s move or attack, and the other two after. */
export const TRIGGERS = ['move', 'charge', 'aim', 'attack'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface ReactionRule extends Described {
  to: Trigger;
  action: AttackRule | SelfRule;
  when: Formula;
  /** Its side is not asked. */
  always: boolean;
  /** It is open to a unit that has reacted fewer times than this in the turn. */
  times: number;
  /** The words for declining it. */
  otherwise: string | null;
}

export interface MeleeRule {
  about: string;
  /** Made by those who can as a round begins. It does not count towards who wins. */
  opening: AttackRule | null;
  attack: AttackRule;
  /** Each front stand strikes the enemy that it touches most, and none strikes to a flank. */
  byStands: boolean;
  /** The blows for which this holds fall before the rest, and `says` tells of them. */
  first: Formula;
  says: Saying;
  /** By how much a unit is beaten, where each is judged by itself. It reads `lost` and `enemyLost`. */
  margin: Formula | null;
  /** What each unit adds to its side’s score, besides the losses that it causes. */
  score: Formula;
  /** The test for each unit of the side that loses. */
  loser: string | null;
}
