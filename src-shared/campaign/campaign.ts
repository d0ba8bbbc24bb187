import type { OptionValues } from '../core/options';
import { present, Refused } from '../core/refusal';
import type { Side, SideId } from '../core/side';
import type { Temperament } from '../core/temperament';
import type { Honour, Battle, HeroDuel } from './battle-record';
import type { Fact } from './facts';
import type { ForceOrder } from './march-order';
import type { Mark, Tables } from './tables';
import type { Counter } from './template/common';
import type { Points, Template } from './template/template';

/** What the user keeps of his own on a side, a unit or a hero. */
export interface Annotated {
  tags: string[];
  /** By counter id. */
  counters: Record<string, number>;
}

/** A side in the campaign. Its gold is not kept here: it follows from the ledger. */
export interface CampaignSide extends Side, Annotated {
  /** `human`, or a computer player's level. */
  commander: string;
  /** The club member who plays it. */
  player: string;
  /** He has left the club. His battles stay in the books. */
  retired: boolean;
  leader: string | null;
  successors: { name: string; epithet: string }[];
}

interface Enlisted extends Annotated {
  id: string;
  /** Its id in the template. */
  origin: string;
  side: SideId;
  name: string;
  /** Its troop type, in words. */
  kind: string;
  /** The rule set's own, spelled out. */
  profile: unknown;
  experience: number;
  /** On a map, the force that it marches with. */
  force: string | null;
}

/** Its strength is not kept here: it follows from the ledger. */
export interface Unit extends Enlisted {
  fullStrength: number;
  quality: string;
  honours: Honour[];
}

export const HERO_STATUSES = ['fit', 'recovering', 'captured', 'dead'] as const;

export interface Hero extends Enlisted {
  epithet: string;
  emblem: string;
  temperament: Temperament;
  /** One who is `recovering` misses the next battle. */
  status: (typeof HERO_STATUSES)[number];
  captor: SideId | null;
  /** The unit that he likes to ride with. Without one he stands alone, where the rules allow it. */
  unit: string | null;
  heir: string | null;
  marks: Mark[];
  bane: Mark | null;
}

export interface Force {
  id: string;
  side: SideId;
  name: string;
  place: string;
  /** Where it marched from in the last march, if it moved. */
  from: string | null;
  order: ForceOrder;
}

/** A place on the map, as the war has left it. */
export interface Holding {
  id: string;
  holder: SideId | null;
  /** Who held it when each side last saw it. */
  reports: { side: SideId; holder: SideId | null }[];
  /** The last turn in which no more units can be raised here: one has been, or it has just changed hands. */
  raisedIn: number;
  sworn: boolean;
  /** The turn in which the enemy sat down before its walls, while he is there. */
  besiegedIn: number | null;
}

export interface Rules {
  /** The first battle that is fought under them. */
  from: number;
  options: OptionValues;
  tables: Tables;
}

export interface Ending {
  name: string;
  winner: SideId | null;
  text: string;
}

/** Where the campaign as a whole stands. */
export interface Course {
  /** Fixes the dice of aftermaths and events. */
  seed: string;
  /** In order of `from`. */
  rules: Rules[];
  counters: Counter[];
  /** What results count for in the league table. */
  points: Points;
  /** Corrections that changed only a battle's record. One that was carried through is kept with the result. */
  corrections: { battle: number; winner: SideId | null; date: string | null }[];
  ending: Ending | null;
  /** In a chain: the stage reached, and the road that led there. */
  stage: string | null;
  cameBy: { stage: string; result: 'won' | 'lost' } | null;
  /** On a map: from 1. */
  turn: number;
  /** The sides whose orders are in. */
  ready: SideId[];
  /** This turn's marches are made, and only its battles remain. */
  marched: boolean;
  fog: boolean;
  /** The side that a person last played in the window, once one has. */
  watcher?: SideId;
  /** The side that sees everything this turn. */
  spies: SideId | null;
  /** The hero whom a revenant visits this turn, until that is settled. */
  haunting: { hero: string; curse: Mark } | null;
}

export interface Rows {
  sides: CampaignSide;
  units: Unit;
  heroes: Hero;
  forces: Force;
  places: Holding;
}

/** Sets some of a row's fields, adds a row that is new, or with null removes one. */
export type Change =
  { table: keyof Rows; id: string; set: object | null } | { table: 'course'; id: ''; set: Partial<Course> };

/** One step in the books. All the rows follow from the changes, so the books can be audited and taken back. */
export interface LogEntry {
  /** Rises from 1, and is never used twice. */
  number: number;
  kind: 'founding' | 'orders' | 'march' | 'turn' | 'aftermath' | 'duel' | 'ransom' | 'ruling' | 'clerical';
  /** The battle that it closes or corrects. */
  battle: number | null;
  facts: Fact[];
  changes: Change[];
}

export interface StrengthPosting {
  entry: number;
  unit: string;
  kind: 'initial' | 'lost' | 'returned' | 'recruited';
  amount: number;
}

export interface Payment {
  entry: number;
  side: SideId;
  kind: 'initial' | 'income' | 'spoils' | 'recruiting' | 'ransom' | 'event' | 'ruling';
  /** Less than nothing for what is paid out. */
  amount: number;
}

export type Campaign = { [Table in keyof Rows]: readonly Rows[Table][] } & {
  name: string;
  /** Its own copy, so that nothing outside can change a war under way. */
  template: Template;
  course: Course;
  /** Only the last can be without its aftermath. */
  battles: readonly Battle[];
  duels: readonly HeroDuel[];
  log: readonly LogEntry[];
  ledger: readonly StrengthPosting[];
  treasury: readonly Payment[];
};

const NOUNS = { sides: 'side', units: 'unit', heroes: 'hero', forces: 'force', places: 'place' } as const;

/** Refuses an id that the campaign does not have. */
export function rowOf<Table extends keyof Rows>(campaign: Campaign, table: Table, id: string): Rows[Table] {
  const row = (campaign[table] as readonly Rows[Table][]).find((known) => known.id === id);
  if (row) return row;
  throw new Refused('not-found', `${campaign.name} has no ${NOUNS[table]} "${id}".`);
}

export const sideOf = (campaign: Campaign, id: SideId): CampaignSide => rowOf(campaign, 'sides', id);
export const unitOf = (campaign: Campaign, id: string): Unit => rowOf(campaign, 'units', id);
export const heroOf = (campaign: Campaign, id: string): Hero => rowOf(campaign, 'heroes', id);
export const forceOf = (campaign: Campaign, id: string): Force => rowOf(campaign, 'forces', id);
export const holdingOf = (campaign: Campaign, id: string): Holding => rowOf(campaign, 'places', id);

/** The number of the first battle whose aftermath is not in. */
export function nextNumber({ battles }: Campaign): number {
  return battles.length + (battles.at(-1)?.aftermath === null ? 0 : 1);
}

/** The rules in force for a battle: the next, unless one is named. */
export function rulesAt(campaign: Campaign, battle: number = nextNumber(campaign)): Rules {
  return present(
    campaign.course.rules.findLast(({ from }) => from <= battle),
    'rules',
  );
}

export function requireUnfinished({ name, course }: Campaign): void {
  if (course.ending) throw new Refused('campaign-over', `${name} is over.`);
}
