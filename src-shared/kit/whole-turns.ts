import type { Roll } from '../core/dice/roll';
import type { LogLine, Prompt } from '../core/rules/narration';
import type { SideId } from '../core/side';
import { reinforcements, type DeploymentRules, type Placement } from './deployment';
import { campOf, opponentOf, unitOf, type TableState } from './forces';
import { verdictOf, type SideStatus, type Verdict } from './victory';

/** A battle in which the sides take whole turns, one after the other. */
export interface Alternating extends TableState {
  /** The side that has the first half of every turn, and the one whose half it is. */
  first: SideId | null;
  playing: SideId | null;
}

/** What follows a side's half of a turn. An army can break after either half, but the turn limit waits for both. */
export function afterHalf(
  state: Alternating,
  side: SideId,
  standings: readonly [SideStatus, SideStatus],
): { verdict: Verdict } | { turn: number; side: SideId } {
  const second = side !== state.first;
  const verdict = verdictOf(state.victory, standings, second && state.turn >= state.turnLimit);
  return verdict ? { verdict } : { turn: state.turn + Number(second), side: opponentOf(state, side) };
}

/** A side's reinforcements come on as its own half begins. */
export function arrivalsOf<S extends Alternating>(
  drill: DeploymentRules<S>,
  state: S,
  side: SideId,
): ({ type: 'unitArrived' } & Placement)[] {
  return reinforcements(drill, state)
    .filter(({ unit }) => unitOf(state, unit).side === side)
    .map((placement) => ({ type: 'unitArrived', ...placement }));
}

/** "Turn 3" as "Turn 3, French". */
export function withPlaying(view: Alternating, line: Prompt): Prompt {
  return view.playing === null || view.verdict
    ? line
    : { ...line, turn: `${line.turn}, ${campOf(view, view.playing).side.name}` };
}

/** The log's lines for the roll-off, and for the start of each half of a turn. */
export function narrateTurns(
  event:
    | { type: 'rolledOff'; rolls: Roll[]; winner: SideId | null }
    | { type: 'turnBegan'; turn: number; side: SideId },
  before: Alternating,
): LogLine {
  const army = (side: SideId): string => campOf(before, side).side.name;
  if (event.type === 'turnBegan') return { text: `Turn ${event.turn}, ${army(event.side)}`, heading: true };
  const { rolls, winner } = event;
  return winner === null
    ? { text: 'The roll is tied: again.', rolls, rule: 'turn' }
    : { text: `${army(winner)} have the first turn.`, side: winner, rolls, rule: 'turn' };
}
