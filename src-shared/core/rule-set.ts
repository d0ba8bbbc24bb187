import type { z } from 'zod';
import type { Arena } from '../arena/fighters';
import type { Armoury, Entry } from '../field/armoury';
import type { Tabletop } from '../field/tabletop';
import type { Picture } from '../scene/shapes';
import type { Dice } from './dice/dice';
import type { Roll } from './dice/roll';
import type { Rolled } from './house-rules';
import type { OptionsOf, OptionTable, OptionValues } from './options';
import type { Refusal } from './refusal';
import type { Enrolment, Rating, RosterHero, RosterUnit } from './roster';
import type { Side, SideId } from './side';
import type { Habit, ReadyExperiment, Study } from './study';
import type { Tactics } from './tactics';
import type { Temperament } from './temperament';

/** The types of one rule set. All are plain JSON with no `undefined` values, because all are stored. */
export interface Game {
  /** What a scenario gives: entrants, or armies and ground. */
  setup: unknown;
  options: OptionValues;
  /** Holds everything that the rules read, with all the options as `options`. A side's view has the same type. */
  state: unknown;
  /** An order, such as `moveUnit`. */
  action: { type: string; side: SideId };
  /** A fact in the past tense, such as `unitMoved`. It carries rolls and results, never prose. */
  event: { type: string };
  /** A change that the umpire makes by hand. */
  edit: { type: string };
}

export type Pending =
  /** `sides` must choose. `mayRevise` have plotted already, and may change their orders until the rest commit. */
  | { kind: 'choice'; sides: readonly SideId[]; mayRevise?: readonly SideId[] }
  | { kind: 'step' }
  | { kind: 'over' };

export type Decision<Event> = { events: Event[] } | { refusal: Refusal };

export function refuse(code: string, message: string, rule?: string): { refusal: Refusal } {
  return { refusal: rule === undefined ? { code, message } : { code, message, rule } };
}

/** What became of one unit or hero of a roster. */
export interface Casualty {
  rosterId: string;
  side: SideId;
  /** Stands or models; 1 for a hero. */
  fielded: number;
  lost: number;
  /** Enemy units that it destroyed or put to flight. */
  broke: number;
}

export interface Outcome {
  winner: SideId | null;
  turns: number;
  /** In finishing order. Level sides share a place, and one that did not finish has none. */
  places: { side: SideId; place: number | null }[];
  casualties: Casualty[];
  /** The rule set's own counts, which a simulation adds up. */
  stats: Record<string, number>;
}

/** One event in words. */
export interface LogLine {
  text: string;
  /** A heading opens a turn or a leg. */
  heading?: boolean;
  /** The computer is speaking its mind. */
  aside?: boolean;
  /** Not worth a place in a report. On a table, a report also leaves out whatever changed nothing. */
  routine?: boolean;
  side?: SideId;
  /** The pieces concerned. */
  pieces?: string[];
  rolls?: Roll[];
  /** The id of the rulebook paragraph behind it. */
  rule?: string;
}

/** The line that says what is next. `turn` and `phase` stay the same for as long as the turn and the phase last. */
export interface Prompt {
  /** "Turn 3", or "Lap 1, far turn". */
  turn: string;
  phase: string;
  /** What the side has to choose; or what is happening; or, at the end, the verdict. */
  text: string;
  rule?: string;
}

export interface Paragraph {
  id: string;
  title: string;
  /**
   * The designer's own rule. Here and in `gapFill`, `{option}` stands for the value in force, `{option%}` for a share
   * in percent, and `{option?if on|if off}` for words that depend on a switch.
   */
  text?: string;
  /** What Sandtable rules where the designer was silent. */
  gapFill?: string;
  /** Other options that bear on it. Tables among them are printed in full. */
  options?: readonly string[];
  /** The tests that it covers, so that a rule added to one is shown here. */
  rolls?: readonly string[];
  figure?(options: OptionValues): { caption: string; picture: Picture };
}

/** A test that stands alone, for `odds`. It calls the same functions as play does. */
export interface NamedTest<Table extends OptionTable = OptionTable> {
  description: string;
  parameters: Table;
  run(
    parameters: OptionsOf<Table>,
    dice: Dice,
    options?: OptionValues,
  ): Record<string, string | number | boolean>;
}

/** Infers the types of a test's parameters from their table. */
export function namedTest<Table extends OptionTable>(test: NamedTest<Table>): NamedTest {
  return test as NamedTest;
}

export interface Scenario<Setup = unknown> {
  id: string;
  rules: string;
  name: string;
  description: string;
  setup: Setup;
  /** It teaches the rules, and is offered first. */
  lesson?: true;
  /** Where it differs from the rule set's defaults. */
  options?: OptionValues;
}

/** A named set of options. */
export interface Preset {
  id: string;
  name: string;
  description: string;
  options: OptionValues;
}

