import { blockAt } from '../../../space/block';
import { arcOf, edgeOf } from '../../../space/contact';
import { bearing, distance, pointFrom, poseOf, shifted, type Pose } from '../../../space/pose';
import { sweep } from '../../../space/sweep';
import type { Mover } from './mover';

/** A stretch covered without turning, at `rate` inches of a move to the inch. */
export interface Leg {
  heading: number;
  inches: number;
  rate: number;
}

/** After its legs the unit turns to `facing`, and has a clear run at its target. */
export interface Detour {
  legs: Leg[];
  facing: number;
}

/** The places that are tried lie this many inches apart. */
const STEP = 1.5;
/** The dearest detour that is worth making, in steps forward. */
const DEAREST = 22;
const WAYS = [
  { turn: 0, ahead: 1, right: 0, rate: 1 },
  { turn: 90, ahead: 0, right: 1, rate: 2 },
  { turn: 270, ahead: 0, right: -1, rate: 2 },
  { turn: 180, ahead: -1, right: 0, rate: 2 },
];

interface Place {
  ahead: number;
  right: number;
  legs: Leg[];
}

function extended(legs: readonly Leg[], heading: number, rate: number): Leg[] {
  const last = legs.at(-1);
  return last?.heading === heading
    ? [...legs.slice(0, -1), { ...last, inches: last.inches + STEP }]
    : [...legs, { heading, inches: STEP, rate }];
}

/** The facing, if any, on which it could go straight from a pose into a fight. */
function wayIn(mover: Mover, target: Mover, from: Pose): number | undefined {
  const square = (edgeOf(target, arcOf(target, from)).facing + 180) % 360;
  return [from.facing, bearing(from, target), square].find((facing) => {
    const block = blockAt(mover, { ...from, facing });
    const { inches, obstacle } = sweep(mover.around, block, facing, distance(from, target));
    if (obstacle?.kind !== 'piece' || obstacle.piece !== target) return false;
    return mover.fits(block) && mover.hasRoomAgainst(target, shifted(block, facing, inches));
  });
}

/** The cheapest way round a crowd to an edge of the enemy where there is room to fight. */
export function detourTo(mover: Mover, target: Mover): Detour | undefined {
  const byCost: Place[][] = Array.from({ length: DEAREST + 1 }, () => []);
  byCost[0]?.push({ ahead: 0, right: 0, legs: [] });
  const tried = new Set<string>();
  for (const [cost, places] of byCost.entries()) {
    for (const { ahead, right, legs } of places) {
      const key = `${ahead} ${right}`;
      if (tried.has(key)) continue;
      tried.add(key);
      const pose = poseOf({ ...pointFrom(mover, ahead * STEP, right * STEP), facing: mover.facing });
      const facing = wayIn(mover, target, pose);
      if (facing !== undefined) return { legs, facing };
      for (const way of WAYS) {
        const next = { ahead: ahead + way.ahead, right: right + way.right };
        const heading = (mover.facing + way.turn) % 360;
        if (tried.has(`${next.ahead} ${next.right}`)) continue;
        if (sweep(mover.around, blockAt(mover, pose), heading, STEP).obstacle) continue;
        byCost[cost + way.rate]?.push({ ...next, legs: extended(legs, heading, way.rate) });
      }
    }
  }
  return undefined;
}
