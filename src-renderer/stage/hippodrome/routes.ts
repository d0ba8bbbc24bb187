import { easeInOut, lerp, within } from '../clock';
import type { TrackSquare } from './types';

/** A racer's way from one square to another. */
export type RacerPath = (t: number) => TrackSquare;

export interface Journey {
  from: TrackSquare;
  to: TrackSquare;
}

/** When a field that leaves the gates has strung itself out, and when it has found its lanes. */
export const BREAK = { strungOut: 0.32, crossed: 0.74 };

/** The rows that a strung-out field may take and stay in view. */
const FILE_ROWS = 5.8;
/** It hangs back by this much, or the leader's horses would be out of sight. */
const HANG_BACK = 0.25;

function same(one: TrackSquare, other: TrackSquare): boolean {
  return one.row === other.row && one.lane === other.lane;
}

/** Straight there, but two that change places in a lane go round each other. */
export function direct({ from, to }: Journey, all: readonly Journey[]): RacerPath {
  const trading = from.lane === to.lane && all.some((other) => same(other.from, to) && same(other.to, from));
  const berth = trading ? 0.45 * Math.sign(to.row - from.row) : 0;
  return (t) => ({
    row: lerp(from.row, to.row, easeInOut(t)),
    lane: lerp(from.lane, to.lane, easeInOut(t)) + (t < 1 ? berth * Math.sin(Math.PI * t) : 0),
  });
}

/** Out of the gates: each draws clear of the others, crosses to its lane in the gap so made, and closes up. */
export function breakaway({ from, to }: Journey, all: readonly Journey[]): RacerPath {
  const rows = all.map((other) => other.to.row);
  const ahead = all.filter((other) => (other.to.row - to.row || to.lane - other.to.lane) > 0).length;
  const gap = Math.min(1, FILE_ROWS / Math.max(1, all.length - 1));
  const station =
    (Math.min(...rows) + Math.max(...rows)) / 2 + ((all.length - 1) / 2 - ahead) * gap - HANG_BACK;
  return (t) => ({
    row:
      t < BREAK.crossed
        ? lerp(from.row, station, easeInOut(within(t, 0, BREAK.strungOut)))
        : lerp(station, to.row, easeInOut(within(t, BREAK.crossed, 1))),
    lane: lerp(from.lane, to.lane, easeInOut(within(t, BREAK.strungOut, BREAK.crossed))),
  });
}
