import { memoized } from '@shared/core/memoized';
import type { SideId } from '@shared/core/side';
import { total } from '@shared/core/totals';
import { findUnit, unitOf } from '@shared/kit/forces';
import { linkedTo } from '@shared/kit/melee';
import { tableRulesOf } from '@shared/kit/rule-sets/table-rule-set';
import type { TableGame } from '@shared/kit/tabletop';
import { pieceAmong, type Piece } from '@shared/scene/table/piece';
import { nearestPoint, radiusOf } from '@shared/space/block';
import { bearing, between, distance, towards, type Point } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';
import type { Frame } from '../match/play-surface';
import { phaseOf, piecesIn, stagingOf, type EventAnimator } from './staging';

/** A piece that ends within this many inches of where it began has only turned or squared up. */
const LEAST_MOVE = 0.75;

interface Move {
  piece: string;
  side: SideId;
  points: Point[];
}

/** What one step leaves a trace of. `losses` are those of the pieces that fought, by their ids. */
interface Traces {
  moves: Move[];
  clashes: [Piece, Piece][];
  losses: Map<string, number>;
}

function tracesIn<G extends TableGame>(animator: EventAnimator<G>, frame: Frame<G>): Traces {
  const traces: Traces = { moves: [], clashes: [], losses: new Map() };
  const tabletop = tableRulesOf<G>(animator.rules)?.tabletop;
  const scenes = stagingOf(animator, frame);
  if (!tabletop || scenes.length === 0) return traces;
  const lostBy = (id: string): number =>
    tabletop.strength(frame.before, id).left - tabletop.strength(frame.after, id).left;
  let before: readonly Piece[] = piecesIn(animator, frame.before);
  for (const { routes, effects, pieces, state } of scenes) {
    for (const [piece, route] of Object.entries(routes)) {
      const from = before.find(({ id }) => id === piece);
      if (from) traces.moves.push({ piece, side: unitOf(state, piece).side, points: [from, ...route] });
    }
    for (const effect of effects) {
      const [from, to] =
        effect.kind === 'clash' ? [pieceAmong(before, effect.from), pieceAmong(before, effect.to)] : [];
      if (!from || !to) continue;
      traces.clashes.push([from, to]);
      for (const { id, attached } of [from, to])
        traces.losses.set(
          id,
          total(
            [id, ...attached].filter((it) => findUnit(frame.before, it)),
            lostBy,
          ),
        );
    }
    before = pieces;
  }
  return traces;
}

function trailsOf(moves: readonly Move[]): TableMark[] {
  return [...Map.groupBy(moves, ({ piece }) => piece)].flatMap(([piece, own]): TableMark[] => {
    const points = own.flatMap((move) => move.points);
    const [from, to] = [points[0], points.at(-1)];
    return from && to && distance(from, to) >= LEAST_MOVE ? [{ kind: 'trail', piece, points }] : [];
  });
}

/** On the line where two pieces met, then beyond its ends, and then where either stood, in case it has gone. */
function placesBy([one, other]: [Piece, Piece]): Point[] {
  const seam = between(nearestPoint(one, other), nearestPoint(other, one), 0.5);
  const reach = Math.min(radiusOf(one), radiusOf(other));
  const along = bearing(one, other) + 90;
  return [
    seam,
    ...[0.5, 1.2, 2].flatMap((gap) => [1, -1].map((way) => towards(seam, along, way * (reach + gap)))),
    one,
    other,
  ];
}

function scoresOf(state: TableGame['state'], round: readonly Traces[]): TableMark[] {
  const clashes = round.flatMap((traces) => traces.clashes);
  const scored = new Set<string>();
  return clashes.flatMap((clash): TableMark[] => {
    if (scored.has(clash[0].id)) return [];
    const melee = linkedTo(unitOf(state, clash[0].id), (unit) =>
      clashes
        .filter((pair) => pair.some(({ id }) => id === unit.id))
        .flatMap((pair) => pair.map(({ id }) => unitOf(state, id))),
    );
    for (const { id } of melee) scored.add(id);
    const losses = state.camps.map(({ side }) => ({
      colour: side.colour,
      lost: total(
        melee.filter((unit) => unit.side === side.id),
        ({ id }) => total(round, (traces) => traces.losses.get(id) ?? 0),
      ),
    }));
    return [
      {
        kind: 'score',
        places: clashes.filter(([one]) => melee.some(({ id }) => id === one.id)).flatMap(placesBy),
        losses,
      },
    ];
  });
}

/**
 * Makes the marks that tell what has just happened, from the frames seen so far: an arrow for each of the last moves of
 * `viewer`'s enemy, and the losses in each melee of the last round of fighting. Neither outlasts the following turn.
 */
export function recentEventMarks<G extends TableGame>(
  animator: EventAnimator<G>,
): (frames: readonly Frame<G>[], viewer: SideId | null) => TableMark[] {
  const tracesOf = memoized((frame: Frame<G>) => tracesIn(animator, frame));
  return (frames, viewer) => {
    const state = frames.at(-1)?.after;
    if (!state) return [];
    const recent = frames.filter(({ before }) => before.turn >= Math.max(1, state.turn - 1));
    const enemyMoves = (frame: Frame<G>): Move[] =>
      tracesOf(frame).moves.filter(({ side }) => side !== viewer);
    const lastMoving = recent.findLast((frame) => enemyMoves(frame).length > 0)?.before.turn;
    const lastChoice = recent.findLastIndex(({ before }) => {
      const pending = animator.rules.pending(before);
      return pending.kind === 'choice' && pending.sides.some((side) => side === viewer);
    });
    // The enemy may have ended one turn and begun the next since the viewer last chose.
    const moving = recent.filter(
      ({ before }, index) => before.turn === lastMoving || (lastChoice >= 0 && index > lastChoice),
    );
    const fighting = recent.filter((frame) => tracesOf(frame).clashes.length > 0);
    const rounds = [...Map.groupBy(fighting, ({ before }) => phaseOf(animator, before)).values()];
    return [...trailsOf(moving.flatMap(enemyMoves)), ...scoresOf(state, (rounds.at(-1) ?? []).map(tracesOf))];
  };
}
