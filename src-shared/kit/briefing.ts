import type { SideId } from '../core/side';
import { total } from '../core/totals';
import { counted, listed, within } from '../core/words';
import { campOf, opponentOf, type TableState } from './forces';
import { scoreOf, type Score, type SideStatus, type Term, type Verdict } from './victory';

/** "3 points: 2 for the hill and 1 for holding out". */
export function scoresInWords(scores: readonly Score[]): string {
  const [only, second] = scores;
  if (!only) return 'No points';
  const sum = counted(
    total(scores, ({ points }) => points),
    'point',
  );
  return second
    ? `${sum}: ${listed(scores.map((it) => `${it.points} for ${within(it.for)}`))}`
    : `${sum} for ${within(only.for)}`;
}

function marginInWords({ victory }: TableState, [a, b]: readonly [SideStatus, SideStatus]): string {
  const scores = [scoreOf(victory, a, b), scoreOf(victory, b, a)];
  return `, by ${counted(Math.max(...scores), 'point')} to ${Math.min(...scores)}`;
}

/** With the armies' `standings`, a win on objectives has its score. */
export function verdictInWords(
  state: TableState,
  { winner, reason }: Verdict,
  standings?: readonly [SideStatus, SideStatus],
): string {
  if (winner === null) return 'The battle is drawn, with nothing to choose between the armies.';
  const victors = campOf(state, winner).side.name;
  const losers = campOf(state, opponentOf(state, winner)).side.name;
  switch (reason) {
    case 'hero':
      return `${victors} win: ${losers} have lost their leader.`;
    case 'left':
      return `${victors} win: they have broken through.`;
    case 'broken':
      return `${victors} win: ${losers} ${state.withdrawn ? 'withdraw, and give up the fight' : 'break and quit the field'}.`;
    case 'objectives':
      return `Night falls, and ${victors} win on objectives${standings ? marginInWords(state, standings) : ''}.`;
    case 'losses':
    case 'level':
      return `${victors} win a hard day, having lost the smaller share of their army.`;
  }
}

/** What the victory terms mean under one rule set. */
export interface VictoryWording {
  /** What strength is counted in: "stands", "Vigor". */
  measure: string;
  breakAt: number;
  heroes: readonly { id: string; name: string; side: SideId }[];
}

/** One victory term, for a briefing. */
export function briefingOn(
  state: TableState,
  term: Term,
  { measure, breakAt, heroes }: VictoryWording,
): string {
  if (term.kind === 'break')
    return `An army breaks when it has lost ${Math.round(breakAt * 100)}% of its ${measure}.`;
  const atLimit = `after turn ${state.turnLimit}`;
  if (term.kind === 'hold')
    return `${term.name}: ${counted(term.points, 'point')} for holding it ${atLimit}.`;
  const army = campOf(state, term.side).side.name;
  if (term.kind === 'survive')
    return `${army} score ${counted(term.points, 'point')} if unbeaten ${atLimit}.`;
  if (term.kind === 'leave')
    return `${army} win by marching ${Math.round(term.share * 100)}% of their ${measure} off the ${term.edge} edge.`;
  const owner = term.kind === 'kill' ? opponentOf(state, term.side) : term.side;
  const named = heroes.filter(({ id, side }) => side === owner && (term.hero ?? id) === id);
  const who =
    listed(
      named.map(({ name }) => name),
      'or',
    ) || 'the hero';
  return term.kind === 'kill'
    ? `${army} win if ${who} falls.`
    : `${army} lose if ${who} falls, and otherwise score ${counted(term.points, 'point')} ${atLimit}.`;
}
