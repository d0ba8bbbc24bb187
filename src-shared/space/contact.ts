import { areNear, blockAt, type Block } from './block';
import { pointFrom, poseOf, roundFacing, seenFrom, type Point, type Pose } from './pose';

export const ARCS = ['front', 'right', 'rear', 'left'] as const;
export type Arc = (typeof ARCS)[number];

/** Edges this close are touching. */
const TOUCH = 0.08;
/** Less of an edge than this is only a brush of corners. */
export const LEAST_CONTACT = 0.3;

/** Lines at 45 degrees from the corners divide the arcs. A point on a line is not in a flank. */
export function arcOf(block: Block, point: Point): Arc {
  const { ahead, right } = seenFrom(block, point);
  if (Math.abs(ahead) - block.depth / 2 >= Math.abs(right) - block.width / 2 - 1e-9) {
    return ahead >= 0 ? 'front' : 'rear';
  }
  return right > 0 ? 'right' : 'left';
}

/** The middle of an edge, looking outwards, with its length. */
export function edgeOf(block: Block, arc: Arc): Pose & { length: number } {
  const facing = roundFacing(block.facing + 90 * ARCS.indexOf(arc));
  const flank = arc === 'left' || arc === 'right';
  const { x, y } = pointFrom({ x: block.x, y: block.y, facing }, (flank ? block.width : block.depth) / 2, 0);
  return { x, y, facing, length: flank ? block.depth : block.width };
}

/** Which edge of the defender the attacker's front lies against, and along what part of that front, from its left. */
export interface Contact {
  arc: Arc;
  from: number;
  to: number;
}

/** A quick first test: blocks in contact stand square to each other, with no gap along or across. */
export function mayTouch(a: Block, b: Block): boolean {
  if (!areNear(a, b)) return false;
  const turn = roundFacing(a.facing - b.facing);
  if (turn % 90 !== 0) return false;
  const { ahead, right } = seenFrom(a, b);
  const isSideways = turn % 180 !== 0;
  return (
    Math.abs(ahead) < (a.depth + (isSideways ? b.width : b.depth)) / 2 + 2 * TOUCH &&
    Math.abs(right) < (a.width + (isSideways ? b.depth : b.width)) / 2 + 2 * TOUCH
  );
}

export function contactOf(attacker: Block, defender: Block): Contact | null {
  if (!mayTouch(attacker, defender)) return null;
  const arc = ARCS[roundFacing(attacker.facing + 180 - defender.facing) / 90] ?? 'front';
  const edge = edgeOf(defender, arc);
  const { ahead, right } = seenFrom(attacker, edge);
  if (Math.abs(ahead - attacker.depth / 2) > TOUCH) return null;
  const from = Math.max(0, attacker.width / 2 + right - edge.length / 2);
  const to = Math.min(attacker.width, attacker.width / 2 + right + edge.length / 2);
  return to - from >= LEAST_CONTACT ? { arc, from, to } : null;
}

/**
 * The attacker set square against an edge: centred on it if `fits` allows, else where it struck, else half its
 * front over to that side. With `shuffle` it then tries along the whole edge, in steps of so many inches.
 * Null if there is no room.
 */
export function squareUp(
  attacker: Block,
  defender: Block,
  arc: Arc,
  fits: (block: Block) => boolean,
  shuffle?: number,
): Pose | null {
  const edge = edgeOf(defender, arc);
  const struck = seenFrom(edge, pointFrom(attacker, attacker.depth / 2, 0)).right;
  const offsets = [0, struck, (Math.sign(struck) * edge.length) / 2];
  const furthest = (edge.length + attacker.width) / 2 - 2 * LEAST_CONTACT;
  if (shuffle) {
    const side = struck < 0 ? -1 : 1;
    for (let out = shuffle; out <= furthest; out += shuffle) offsets.push(side * out, -side * out);
  }
  for (const offset of offsets) {
    if (Math.abs(offset) > furthest) continue;
    const pose = poseOf({ ...pointFrom(edge, attacker.depth / 2, offset), facing: edge.facing + 180 });
    if (fits(blockAt(attacker, pose))) return pose;
  }
  return null;
}
