import { Refused } from '../refusal';
import type { Game } from '../rules/rules';
import { settle } from './loop';
import {
  amended,
  causeOf,
  HUMAN,
  isHumanChoice,
  openMatch,
  realDiceSides,
  type Match,
  type Step,
  type AwaitedDice,
} from './record';
import { reseat } from './seats';

/** `free` while nothing has been rolled or revealed since the choice; `past-roll` is allowed too, and logged. */
export type UndoKind = 'none' | 'free' | 'past-roll';

function lastOwnStep(match: Match): number {
  return match.line.findLastIndex(
    (step) => (step.kind === 'edit' && !step.follows) || step.kind === 'fought' || isHumanChoice(step),
  );
}

/** Whether a step told the players something that they cannot unlearn. Typed dice are judged apart. */
function tells(match: Match, step: Step): boolean {
  if (step.kind === 'undo') return true;
  return step.dice !== undefined || step.events.some((event) => match.ruleSet.secrecy?.reveals(event));
}

function waitsOnOwnChoice({ record: { typing } }: Match): boolean {
  return typing?.cause.kind === 'choice' && typing.cause.human;
}

export function undoKind(match: Match): UndoKind {
  if ((match.record.tray && match.record.typing) || waitsOnOwnChoice(match)) return 'free';
  const from = lastOwnStep(match);
  if (from < 0) return 'none';
  const known = match.line.slice(from).some((step) => tells(match, step) || 'typed' in step);
  return known ? 'past-roll' : 'free';
}

function cutBack<G extends Game>(
  match: Match<G>,
  keep: number,
  pastRoll: boolean,
  typing: AwaitedDice<G> | null,
): Match<G> {
  const steps: Step<G>[] = [...match.record.steps, { kind: 'undo', keep, pastRoll }];
  return openMatch(match.ruleSet, { ...match.record, steps, typing, tray: null });
}

/**
 * Empties a row of real dice that is being typed; or else takes back a person's last choice or edit, and all that
 * followed. The dice go back with it, and a side since handed to the computer is his again.
 */
export function undo<G extends Game>(match: Match<G>): Match<G> {
  const { record } = match;
  if (record.tray && record.typing) return amended(match, { tray: null });
  if (waitsOnOwnChoice(match)) return amended(match, { typing: null });
  const kind = undoKind(match);
  if (kind === 'none') throw new Refused('nothing-to-undo', 'There is no choice of yours to take back.');
  const from = lastOwnStep(match);
  const step = match.line[from];
  const seats = step?.kind === 'choice' ? { [step.action.side]: { player: HUMAN } } : {};
  return settle(reseat(cutBack(match, from, kind === 'past-roll', null), seats));
}

/** The step that holds the last typed face, unless a person has chosen since, or real dice have changed hands. */
function lastTypedStep(match: Match): number {
  const index = match.line.findLastIndex((step) => 'typed' in step);
  const step = match.line[index];
  if (
    !step ||
    step.kind === 'undo' ||
    step.inherited ||
    index < lastOwnStep(match) ||
    waitsOnOwnChoice(match)
  )
    return -1;
  return step.realDice?.join() === realDiceSides(match.record).join() ? index : -1;
}

export function canUntype(match: Match): boolean {
  const { tray, typing } = match.record;
  return tray !== null || (typing?.faces.length ?? 0) > 0 || lastTypedStep(match) >= 0;
}

/** Takes back the last typed face. A slip of the finger is no second try, so the log does not remark on it. */
export function untype<G extends Game>(match: Match<G>): Match<G> {
  const { tray, typing } = match.record;
  const last = tray?.slots.at(-1);
  if (tray && last) {
    const slots = tray.slots
      .with(-1, { ...last, faces: last.faces.slice(0, -1) })
      .filter(({ faces }) => faces.length > 0);
    return amended(match, { tray: slots.length > 0 ? { ...tray, slots } : null });
  }
  if (typing && typing.faces.length > 0) {
    return amended(match, { typing: { ...typing, faces: typing.faces.slice(0, -1) } });
  }
  const index = lastTypedStep(match);
  const step = match.line[index];
  if (!step || step.kind === 'undo' || !step.typed)
    throw new Refused('nothing-typed', 'There is no die to take back.');
  const marked = match.line.slice(index).some((later) => later.kind === 'undo');
  return cutBack(match, index, marked, { cause: causeOf(step), faces: step.typed.slice(0, -1) });
}
