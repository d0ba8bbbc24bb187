import type { Wanted } from '../dice/scripted';
import { viewOf } from '../play';
import { Refused } from '../refusal';
import type { Game } from '../rule-set';
import { attempt, settle } from './loop';
import type { Match } from './record';

/** Feeds in faces from real dice. They run on from step to step; any left when a choice comes are dropped. */
export function typeDice<G extends Game>(from: Match<G>, faces: readonly number[]): Match<G> {
  if (!from.record.typing) throw new Refused('no-dice-wanted', 'No roll is waiting for dice.');
  let match = from;
  let spare = [...faces];
  while (match.record.typing && spare.length > 0) {
    const { cause, faces: before } = match.record.typing;
    const tried = attempt(match, cause, [...before, ...spare]);
    match = settle(tried.match);
    spare = tried.spare;
  }
  return match;
}

const MOST_ROLLS_AHEAD = 24;

/**
 * The roll that is waiting, then those that the phase will ask for after it if all goes well, so that
 * a whole phase can be rolled at once and typed as one row.
 */
export function diceWanted(from: Match): Wanted[] {
  const phaseOf = ({ ruleSet, state }: Match): string => {
    const { turn, phase } = ruleSet.prompt(viewOf(ruleSet, state, null), null);
    return `${turn}/${phase}`;
  };
  const wanted: Wanted[] = [];
  // The look ahead must not betray the match's own dice, so it runs on others.
  let match = from;
  while (match.record.typing && wanted.length < MOST_ROLLS_AHEAD && phaseOf(match) === phaseOf(from)) {
    const next = attempt(match, match.record.typing.cause, match.record.typing.faces).wanted;
    if (!next) break;
    wanted.push(next);
    // Different high faces, so that a roll-off does not seem to tie for ever.
    const face = Math.max(1, next.sides - (wanted.length % 3));
    match = typeDice({ ...match, dice: [1, 2, 3, 4] }, Array<number>(next.count).fill(face));
  }
  return wanted;
}
