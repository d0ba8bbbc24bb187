import type { Point } from '../../space/pose';
import { moveArrow } from '../arrow';
import { box, group, rect, type Picture, type Shape } from '../shapes';
import { ART, trackStrip, wreckAtRest } from './art';
import { circusPlan, type PlanOfCircus } from './plan';
import { nameTag, type Tag } from './tags';
import { SHADOW, SPINA, VEHICLE } from './theme';

interface Square {
  row: number;
  lane: number;
}

interface Racer extends Tag, Square {
  wrecked: boolean;
  /** Where it was in the picture before. */
  from: Square | null;
}

export interface Still extends PlanOfCircus {
  lanes: number;
  lapsRun: number;
  racers: readonly Racer[];
}

const [ROW, LANE] = [215, 92];
const FEWEST_ROWS = 5;
const CROWD = 74;

/** The pack from above, running to the right under the spina, with an arrow for each change of place. */
export function raceStill({ lanes, lapsRun, racers, ...plan }: Still, leastWidth: number = 0): Picture {
  const { theme, going } = plan;
  const art = ART[theme];
  const rows = racers.flatMap(({ row, from }) => [row, from?.row ?? row]);
  const [last, first] = [Math.min(...rows), Math.max(...rows)];
  const width = Math.max(FEWEST_ROWS, first - last + 1.4, (lanes * LANE * 1.7) / ROW, leastWidth / ROW) * ROW;
  const depth = SPINA.width + lanes * LANE + 30;
  const placeOf = ({ row, lane }: Square): Point => ({
    x: width / 2 + (row - (first + last) / 2) * ROW,
    y: SPINA.width + 8 + (lane - 0.5) * LANE,
  });

  const arrowOf = ({ from, colour, ...square }: Racer): Shape[] => {
    if (!from || (from.row === square.row && from.lane === square.lane)) return [];
    const [start, end] = [placeOf(from), placeOf(square)];
    // A change of lane alone is drawn from behind, since the pack is moving.
    const tail = from.row === square.row ? { ...start, x: start.x - VEHICLE.length * 1.15 } : start;
    const tip = { ...end, x: end.x + Math.sign(tail.x - end.x) * (VEHICLE.length / 2 + 6) };
    return [moveArrow([tail, tip], colour, 9)];
  };
  const vehicleOf = (racer: Racer, index: number): Shape =>
    group(racer.wrecked ? wreckAtRest(theme, racer, true) : art.vehicle(racer, index * 3), placeOf(racer));
  const tagOf = (racer: Racer): Shape => {
    const { x, y } = placeOf(racer);
    return group(nameTag(racer, 130, false).shapes, { x, y: y + VEHICLE.width / 2 + 12, scale: 1.45 });
  };

  const repeats = Array.from({ length: Math.ceil(width / SPINA.length) }, (_, index) => index * SPINA.length);
  return {
    shapes: [
      ...repeats.map((x) => group(trackStrip(theme, SPINA.length, depth, going).shapes, { x })),
      ...repeats.map((x) => group(art.spina(lapsRun), { x, y: SPINA.width / 2 })),
      group([
        rect(width - 196, depth + 4, 188, CROWD - 8, { radius: 33, fill: SHADOW, alpha: 0.55 }),
        group(circusPlan(plan).shapes, { x: width - 102, y: depth + CROWD / 2, scale: 0.74 }),
        ...racers.map(vehicleOf),
        ...racers.flatMap(arrowOf),
        ...racers.map(tagOf),
      ]),
    ],
    bounds: box(0, 0, width, depth + CROWD),
  };
}
