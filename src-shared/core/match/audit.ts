import { positionOf } from '../dice/seeded';
import { isSameJson } from '../same-json';
import { attempt } from './loop';
import { causeOf, eventsOf, HUMAN, type Match, type Played, type Seat } from './record';

/** Runs each step again with its own dice, and returns the first whose events differ from those stored. */
export function firstDifference(match: Match): number | null {
  const { ruleSet, record, line } = match;
  let state = record.start;
  let dice = positionOf(record.seed);

  const repeats = (step: Played): boolean => {
    const seats = (step.realDice ?? []).map((side): [string, Seat] => [
      side,
      { player: HUMAN, realDice: true },
    ]);
    if (step.fights) {
      const { side } = step.fights;
      const realDice = step.realDice?.includes(side) ?? false;
      seats.push([
        side,
        { player: HUMAN, realDice, table: { lengths: 'inches', edge: null, ownFights: true } },
      ]);
    }
    const before = {
      ruleSet,
      record: { ...record, seats: Object.fromEntries(seats), steps: [] },
      line: [],
      state,
      dice,
    };
    try {
      const again = attempt(before, causeOf(step), step.typed).match.line;
      return isSameJson(again.flatMap(eventsOf), step.events);
    } catch {
      return false;
    }
  };

  for (const [index, step] of line.entries()) {
    if (step.kind === 'undo') continue;
    if (!step.inherited && !repeats(step)) return index;
    for (const event of step.events) state = ruleSet.evolve(state, event);
    dice = step.dice ?? dice;
  }
  return null;
}
