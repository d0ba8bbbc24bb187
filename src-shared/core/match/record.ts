import type { Fight, OwnFights } from '../dice/own-fights';
import type { HouseRule } from '../dice/roll';
import type { Wanted } from '../dice/scripted';
import { positionOf, type DicePosition } from '../dice/seeded';
import { Refused } from '../refusal';
import type { BattlePlan } from '../rules/battle-plan';
import type { Reason, Playable } from '../rules/computer-play';
import { EventRecorder } from '../rules/event-recorder';
import type { Narration } from '../rules/narration';
import { evolveAll, viewOf } from '../rules/play';
import type { RealTable, TablePlay } from '../rules/real-table';
import type { Game } from '../rules/rules';
import type { SideId } from '../side';
import type { Temperament } from '../temperament';

export const HUMAN = 'human';

export interface Seat {
  /** `human`, or a computer player's level. */
  player: string;
  /** This side's dice are rolled on a real table and typed in. */
  realDice: boolean;
  /** How the computer plays this side, whenever it has it. */
  temperament?: Temperament;
  /** A person gave it to the computer and is watching, so he still sees only what this side does. */
  watched?: true;
  /** The person who has this side plays with his own figures. */
  table?: RealTable;
}

/** Null takes a temperament or a table away. */
export type SeatChange = Partial<Omit<Seat, 'temperament' | 'table'>> & {
  temperament?: Temperament | null;
  table?: RealTable | null;
};

/** What the computer had to say of a choice of its own: why it made it, and any level that failed on the way. */
export interface Remarks {
  reason?: Pick<Reason, 'text' | 'pieces'>;
  faults?: string[];
  /** His plan for the battle, where this choice made it or brought it up to date. It is his secret until the end. */
  plan?: BattlePlan;
}

/** What set a step going. */
export type Cause<G extends Game = Game> =
  | { kind: 'choice'; action: G['action']; human: boolean; remarks?: Remarks }
  | { kind: 'step' }
  /** One that `follows` a step at a real table is part of that step, and is undone with it. */
  | { kind: 'edit'; edit: G['edit']; follows?: 'rounding' | 'placing' }
  /** He has entered all that came of the fights that were left to him. */
  | { kind: 'fought' };

export type Played<G extends Game = Game> = Cause<G> & {
  events: G['event'][];
  /** Where the dice stood afterwards, if the step drew on them. */
  dice?: DicePosition;
  /** The sides that had real dice at the time. */
  realDice?: SideId[];
  /** The faces that were typed in for it. */
  typed?: number[];
  /** The attacks that it passed over, for a person to roll. */
  fights?: OwnFights;
  /** It was played in another match, or under an older version of the rules, so it cannot be run again. */
  inherited?: true;
};

/** Keeps the first `keep` steps of the line. `pastRoll` is set when something already known was taken back. */
interface TakenBack {
  kind: 'undo';
  keep: number;
  pastRoll: boolean;
}

export type Step<G extends Game = Game> = Played<G> | TakenBack;

/** A step that waits for real dice. */
export interface AwaitedDice<G extends Game = Game> {
  cause: Cause<G>;
  faces: number[];
}

/** One roll in a row of real dice, with the faces typed for it. */
export interface TypedRoll {
  wanted: Wanted;
  faces: number[];
}

/** Real dice that have been typed and not yet played, in the order of typing. They lapse with their phase. */
interface Tray {
  phase: string;
  slots: readonly TypedRoll[];
}

/** All that is stored of a match. It refers to nothing outside itself. */
export interface MatchRecord<G extends Game = Game> {
  rules: string;
  rulesVersion: number;
  seed: string;
  houseRules: readonly HouseRule[];
  start: G['state'];
  seats: Readonly<Record<SideId, Seat>>;
  /** Only ever added to: an undo is a step too. */
  steps: readonly Step<G>[];
  typing: AwaitedDice<G> | null;
  tray: Tray | null;
}

/** All that a match needs of its game. */
export type MatchRules<G extends Game = Game> = Playable<G> & Narration<G>;

/** A record with what follows from it. */
export interface Match<G extends Game = Game> {
  ruleSet: MatchRules<G>;
  record: MatchRecord<G>;
  /** The steps that stand, with a mark where play was taken back past a roll. */
  line: readonly Step<G>[];
  state: G['state'];
  dice: DicePosition;
  /** At a real table, the state before the moves that have yet to be rounded, and how long the line was then. */
  unrounded?: { state: G['state']; steps: number };
}

export function eventsOf<G extends Game>(step: Step<G>): readonly G['event'][] {
  return step.kind === 'undo' ? [] : step.events;
}

/** Changes a part of the record that the state does not follow from. */
export function amended<G extends Game>(
  match: Match<G>,
  changes: Partial<Pick<MatchRecord<G>, 'seats' | 'typing' | 'tray'>>,
): Match<G> {
  return { ...match, record: { ...match.record, ...changes } };
}

/** The plan that the computer holds for a side. A choice of a person's puts an end to it. */
export function planIn(line: readonly Step[], side: SideId): BattlePlan | undefined {
  const last = line.findLast(
    (step) => step.kind === 'choice' && step.action.side === side && (step.human || step.remarks?.plan),
  );
  return last?.kind === 'choice' ? last.remarks?.plan : undefined;
}

export function isHumanChoice(step: Step): boolean {
  return step.kind === 'choice' && step.human;
}

