import { positionOf } from '../dice/seeded';
import { attempt } from './loop';
import { causeOf, eventsOf, type Match, type Played, type Seat } from './record';

/**
 * Runs each step again from the dice position before it, and returns the first whose events differ from those stored.
 * Steps with typed dice, and those that a fork inherited, are taken on trust, as their dice came from elsewhere.
 */
export function firstDifference(match: Match): number | null {
  const { ruleSet, record, line } = match;
  const seats = Object.entries(record.seats).map(([side, seat]): [string, Seat] => [
    side,
    { ...seat, realDice: false },
  ]);
  const bare = { ...record, seats: Object.fromEntries(seats), steps: [], typing: null };
  let state = record.start;
  let dice = positionOf(record.seed);

  const repeats = (step: Played): boolean => {
    try {
      const again = attempt({ ruleSet, record: bare, line: [], state, dice }, causeOf(step)).match.line;
      return JSON.stringify(again.flatMap(eventsOf)) === JSON.stringify(step.events);
    } catch {
      return false;
    }
  };

  for (const [index, step] of line.entries()) {
    if (step.kind === 'undo') continue;
    if (!step.typed && !step.inherited && !repeats(step)) return index;
    for (const event of step.events) state = ruleSet.evolve(state, event);
    dice = step.dice ?? dice;
  }
  return null;
}
