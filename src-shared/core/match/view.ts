import type { Fight } from '../dice/own-fights';
import type { HouseRule } from '../dice/roll';
import type { PlanSketch } from '../rules/battle-plan';
import { viewOf } from '../rules/play';
import type { Game, Outcome, Secrecy } from '../rules/rules';
import type { Side, SideId } from '../side';
import { computerToChoose, isOver } from './loop';
import { diceRow } from './real-dice';
import {
  openFights,
  eventsOf,
  HUMAN,
  peopleIn,
  type Match,
  type MatchRecord,
  type Remarks,
  type Seat,
  type TypedRoll,
  type Step,
} from './record';
import { canUntype, undoKind, type UndoKind } from './undo';

export interface SeenStep<G extends Game = Game> {
  kind: Step['kind'];
  events: G['event'][];
  /** Who made it, unless the rules did; or what it is, if it is an edit that follows another step. */
  by?: 'person' | 'umpire' | 'computer' | 'rounding' | 'placing';
  /** The attacks that it left to a person to roll. */
  fights?: Fight[];
  /** The computer's, with the side that it spoke for. */
  remarks?: Omit<Remarks, 'plan'> & {
    side: SideId;
    /** What he says of a change of plan. */
    news?: string;
    /** The plan that he began or changed here. It is shown only once the match is over. */
    sketch?: PlanSketch;
  };
}

/** The umpire's later word on a match that its season or campaign no longer counts as it was played. */
export interface Overruling {
  text: string;
  /** The finishing order that counts, where there is one. */
  places?: { side: Side; place: number | null; remark: string | null }[];
}

/** A match as the screen may know it: one side's view, without the seed or the dice to come. */
export interface MatchView<G extends Game = Game> {
  rules: string;
  houseRules: readonly HouseRule[];
  seats: Readonly<Record<SideId, Seat>>;
  /** Whose secrets it shows. */
  viewer: SideId | null;
  /** It shows every secret, since the match is over or no person has had a side in it. */
  unveiled: boolean;
  start: G['state'];
  line: SeenStep<G>[];
  /** The human side that has to choose now. */
  chooser: SideId | null;
  /** Human sides that have plotted, and may still change their orders. */
  mayRevise: SideId[];
  computerToChoose: boolean;
  /** Real dice to type, the roll that is waiting first. */
  row: TypedRoll[];
  /** Attacks to roll on the real table before play goes on. */
  fights: Fight[];
  undo: UndoKind;
  canUntype: boolean;
  outcome: Outcome | null;
}

/** Whose secrets may be shown to anybody at the screen: the one person's, and with two people nobody's. */
export function soleViewerOf(record: Pick<MatchRecord, 'seats'>): SideId | null {
  const [first = null, second] = peopleIn(record);
  return second === undefined ? first : null;
}

/** The view of the person who has to choose. What is `forAll`, such as a report, has no curtain before it. */
export function viewMatch<G extends Game>(match: Match<G>, { forAll = false } = {}): MatchView<G> {
  const { ruleSet, record, state } = match;
  const humans = Object.keys(record.seats).filter((side) => record.seats[side]?.player === HUMAN);
  const pending = ruleSet.pending(state);
  const computer = computerToChoose(match) !== null;
  const fights = openFights(match);
  const choosing =
    pending.kind === 'choice' && !record.typing && !computer && fights.length === 0 ? pending.sides : [];
  const chooser = choosing.find((side) => humans.includes(side)) ?? null;
  const viewer = (forAll ? null : chooser) ?? soleViewerOf(record);
  const unveiled = pending.kind === 'over' || peopleIn(record).length === 0;
  return {
    rules: record.rules,
    houseRules: record.houseRules,
    seats: record.seats,
    viewer,
    unveiled,
    start: unveiled ? record.start : viewOf(ruleSet, record.start, viewer),
    line: seenLine(match, viewer, unveiled ? undefined : ruleSet.secrecy),
    chooser,
    mayRevise: humans.filter((side) => pending.kind === 'choice' && pending.mayRevise?.includes(side)),
    computerToChoose: computer,
    row: unveiled ? diceRow(match) : seenRow(match, viewer),
    fights,
    undo: undoKind(match),
    canUntype: canUntype(match),
    outcome: isOver(match) ? ruleSet.outcome(state) : null,
  };
}

/** Someone who throws the enemy's dice too is not told which hidden piece they are for. */
function seenRow(match: Match, viewer: SideId | null): TypedRoll[] {
  return diceRow(match).map((slot) => {
    const { roller } = slot.wanted;
    const hidden = roller !== null && match.ruleSet.secrecy?.knowsOf?.(match.state, viewer, roller) === false;
    return hidden ? { ...slot, wanted: { ...slot.wanted, roller: null } } : slot;
  });
}

function originOf(step: Step): Pick<SeenStep, 'by' | 'fights'> {
  if (step.kind === 'undo') return {};
  const fights = step.fights && { fights: step.fights.attacks };
  if (step.kind === 'choice') return { by: step.human ? 'person' : 'computer', ...fights };
  if (step.kind === 'edit') return { by: step.follows ?? 'umpire' };
  return step.kind === 'fought' ? { by: 'person' } : { ...fights };
}

/** Each step as it was last seen, so that an action costs no more late in a match than early. */
const lastSeen = new WeakMap<Step, { how: string; seen: SeenStep; after: unknown }>();

function seenLine<G extends Game>(
  match: Match<G>,
  viewer: SideId | null,
  secrecy: Secrecy<G> | undefined,
): SeenStep<G>[] {
  const { ruleSet, record, line } = match;
  const isDone = isOver(match);
  const how = JSON.stringify([secrecy ? [viewer] : null, isDone]);
  let state = record.start;
  return line.map((step) => {
    const known = lastSeen.get(step);
    if (known?.how === how) {
      state = known.after;
      return known.seen as SeenStep<G>;
    }
    let open = true;
    const events = eventsOf(step).flatMap((event) => {
      if (!secrecy) return [event];
      const shown = secrecy.viewEvent(event, viewer, state);
      state = ruleSet.evolve(state, event);
      open &&= shown === event;
      return shown ? [shown] : [];
    });
    const seen = { kind: step.kind, events, ...originOf(step), ...remarksOn(step, open, isDone) };
    lastSeen.set(step, { how, seen, after: state });
    return seen;
  });
}

function remarksOn(step: Step, open: boolean, isDone: boolean): Pick<SeenStep, 'remarks'> {
  if (step.kind !== 'choice' || !step.remarks) return {};
  // The reason for a hidden choice would give it away.
  const { reason, plan, ...rest } = step.remarks;
  const [news, sketch] = [open && plan?.news, isDone && plan?.sketch];
  return {
    remarks: {
      ...rest,
      ...(open && reason && { reason }),
      ...(news && { news }),
      ...(sketch && { sketch }),
      side: step.action.side,
    },
  };
}
