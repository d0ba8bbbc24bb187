import type { Dice } from '../dice/dice';
import type { HouseRule } from '../dice/roll';
import type { SideId } from '../side';
import type { Temperament } from '../temperament';
import type { BattlePlan } from './battle-plan';
import type { Game, Rules } from './rules';

/** One part of a choice that can be weighed apart from the rest, such as one unit's move among a whole army's. */
export interface PlanPart<G extends Game = Game> {
  /** The plan with this part done in each other sensible way, the doctrine's among them. All are legal. */
  vary(plan: G['action']): G['action'][];
  /** The plan with nothing done about this part. Left out where doing nothing would be absurd. */
  neglect?(plan: G['action']): G['action'];
  /** The plan with this part done as a hothead would: straight at the enemy, and into any charge. */
  rash?(plan: G['action']): G['action'];
  /** The piece that it is about, if it is about one. */
  piece?: string;
  /** The side will be asked again, so this must be settled by the evaluation alone, which never goes in circles. */
  byEye?: boolean;
}

/** Why a choice is a good one. */
export interface Reason {
  /** "Holding: the Knights would take us in the flank." */
  text: string;
  pieces?: string[];
  /** The plan in full, for a hint, where the log would not spell it out. */
  details?: string[];
  /** It will do for a hint, and is not worth a line of the log. */
  routine?: boolean;
}

/** What kind of commander a computer player is. A simple one knows only the plainest plan that the victory terms allow. */
export interface Character {
  temperament: Temperament | undefined;
  isSimple: boolean;
}

/** The part of a battle's opponent that makes a plan for the whole battle, and keeps it up. */
interface Commander<G extends Game = Game> {
  /** The plan for this turn: the one that he holds, with its tasks brought up to date, or a new one. */
  review(
    view: G['state'],
    side: SideId,
    held: BattlePlan | undefined,
    character: Character,
    dice: Dice,
  ): BattlePlan;
  /** The order that deploys the army for it. Null if the ready line will do. */
  drawUp(view: G['state'], side: SideId, plan: BattlePlan): G['action'] | null;
  /** The harm that a usual attack does. */
  roundIn(view: G['state']): number;
  /** For fitting their weights: the signs in a position, or those that one piece sees. */
  readings?(
    state: G['state'],
    side: SideId,
    plan: BattlePlan,
    piece?: string,
  ): readonly { sign: string; amount: number }[];
}

/** What a rule set adds so that the computer plays it well. Without this it still plays, from `candidates` alone. */
export interface Tactics<G extends Game = Game> {
  /** Where there is one, whatever is given no `BattlePlan` goes by the plainest. */
  commander?: Commander<G>;
  /** The plan to improve on. Left out where that is the `drilled` choice; it must never undo an earlier plan. */
  opening?(
    view: G['state'],
    side: SideId,
    dice: Dice,
    temperament?: Temperament,
    plan?: BattlePlan,
  ): G['action'];
  parts(view: G['state'], side: SideId, plan?: BattlePlan): PlanPart<G>[];
  /** Roughly the side's chance of winning a match that is not over, with the odds of what is about to happen counted in. */
  evaluate(state: G['state'], side: SideId, temperament?: Temperament, plan?: BattlePlan): number;
  /** What a finished match is worth to the side, from 0 to 1. Left out where only winning counts. */
  resultOf?(state: G['state'], side: SideId): number;
  /** Whether play has gone far enough from a choice to evaluate it: for one exchange, and for a search. */
  isExchangeOver(from: G['state'], now: G['state']): boolean;
  isSearchOver(from: G['state'], now: G['state']): boolean;
  /** How far a master plays an exchange, where he can see the enemy's answer before any die is thrown. */
  isAnswerOver?(from: G['state'], now: G['state']): boolean;
  /** How often an exchange is sampled, where dice or secrets come into it. */
  samples: number;
  /** In how many of four parts a recruit is rash or neglectful. Three unless given. */
  lapses?: number;
  /** The steps of play that a search may spend on one part. A choice of many parts gets no more than four times as many. */
  stepsPerPart: number;
  explain(view: G['state'], action: G['action'], plan?: BattlePlan): Reason;
  /** What a side is given as a small handicap in its favour, and as a large one. */
  handicaps: readonly [Handicap, Handicap];
}

interface Handicap {
  /** "Rerolls 1s to hit." */
  description: string;
  tests: readonly string[];
  modifier: Omit<HouseRule['modifier'], 'reason'>;
}

/** A computer player with a fixed habit, for asking whether a tactic pays. */
export interface Habit<G extends Game = Game> {
  /** "Always attacks". */
  name: string;
  /** In a battle he has only the plainest plan. */
  isSimple?: boolean;
  choose(view: G['state'], side: SideId, dice: Dice, plan?: BattlePlan): G['action'];
}

/** Rules with what a computer player needs in order to play them. */
export interface Playable<G extends Game = Game> extends Rules<G> {
  /** A short list of legal actions, never empty. Choosing among them at random must bring the match to an end. */
  candidates(view: G['state'], side: SideId): G['action'][];
  /** The choice of a player who knows the doctrine. The dice are his own, not the match's. */
  drilled(
    view: G['state'],
    side: SideId,
    dice: Dice,
    temperament?: Temperament,
    plan?: BattlePlan,
  ): G['action'];
  tactics?: Tactics<G>;
  habits?: Readonly<Record<string, Habit<G>>>;
}
