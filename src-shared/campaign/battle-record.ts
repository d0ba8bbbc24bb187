import type { Roll } from '../core/dice/roll';
import type { Outcome } from '../core/rules';
import type { SideId } from '../core/side';
import type { Toll } from '../kit/arena/fighters';
import type { Amendments, TypedFate } from './amendments';
import type { Mark } from './tables';

export interface Honour {
  id: string;
  title: string;
}

/** All that follows from a battle. It is stored as applied, so a later change of rule alters no old campaign. */
export interface Aftermath extends Pick<Amendments, 'spoils' | 'tallies'> {
  units: UnitFate[];
  heroes: HeroFate[];
}

export interface HeroFate {
  hero: string;
  fate: TypedFate | 'rested';
  /** Null unless he fell, and the dice decided. */
  roll: Roll | null;
  commanded: boolean;
  earned: number;
  /** The level that he rose to, if he rose. */
  level: number | null;
  /** New wounds, traits and curses. */
  marks: Mark[];
}

export interface UnitFate {
  unit: string;
  fielded: number;
  lost: number;
  /** A die for each loss. Null if none was rolled. */
  roll: Roll | null;
  returned: number;
  broke: number;
  earned: number;
  before: Standing;
  after: Standing;
  honours: Honour[];
}

export interface Standing {
  quality: string;
  experience: number;
}

/** One army on the day. It goes by its first side, and the rest are that side's allies. */
export interface Camp {
  sides: [SideId, ...SideId[]];
  /** Reserves and late arrivals included. */
  units: string[];
  heroes: string[];
  /** Heroes who are with it, and too hurt to fight. */
  resting: string[];
  /** Out of supply, so that none of its losses return. */
  cutOff: boolean;
  /** In a club: those who stayed at home. */
  absent?: string[];
  /** Each unit's strength on screen, kept once a correction of an earlier battle may have changed it. */
  brought?: Record<string, number>;
}

/** The umpire's later word on a result. The outcome itself stays as it was played or typed. */
interface Correction {
  winner: SideId | null;
  /** Who held the field. It is the winner, unless the war had already gone on from the old result. */
  field: SideId | null;
  /** It counts for nothing. */
  struck: boolean;
}

export interface Result {
  outcome: Outcome;
  source: 'played' | 'computer' | 'typed';
  /** Heroes whose fates were settled on the real table. */
  fates: { hero: string; fate: TypedFate }[];
  correction?: Correction;
}

export interface Meeting {
  name: string;
  /** The id of a stage or of a place on the map; in a club, a kind of ground. */
  place: string | null;
  /** The battlefield as it reads in a sentence, if it has a name. */
  where: string;
  /** YYYY-MM-DD */
  date: string | null;
  /** On a map, the attacker is first. */
  camps: Camp[];
}

export interface Battle extends Meeting {
  /** From 1. */
  number: number;
  /** Fixes the dice of its aftermath, however it is fought. */
  seed: string;
  /** Null until it is begun on screen or by the computer. */
  matchId: number | null;
  result: Result | null;
  amendments: Amendments;
  /** Null until it has been applied. */
  aftermath: Aftermath | null;
}

/** A challenge between two heroes, or a haunting, which has one. In its match each hero is a side, by his own id. */
export interface HeroDuel {
  /** From 1. */
  number: number;
  name: string;
  /** Fixes the dice of its aftermath. */
  seed: string;
  heroes: string[];
  /** What a hero is left with if he is cursed in it. */
  curse: Mark | null;
  /** Null where the computer fought it in passing, with no record. */
  matchId: number | null;
  result: { winner: string | null; tolls: Toll[]; verdict: string } | null;
  amendments: Amendments['heroes'];
  /** Null until its aftermath has been applied. */
  fates: HeroFate[] | null;
}
