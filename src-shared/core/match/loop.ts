import { Dice } from '../dice/dice';
import type { HouseRule } from '../dice/roll';
import { DiceWanted, ScriptedSource, type Wanted } from '../dice/scripted';
import { positionOf, samePosition, SeededSource } from '../dice/seeded';
import { resolveOptions } from '../options';
import { Refused, unlessRefused } from '../refusal';
import type { Reason } from '../rules/computer-play';
import { addedRulesIn, optionsIn } from '../rules/house-rules';
import { evolveAll, playerDice, STEP_LIMIT, viewOf, type Notebook, type Player } from '../rules/play';
import type { Decision, Game } from '../rules/rules';
import { checked } from '../schemas';
import type { SideId } from '../side';
import type { Temperament } from '../temperament';
import { listed } from '../words';
import {
  amended,
  eventsOf,
  HUMAN,
  openFights,
  openMatch,
  planIn,
  realDiceSides,
  tablePlayIn,
  turnAndPhase,
  type Cause,
  type Match,
  type MatchRecord,
  type MatchRules,
  type Played,
  type Remarks,
  type Seat,
  type SeatChange,
} from './record';

export interface MatchPlan {
  setup: unknown;
  options?: Readonly<Record<string, unknown>>;
  /** Besides those that the options add. */
  houseRules?: readonly HouseRule[];
  seed: string;
  /** Sides left out are played by `otherwise`. */
  seats?: Readonly<Record<SideId, SeatChange>>;
  otherwise: string;
}

export function startingState<G extends Game>(
  ruleSet: MatchRules<G>,
  { setup, options }: Pick<MatchPlan, 'setup' | 'options'>,
): G['state'] {
  return ruleSet.start(
    checked(ruleSet.schemas.setup, setup, `The ${ruleSet.noun} cannot be set up`),
    resolveOptions(ruleSet.options, options),
  );
}

export function requireSides(known: readonly SideId[], named: readonly string[]): void {
  const stranger = named.find((side) => !known.includes(side));
  if (stranger === undefined) return;
  throw new Refused('unknown-side', `There is no side "${stranger}". The sides are ${listed(known)}.`);
}

export function seated(seat: Seat, change: SeatChange = {}): Seat {
  const {
    player = seat.player,
    realDice = seat.realDice,
    temperament = seat.temperament,
    table = seat.table,
  } = change;
  return { player, realDice, ...(temperament && { temperament }), ...(table && { table }) };
}

/** A new match, before its first step. */
export function beginMatch<G extends Game>(ruleSet: MatchRules<G>, plan: MatchPlan): Match<G> {
  const start = startingState(ruleSet, plan);
  const sides = ruleSet.sides(start).map((side) => side.id);
  requireSides(sides, Object.keys(plan.seats ?? {}));
  const seats = sides.map((side): [SideId, Seat] => [
    side,
    seated({ player: plan.otherwise, realDice: false }, plan.seats?.[side]),
  ]);
  return openMatch(ruleSet, {
    rules: ruleSet.id,
    rulesVersion: ruleSet.version,
    seed: plan.seed,
    houseRules: [...addedRulesIn(optionsIn(start)), ...(plan.houseRules ?? [])],
    start,
    seats: Object.fromEntries(seats),
    steps: [],
    typing: null,
    tray: null,
  });
}

export interface Attempt<G extends Game> {
  match: Match<G>;
  /** The dice that the step still needs, if it could not finish. */
  wanted: Wanted | null;
}