/** What a game with secrets adds. A view is a state with the secrets blanked. */
export interface Secrecy<G extends Game> {
  /** A null side is an onlooker, who knows no side's secrets. */
  view(state: G['state'], side: SideId | null): G['state'];
  /** The event as the side sees it, or null. Evolving a view by these must give the next state's view. */
  viewEvent(event: G['event'], side: SideId | null, before: G['state']): G['event'] | null;
  /** Whether the side may be told that it is this piece whose real dice are wanted. Left out where it always may. */
  knowsOf?(state: G['state'], side: SideId | null, piece: string): boolean;
  /** A whole state that fits the view, with the secrets drawn by lot. */
  imagine(view: G['state'], side: SideId, dice: Dice): G['state'];
  /** Whether the event gives a secret away, which ends free undo as a roll does. */
  reveals(event: G['event']): boolean;
}

/** What a rule set adds to its armoury so that armies can be carried from one battle to the next. */
export interface Muster<Unit extends Entry = Entry, UnitProfile = unknown, HeroProfile = unknown> {
  /** What strength is counted in: "stand", "model". */
  measure: string;
  /** The rungs that a unit climbs with experience, lowest first. */
  qualities: readonly string[];
  /** The rungs of troops whose qualities have names of their own. */
  otherLadders?: readonly (readonly string[])[];
  enrol(entry: Unit): Enrolment<UnitProfile, HeroProfile>;
  /** Units and heroes keep their roster ids, by which the outcome lists their losses. */
  field(unit: RosterUnit<UnitProfile>): Unit;
  /** The entry with the hero in it, or with null the hero by himself. Null where the rules do not allow that. */
  led(entry: Unit | null, hero: RosterHero<HeroProfile>): Unit | null;
  rateUnit(unit: RosterUnit<UnitProfile>): Rating[];
  rateHero(hero: RosterHero<HeroProfile>): Rating[];
}

/** One game. Every function is pure: it changes no argument, and has no chance but the dice handed in. */
export interface RuleSet<G extends Game = Game> {
  id: string;
  name: string;
  /** What one match is called: "race", "battle". */
  noun: string;
  /** Rises when a stored state or event changes shape, or the same dice would give other events. `upgrade` reads older shapes. */
  version: number;
  upgrade?: {
    state(stored: unknown, version: number): G['state'];
    event(stored: unknown, version: number): G['event'];
  };

  options: OptionTable;
  presets?: readonly Preset[];
  schemas: { setup: z.ZodType<G['setup']>; action: z.ZodType<G['action']>; edit: z.ZodType<G['edit']> };
  scenarios: readonly Scenario<G['setup']>[];
  /** By full name, such as `chariots.control`. */
  tests: Readonly<Record<string, NamedTest>>;

  /** The state before any die is rolled. Throws `Refused` for a setup that cannot be played. */
  start(setup: G['setup'], options: G['options']): G['state'];
  sides(state: G['state']): readonly Side[];
  pending(state: G['state']): Pending;
  /** Accepts any legal action of a side that `pending` names. It refuses before it rolls. */
  decide(state: G['state'], action: G['action'], dice: Dice): Decision<G['event']>;
  /** The automatic step: one test or one move, and at least one event. */
  step(state: G['state'], dice: Dice): G['event'][];
  /** The umpire's change, followed by whatever repairs contacts and pending choices after it. */
  edit(state: G['state'], edit: G['edit']): Decision<G['event']>;
  /** Records an event. It holds no rules, so that old matches replay the same after a rule has changed. */
  evolve(state: G['state'], event: G['event']): G['state'];
  /** Asked once the match is over. */
  outcome(state: G['state']): Outcome;
  /** Left out where both sides see everything. */
  secrecy?: Secrecy<G>;
  /** Left out where the game has no armies. */
  muster?: Muster;
  /** Left out where the game is not fought on a table. */
  tabletop?: Tabletop<G['state']>;
  /**
   * For the reports of a game with no `tabletop`: a still of the view, with a `moveArrow` for each move since
   * `earlier`. It should be wider than it is tall. A report has one for each `Prompt.turn`.
   */
  picture?(view: G['state'], earlier: G['state'] | null): Picture;
  /** Left out where users cannot build armies and scenarios for it. */
  armoury?: Armoury;
  /** Left out where the game is not between two fighters, or two small teams. */
  arena?: Arena<G['state']>;

  /** A short list of legal actions, never empty. Choosing among them at random must bring the match to an end. */
  candidates(view: G['state'], side: SideId): G['action'][];
  /** The choice of a player who knows the doctrine. The dice are his own, not the match's. */
  drilled(view: G['state'], side: SideId, dice: Dice, temperament?: Temperament): G['action'];
  tactics?: Tactics<G>;

  /** Every roll by the name of its test, and the `Prompt.phase` names: what house rules are put together from. */
  rolls?: Readonly<Record<string, Rolled>>;
  phases?: readonly string[];
  study?: Study<G>;
  habits?: Readonly<Record<string, Habit<G>>>;
  experiments?: readonly ReadyExperiment[];

  prompt(view: G['state'], side: SideId | null): Prompt;
  /** Null for bookkeeping that is not worth a line. */
  narrate(event: G['event'], before: G['state']): LogLine | null;
  /** The name of a test's roller. Left out where each side is one piece. */
  nameOf?(view: G['state'], piece: string): string | undefined;
  rulebook: readonly Paragraph[];
  /** Words for the names of tests and the reasons of modifiers, as they would stand in mid-sentence. */
  labels: Readonly<Record<string, string>>;
}
