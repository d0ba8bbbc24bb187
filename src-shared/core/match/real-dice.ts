import type { Wanted } from '../dice/scripted';
import { Refused } from '../refusal';
import type { Game } from '../rules/rules';
import { attempt, settle } from './loop';
import { amended, turnAndPhase, type Match, type TypedRoll } from './record';

const MOST_ROLLS_AHEAD = 24;

function give<G extends Game>(match: Match<G>, faces: readonly number[]): Match<G> {
  const { typing } = match.record;
  return typing ? settle(attempt(match, typing.cause, [...typing.faces, ...faces]).match) : match;
}

/** The roll that is waiting, then those that the phase will ask for after it if all goes well. */
function rollsAhead(from: Match): Wanted[] {
  const rolls: Wanted[] = [];
  const phase = turnAndPhase(from).phase;
  // Where there are secrets, the rolls to come could give them away.
  const most = from.ruleSet.secrecy ? 1 : MOST_ROLLS_AHEAD;
  let match = from;
  while (match.record.typing && rolls.length < most && turnAndPhase(match).phase === phase) {
    const { wanted } = attempt(match, match.record.typing.cause, match.record.typing.faces);
    if (!wanted || (wanted.laterStage && rolls.length > 0)) break;
    rolls.push(wanted);
    // Different high faces, so that a roll-off does not seem to tie for ever.
    const face = Math.max(1, wanted.sides - (rolls.length % 3));
    // The look ahead must not betray the match's own dice, so it runs on others.
    match = give({ ...match, dice: [1, 2, 3, 4] }, Array<number>(wanted.count).fill(face));
  }
  return rolls;
}

/** Typing a die changes only the tray, so with sixty in a row the look ahead is kept from one to the next. */
const lookedAhead = new WeakMap<object, { state: unknown; seats: object; rolls: Wanted[] }>();

function rollsAheadOf(match: Match): Wanted[] {
  const { state, record } = match;
  if (!record.typing) return [];
  const known = lookedAhead.get(record.typing);
  if (known && known.state === state && known.seats === record.seats) return known.rolls;
  const rolls = rollsAhead(match);
  lookedAhead.set(record.typing, { state, seats: record.seats, rolls });
  return rolls;
}

function sameRoll(a: Wanted, b: Wanted): boolean {
  return (['name', 'side', 'roller', 'target', 'secondTry', 'count', 'sides'] as const).every(
    (key) => a[key] === b[key],
  );
}

function heldBy(match: Match): readonly TypedRoll[] {
  const { tray } = match.record;
  return tray?.phase === turnAndPhase(match).phase ? tray.slots : [];
}

function holding<G extends Game>(match: Match<G>, slots: readonly TypedRoll[]): Match<G> {
  return amended(match, { tray: slots.length > 0 ? { phase: turnAndPhase(match).phase, slots } : null });
}

/** A phase's real dice as one row, so that they can be rolled together, with the faces typed so far. */
export function diceRow(match: Match): TypedRoll[] {
  const held = [...heldBy(match)];
  return rollsAheadOf(match).map((wanted) => {
    const index = held.findIndex((slot) => sameRoll(slot.wanted, wanted));
    return (index < 0 ? undefined : held.splice(index, 1)[0]) ?? { wanted, faces: [] };
  });
}

function isFull({ wanted, faces }: TypedRoll): boolean {
  return faces.length === wanted.count;
}

/**
 * Plays a full row. If a mishap or a choice comes between two of its rolls, the later ones stay in the tray
 * until they are asked for, or the phase ends.
 */
export function playRow<G extends Game>(from: Match<G>): Match<G> {
  let match = holding(from, heldBy(from));
  while (match.record.tray) {
    const row = diceRow(match);
    const [first] = row;
    if (!first || !row.every(isFull)) break;
    const played = give(
      holding(
        match,
        heldBy(match).filter((slot) => slot !== first),
      ),
      first.faces,
    );
    match = holding(played, heldBy(played));
  }
  return match;
}

/** Puts faces from real dice into the row, and plays it once it is full. Any left when a choice comes are dropped. */
export function typeDice<G extends Game>(from: Match<G>, faces: readonly number[]): Match<G> {
  if (!from.record.typing) throw new Refused('no-dice-wanted', 'No roll is waiting for dice.');
  const spare = [...faces];
  let match = from;
  while (spare.length > 0) {
    const slot = diceRow(match).find((open) => !isFull(open));
    if (!slot) break;
    const { wanted } = slot;
    const given = spare.splice(0, wanted.count - slot.faces.length);
    const wrong = given.find((face) => !Number.isInteger(face) || face < 1 || face > wanted.sides);
    if (wrong !== undefined) throw new Refused('no-such-face', `A d${wanted.sides} cannot show ${wrong}.`);
    const others = heldBy(match).filter((held) => held !== slot);
    match = playRow(holding(match, [...others, { wanted, faces: [...slot.faces, ...given] }]));
  }
  return match;
}

/** The face that some typed digits stand for, or null while another could follow. A d10's "0" is 10, and a d100's "00" is 100. */
export function faceTyped(digits: string, sides: number, isEnded: boolean): number | null {
  const face = Number(digits);
  if (!isEnded && digits.length < String(sides - 1).length && 10 * face <= sides) return null;
  return face === 0 && sides === 10 ** digits.length ? sides : face;
}
