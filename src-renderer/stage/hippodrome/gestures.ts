import { easeInOut, within } from '../clock';
import type { RacerOffset } from './racer-sprite';
import type { RaceEffect, TrackSquare } from './types';

/** How far into a move a blow lands. */
export const IMPACT = 0.35;

/** Rises from 0 to 1 and falls back, as `t` goes from `start` to `end`. */
function swell(t: number, start = 0, end = 1): number {
  return Math.sin(Math.PI * within(t, start, end));
}

function wobble(t: number, swings: number): number {
  return Math.sin(t * swings * Math.PI) * (1 - t);
}

type Part = Partial<RacerOffset>;

function blow(
  raceEffect: Extract<RaceEffect, { target: string }>,
  id: string,
  t: number,
  toward: TrackSquare,
): Part {
  const reach = raceEffect.kind === 'bash' ? 1 : 0.35;
  if (id === raceEffect.racer) {
    const lunge = reach * (t < IMPACT ? (t / IMPACT) ** 2 : 1 - easeInOut(within(t, IMPACT, 1)));
    return {
      row: 0.16 * toward.row * lunge,
      lane: 0.42 * toward.lane * lunge,
      turn: 0.16 * toward.lane * lunge,
    };
  }
  if (id !== raceEffect.target) return {};
  if (!raceEffect.landed) return { lane: 0.14 * toward.lane * swell(t, 0.1, 0.8) };
  const after = within(t, IMPACT, 1);
  return {
    row: 0.1 * toward.row * swell(after),
    lane: 0.3 * toward.lane * swell(after),
    turn: 0.34 * wobble(after, 3),
  };
}

function gesture(
  raceEffect: RaceEffect,
  id: string,
  t: number,
  places: ReadonlyMap<string, TrackSquare>,
): Part {
  if ('target' in raceEffect) {
    const [from, to] = [places.get(raceEffect.racer), places.get(raceEffect.target)];
    if (!from || !to) return {};
    return blow(raceEffect, id, t, {
      row: Math.sign(to.row - from.row),
      lane: Math.sign(to.lane - from.lane),
    });
  }
  if (raceEffect.kind === 'leg') return { row: 0.05 * swell(t) };
  if (!('racer' in raceEffect) || raceEffect.racer !== id) return {};
  switch (raceEffect.kind) {
    case 'surge':
      return { row: 0.14 * swell(t, 0.3, 1) };
    case 'swerve':
      return { lane: 0.36 * wobble(t, 3), turn: 0.4 * wobble(t, 4) };
    case 'stumble':
      return { row: -0.12 * swell(t), turn: 0.2 * wobble(t, 6) };
    case 'blocked':
      return {
        row: 0.17 * swell(t, 0, 0.55) - 0.06 * swell(t, 0.55, 1),
        turn: 0.08 * wobble(within(t, 0.3, 1), 4),
      };
    case 'wreck':
      return { turn: 0.5 * wobble(t, 7) };
    default:
      return {};
  }
}

/** How a racer leans and lurches at `t` through a move, given where all began it. Every pose starts and ends at rest. */
export function poseOf(
  id: string,
  raceEffects: readonly RaceEffect[],
  t: number,
  places: ReadonlyMap<string, TrackSquare>,
): RacerOffset {
  const parts = raceEffects.map((raceEffect) => gesture(raceEffect, id, t, places));
  const sum = (key: keyof RacerOffset): number => parts.reduce((total, part) => total + (part[key] ?? 0), 0);
  return { row: sum('row'), lane: sum('lane'), turn: sum('turn') };
}