/** The sides that people play, or last played before they left the match to the computer. */
export function peopleIn({ seats }: Pick<MatchRecord, 'seats'>): SideId[] {
  return Object.keys(seats).filter((side) => seats[side]?.player === HUMAN || seats[side]?.watched);
}

/** Null unless a person is playing with his own figures. */
export function tablePlayIn({ seats }: Pick<MatchRecord, 'seats'>): TablePlay | null {
  const people = Object.keys(seats).filter((side) => seats[side]?.player === HUMAN);
  for (const side of people) {
    const table = seats[side]?.table;
    if (table) return { ...table, side, people };
  }
  return null;
}

/** The fights that play is waiting for a person to roll. */
export function openFights({ record, line, ruleSet, state }: Match): Fight[] {
  if (!tablePlayIn(record)?.ownFights || ruleSet.pending(state).kind === 'over') return [];
  const closed = line.findLastIndex((step) => step.kind !== 'edit' && step.kind !== 'undo' && !step.fights);
  return line.slice(closed + 1).flatMap((step) => (step.kind === 'undo' ? [] : (step.fights?.attacks ?? [])));
}

export function realDiceSides({ seats }: MatchRecord): SideId[] {
  return Object.keys(seats).filter((side) => seats[side]?.realDice);
}

/** Names the turn and the phase, for telling when one has ended. */
export function turnAndPhase({ ruleSet, state }: Match): { turn: string; phase: string } {
  const { turn, phase } = ruleSet.prompt(viewOf(ruleSet, state, null), null);
  return { turn, phase: `${turn}/${phase}` };
}

export function causeOf<G extends Game>(step: Played<G>): Cause<G> {
  if (step.kind === 'choice')
    return {
      kind: 'choice',
      action: step.action,
      human: step.human,
      ...(step.remarks && { remarks: step.remarks }),
    };
  return step.kind === 'edit' ? { kind: 'edit', edit: step.edit } : { kind: step.kind };
}

function lineOf<G extends Game>(steps: readonly Step<G>[]): Step<G>[] {
  const line: Step<G>[] = [];
  for (const step of steps) {
    if (step.kind === 'undo') line.length = step.keep;
    if (step.kind !== 'undo' || step.pastRoll) line.push(step);
  }
  return line;
}

/** Rebuilds a match from its events alone: no rule is run and no die is rolled. */
export function openMatch<G extends Game>(ruleSet: MatchRules<G>, stored: MatchRecord<G>): Match<G> {
  const record = upgraded(ruleSet, stored);
  const line = lineOf(record.steps);
  let state = record.start;
  let dice = positionOf(record.seed);
  for (const step of line) {
    if (step.kind === 'undo') continue;
    state = evolveAll(ruleSet, state, step.events);
    dice = step.dice ?? dice;
  }
  return { ruleSet, record, line, state, dice };
}

/** The match after play has gone on elsewhere. `sequel` is its record by then, with only the new steps, none an undo. */
export function continued<G extends Game>(match: Match<G>, sequel: MatchRecord<G>): Match<G> {
  const { ruleSet, record, line } = match;
  return {
    ruleSet,
    record: { ...sequel, start: record.start, steps: [...record.steps, ...sequel.steps] },
    line: [...line, ...sequel.steps],
    state: evolveAll(ruleSet, match.state, sequel.steps.flatMap(eventsOf)),
    dice: sequel.steps.reduce((dice, step) => (step.kind !== 'undo' && step.dice) || dice, match.dice),
  };
}

function upgraded<G extends Game>(ruleSet: MatchRules<G>, record: MatchRecord<G>): MatchRecord<G> {
  const version = record.rulesVersion;
  if (version === ruleSet.version) return record;
  if (version > ruleSet.version) {
    throw new Refused(
      'unknown-version',
      `This ${ruleSet.noun} was played under version ${version} of ${ruleSet.name}, and this Sandtable has version ${ruleSet.version}.`,
    );
  }
  const { upgrade } = ruleSet;
  const start = upgrade?.state?.(record.start, version) ?? record.start;
  const current = { ...record, rulesVersion: ruleSet.version, start };
  const steps = upgradedSteps(ruleSet, current, version);
  if (version >= (upgrade?.sameDiceSince ?? Infinity)) return { ...current, steps };
  return {
    ...current,
    // What waited for dice may mean nothing to the new rules. An order is asked for again, and a step left to `resumeMatch`.
    typing: null,
    tray: null,
    steps: steps.map((step) => (step.kind === 'undo' ? step : { ...step, inherited: true })),
  };
}

/** Each event is upgraded beside the state that it met, those that were later taken back too. */
function upgradedSteps<G extends Game>(
  ruleSet: MatchRules<G>,
  { start, steps }: MatchRecord<G>,
  version: number,
): Step<G>[] {
  const states = [start];
  return steps.map((step) => {
    if (step.kind === 'undo') {
      states.length = step.keep + 1;
      if (step.pastRoll) states.push(states[step.keep] ?? start);
      return step;
    }
    const recorder = new EventRecorder(states.at(-1) ?? start, ruleSet.evolve);
    for (const event of step.events)
      recorder.record(...[ruleSet.upgrade?.event(event, version, recorder.state) ?? event].flat());
    states.push(recorder.state);
    return { ...step, events: recorder.events };
  });
}