/** Runs one step with the faces typed so far. If they run out, the match is left waiting for more. */
export function attempt<G extends Game>(
  match: Match<G>,
  cause: Cause<G>,
  faces: readonly number[] = [],
): Attempt<G> {
  const { ruleSet, record } = match;
  const seeded = new SeededSource(match.dice);
  const realDice = realDiceSides(record);
  // Real dice take a handful stage by stage. Without them it goes trial by trial, just as in a simulation.
  const source =
    realDice.length > 0
      ? new ScriptedSource(faces, seeded, ({ side }) => realDice.includes(side ?? ''))
      : null;
  const play = tablePlayIn(record);
  const fights = play?.ownFights ? { side: play.side, attacks: [] } : undefined;
  let decision: Decision<G['event']>;
  try {
    decision = resolve(match, cause, new Dice(source ?? seeded, record.houseRules, fights));
  } catch (error) {
    if (!(error instanceof DiceWanted)) throw error;
    const typing = { cause, faces: [...faces] };
    return { match: amended(match, { typing }), wanted: error.wanted };
  }
  if ('refusal' in decision)
    throw new Refused(decision.refusal.code, decision.refusal.message, decision.refusal.rule);

  const step: Played<G> = { ...cause, events: decision.events };
  if (!samePosition(seeded.position, match.dice)) step.dice = seeded.position;
  if (source) step.realDice = realDice;
  if (source?.used) step.typed = faces.slice(0, source.used);
  if (fights?.attacks.length) step.fights = fights;
  const played: Match<G> = {
    ruleSet,
    record: { ...record, steps: [...record.steps, step], typing: null },
    line: [...match.line, step],
    state: evolveAll(ruleSet, match.state, step.events),
    dice: step.dice ?? match.dice,
  };
  if (play && (match.unrounded || cause.kind !== 'edit'))
    played.unrounded = match.unrounded ?? { state: match.state, steps: match.line.length };
  return { match: played, wanted: null };
}

function resolve<G extends Game>(
  { ruleSet, state }: Match<G>,
  cause: Cause<G>,
  dice: Dice,
): Decision<G['event']> {
  switch (cause.kind) {
    case 'choice':
      return ruleSet.decide(state, cause.action, dice);
    case 'step':
      return { events: ruleSet.step(state, dice) };
    case 'edit':
      return ruleSet.edit(state, cause.edit);
    case 'fought':
      return { events: [] };
  }
}

export function isOver(match: Match): boolean {
  return match.ruleSet.pending(match.state).kind === 'over';
}

/** The side that a computer player has to choose for now, if any. */
export function computerToChoose(match: Match): SideId | null {
  const pending = match.ruleSet.pending(match.state);
  if (pending.kind !== 'choice' || match.record.typing || openFights(match).length > 0) return null;
  return pending.sides.find((side) => match.record.seats[side]?.player !== HUMAN) ?? null;
}

/** At a real table, leaves whatever has just moved where a person with a tape could put it. */
function rounded<G extends Game>(from: Match<G>): Match<G> {
  if (!from.unrounded || from.record.typing) return from;
  const { unrounded, ...match } = from;
  const play = tablePlayIn(match.record);
  const events = match.line.slice(unrounded.steps).flatMap(eventsOf);
  const edit = play && match.ruleSet.rounding?.(unrounded.state, events, play);
  return edit ? attempt(match, { kind: 'edit', edit, follows: 'rounding' }).match : match;
}

/** The computer may move a unit in several orders, so its moves are rounded once it has given them all. */
function isComputerMoving(match: Match): boolean {
  const last = match.line.at(-1);
  return last?.kind === 'choice' && !last.human && !last.typed && computerToChoose(match) !== null;
}

/** A phase's fights are left to a person together, for as long as nothing else comes between them. */
function joinsFights(match: Match, next: Match): boolean {
  const [last, step] = [match.line.at(-1), next.line[match.line.length]];
  return (
    last !== undefined &&
    'fights' in last &&
    step !== undefined &&
    'fights' in step &&
    !step.dice &&
    turnAndPhase(match).phase === turnAndPhase(next).phase
  );
}

/** Takes the automatic steps, up to the next choice, the next real dice, fights that a person rolls, or the end. */
export function settle<G extends Game>(from: Match<G>): Match<G> {
  let match = from.unrounded && isComputerMoving(from) ? from : rounded(from);
  while (!match.record.typing && match.ruleSet.pending(match.state).kind === 'step') {
    const next = attempt(withinLimit(match), { kind: 'step' }).match;
    if (openFights(match).length > 0 && !joinsFights(match, next)) break;
    match = rounded(next);
  }
  return match;
}

/** Play goes on from the fights that a person has rolled. He has entered what came of them as the umpire. */
export function finishFights<G extends Game>(match: Match<G>): Match<G> {
  if (openFights(match).length === 0) throw new Refused('no-fights', 'No fight is waiting for its result.');
  return settle(attempt(match, { kind: 'fought' }).match);
}

/** Opens a stored match for play. One that waited for real dice under older rules goes on to what these ask for. */
export function resumeMatch<G extends Game>(ruleSet: MatchRules<G>, stored: MatchRecord<G>): Match<G> {
  const match = openMatch(ruleSet, stored);
  return stored.typing && !match.record.typing ? settle(match) : match;
}

