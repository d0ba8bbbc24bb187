import type { TablePlay } from '../../core/rules/real-table';
import type { Rules } from '../../core/rules/rules';
import { gapBetween, type Block } from '../../space/block';
import { contactOf, edgeOf, type Arc } from '../../space/contact';
import { distance, seenFrom, type Pose } from '../../space/pose';
import { enemiesOf, findUnit, isFighting, unitOf, type TableState, type TableUnit } from '../forces';
import type { TableGame, Tabletop } from '../tabletop';

/** What play at a real table needs of a game. */
export type RealTableRules<G extends TableGame = TableGame> = Pick<
  Rules<G>,
  'edit' | 'evolve' | 'secrecy'
> & {
  tabletop: Tabletop<G['state']>;
};

/** A unit that a person has to move on his table. */
export interface FigureMove {
  /** As it ends. */
  unit: TableUnit;
  /** Null if it was not on his table, and has to be put down. */
  from: Pose | null;
  isForced: boolean;
  /** The enemy that its front ends against, who by then is in his place. `offset` is along that edge, from its middle. */
  meets?: { enemy: TableUnit; arc: Arc; offset: number };
}

const ORDERED = ['unitMoved', 'unitRuled', 'unitsDeployed'];
const FORCED = ['unitDriven'];

/** Near enough for any game to count it as contact. */
export function areTouching(a: Block, b: Block): boolean {
  return gapBetween(a, b) <= 0.1;
}

function isDeploying(state: TableState): boolean {
  return 'phase' in state && state.phase === 'deployment';
}

function meetingOf(state: TableState, unit: TableUnit, waiting: readonly FigureMove[]): FigureMove['meets'] {
  for (const enemy of enemiesOf(state, unit.side)) {
    const contact = waiting.every((move) => move.unit !== enemy) && contactOf(unit, enemy);
    if (contact) return { enemy, arc: contact.arc, offset: seenFrom(edgeOf(enemy, contact.arc), unit).right };
  }
  return undefined;
}

/** Whoever is met is moved before the one who meets him. */
function inOrder(state: TableState, moves: readonly FigureMove[]): FigureMove[] {
  const waiting = [...moves];
  const ordered: FigureMove[] = [];
  const follows = ({ unit }: FigureMove): boolean =>
    waiting.some((other) => other.unit.side !== unit.side && contactOf(unit, other.unit));
  while (waiting.length > 0) {
    const next = waiting.findIndex((move) => !follows(move) || meetingOf(state, move.unit, waiting));
    for (const move of waiting.splice(Math.max(0, next), 1)) {
      const meets = meetingOf(state, move.unit, waiting);
      ordered.push({ ...move, ...(meets && { meets }) });
    }
  }
  return ordered;
}

/** Every unit that a view shows on the table, to be put down afresh. */
export function placingsOf(state: TableState, view: TableState = state): FigureMove[] {
  return inOrder(
    state,
    view.units.filter(isFighting).map(({ id }) => ({ unit: unitOf(state, id), from: null, isForced: false })),
  );
}

/**
 * What some events moved, apart from the moves that people made themselves. The events are those of the whole match or of
 * a side's view, as `before` is.
 */
export function movesIn<G extends TableGame>(
  rules: RealTableRules<G>,
  before: G['state'],
  events: readonly G['event'][],
  { side, people }: TablePlay,
): { after: G['state']; moves: FigureMove[] } {
  const { moveEvents: { ordered = [], forced = [] } = {}, allRound } = rules.tabletop;
  const hasMoved = (a: Pose, b: Pose): boolean => distance(a, b) > 0 || (!allRound && a.facing !== b.facing);
  const starts = new Map<string, Pose>(before.units.filter(isFighting).map((unit) => [unit.id, unit]));
  const [moved, driven] = [new Set<string>(), new Set<string>()];
  let after = before;
  for (const event of events) {
    const was = after;
    after = rules.evolve(was, event);
    // Rounding is the umpire's work too, and is told from his by the unit's having been made to move.
    const isOrdered = (unit: TableUnit): boolean =>
      [...ORDERED, ...ordered].includes(event.type) && people.includes(unit.side) && !moved.has(unit.id);
    for (const unit of was.units === after.units ? [] : after.units.filter(isFighting)) {
      const old = findUnit(was, unit.id);
      if (old && isFighting(old) && !hasMoved(old, unit)) continue;
      if (isOrdered(unit)) starts.set(unit.id, unit);
      else moved.add(unit.id);
      if ([...FORCED, ...forced].includes(event.type)) driven.add(unit.id);
    }
  }
  const known = rules.secrecy?.view(before, side) ?? before;
  const knownAfter = rules.secrecy?.view(after, side) ?? after;
  const isHiddenIn = (view: TableState, id: string): boolean => findUnit(view, id)?.status === 'hidden';
  const hasDeployed = ({ side: own }: TableUnit): boolean =>
    events.some((event) => event.type === 'sideFinished' && 'side' in event && event.side === own);

  const order = [...moved];
  const moves = after.units.filter(isFighting).flatMap((unit): FigureMove[] => {
    const start = starts.get(unit.id);
    const placed = [{ unit, from: null, isForced: false }];
    // Nobody has figures to move for him, and he keeps the very spot that he chose.
    if (isHiddenIn(knownAfter, unit.id)) return [];
    if (isDeploying(before) && !people.includes(unit.side)) return hasDeployed(unit) ? placed : [];
    if (!start || isHiddenIn(known, unit.id)) return placed;
    if (!hasMoved(start, unit)) return [];
    if (after.turn === 0) return placed;
    return [{ unit, from: start, isForced: driven.has(unit.id) }];
  });
  moves.sort((a, b) => order.indexOf(a.unit.id) - order.indexOf(b.unit.id));
  return { after, moves: inOrder(after, moves) };
}