/** A person's choice alone. */
function chosen<G extends Game>(match: Match<G>, order: unknown): Match<G> {
  const { ruleSet, record } = match;
  const action = checked(ruleSet.schemas.action, order, 'That is not an order in this game');
  const pending = ruleSet.pending(match.state);
  if (pending.kind === 'over') throw new Refused('over', `The ${ruleSet.noun} is over.`);
  if (record.typing) throw new Refused('dice-first', 'The dice have to be typed in first.');
  if (openFights(match).length > 0) throw new Refused('fights-first', 'Enter what came of the fights first.');
  if (pending.kind !== 'choice' || ![...pending.sides, ...(pending.mayRevise ?? [])].includes(action.side)) {
    throw new Refused('not-your-choice', 'That side has nothing to choose now.');
  }
  if (record.seats[action.side]?.player !== HUMAN) {
    throw new Refused('computer-side', 'The computer is playing that side. Take it over first.');
  }
  return attempt(match, { kind: 'choice', action, human: true }).match;
}

/** A person's choice, and the automatic steps that follow it. Throws `Refused` if it is not allowed. */
export function act<G extends Game>(match: Match<G>, order: unknown): Match<G> {
  return settle(chosen(match, order));
}

/** The same with an edit between the two, for figures that he has put further than the order takes them. */
export function actAndPlace<G extends Game>(match: Match<G>, order: unknown, placing: unknown): Match<G> {
  const edit = checked(match.ruleSet.schemas.edit, placing, 'The umpire cannot do that');
  const acted = chosen(match, order);
  if (acted.record.typing || isOver(acted)) return settle(acted);
  return settle(attempt(acted, { kind: 'edit', edit, follows: 'placing' }).match);
}

/** The umpire's change. A step that was waiting for real dice starts again after it. */
export function umpire<G extends Game>(match: Match<G>, change: unknown): Match<G> {
  const edit = checked(match.ruleSet.schemas.edit, change, 'The umpire cannot do that');
  return settle(attempt(amended(match, { tray: null }), { kind: 'edit', edit }).match);
}

function remarked(reason: Reason | undefined, { plan, faults }: Notebook): { remarks?: Remarks } {
  const said = reason && !reason.routine && { reason: { text: reason.text, pieces: reason.pieces ?? [] } };
  return said || plan || faults
    ? { remarks: { ...said, ...(faults && { faults }), ...(plan && { plan }) } }
    : {};
}

/** At a real table an attack is made from where the figures stand, so earlier moves are rounded first, if it can then be made. */
function computerStep<G extends Game>(match: Match<G>, cause: Cause<G>): Match<G> {
  const played = attempt(match, cause).match;
  const step = played.line[match.line.length];
  if (!match.unrounded || (step && !('dice' in step) && !('fights' in step))) return played;
  const ready = rounded(match);
  if (ready.line.length === match.line.length) return played;
  return unlessRefused(() => attempt(ready, cause).match) ?? played;
}

/** Lets the computer choose until a person must, or until `enough` says so. */
export function playComputers<G extends Game>(
  from: Match<G>,
  playerAt: (level: string, temperament?: Temperament) => Player,
  enough: (match: Match<G>) => boolean = () => false,
): Match<G> {
  const { ruleSet, record } = from;
  const origin = positionOf(record.seed);
  let match = settle(from);
  for (let side = computerToChoose(match); side !== null; side = computerToChoose(match)) {
    const player = playerAt(record.seats[side]?.player ?? '', record.seats[side]?.temperament);
    const dice = playerDice(origin, match.line.length, record.houseRules);
    const view = viewOf(ruleSet, match.state, side);
    const held = planIn(match.line, side);
    const notebook: Notebook = { plan: held };
    const action = player(ruleSet, view, side, dice, notebook);
    // A player at random has no reasons.
    const reason =
      record.seats[side]?.player === 'random'
        ? undefined
        : ruleSet.tactics?.explain(view, action, notebook.plan);
    match = settle(
      computerStep(withinLimit(match), {
        kind: 'choice',
        action,
        human: false,
        ...remarked(reason, notebook.plan === held ? { ...notebook, plan: undefined } : notebook),
      }),
    );
    if (enough(match)) break;
  }
  return rounded(match);
}

function withinLimit<G extends Game>(match: Match<G>): Match<G> {
  if (match.line.length < STEP_LIMIT) return match;
  throw new Error(`The ${match.ruleSet.noun} did not end in ${STEP_LIMIT} steps`);
}
