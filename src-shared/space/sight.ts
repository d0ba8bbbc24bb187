import { boxesOverlap, boxOf, cornersOf, frontOf, lineBox, nearestPoint, type Block } from './block';
import { arcOf, ARCS, edgeOf } from './contact';
import { contains, lengthInside } from './polygon';
import { distance, type Point } from './pose';
import { featuresNear, heightAt, type Feature, type Table } from './terrain';

/** How far one can see into or out of a wood. */
const SIGHT_IN_WOODS = 2;

function hides({ kind, outline }: Feature, eye: Point, point: Point): boolean {
  const built = kind === 'building' || kind === 'room';
  if (!built && kind !== 'wood' && kind !== 'hill') return false;
  const through = lengthInside(outline, eye, point);
  if (through < 0.01) return false;
  if (built || !(contains(outline, eye) || contains(outline, point))) return true;
  return kind === 'wood' && through > SIGHT_IN_WOODS;
}

/** Woods, buildings and crests cut a line of sight. So do `screens`, unless either end stands higher. */
export function isInSight(table: Table, from: Point, to: Point, screens: readonly Block[]): boolean {
  // Points come in dozens of shapes, which are slow to read. These two are read many times.
  const eye = { x: from.x, y: from.y };
  const point = { x: to.x, y: to.y };
  if (screens.length > 0) {
    const line = lineBox(eye, point);
    let highest: number | undefined;
    for (const screen of screens) {
      const aside = (screen.y - line.y) * line.along.x - (screen.x - line.x) * line.along.y;
      if (2 * Math.abs(aside) > screen.width + screen.depth || !boxesOverlap(line, boxOf(screen))) continue;
      highest ??= Math.max(heightAt(table, eye), heightAt(table, point));
      if (highest === 0 || heightAt(table, screen) >= highest) return false;
    }
  }
  return !featuresNear(table, eye, point).some((feature) => hides(feature, eye, point));
}

export type Sighting = 'seen' | 'out-of-range' | 'out-of-arc' | 'hidden';

/** Whether, from the middle of its front edge, a unit sees part of another that is in range and in its front arc. */
export function sighting(
  table: Table,
  viewer: Block,
  target: Block,
  range: number,
  screens: readonly Block[],
): Sighting {
  const eye = frontOf(viewer);
  const nearest = nearestPoint(target, eye);
  if (distance(eye, nearest) > range + 0.005) return 'out-of-range';
  let sight: Sighting = 'out-of-arc';
  for (const arc of [null, ...ARCS]) {
    const point = arc ? edgeOf(target, arc) : nearest;
    if ((arc && distance(eye, point) > range) || arcOf(viewer, point) !== 'front') continue;
    if (isInSight(table, eye, point, screens)) return 'seen';
    sight = 'hidden';
  }
  return sight;
}

/** Whether a unit that looks all round it sees part of another, from the side of it that is nearest. */
export function seesAllRound(table: Table, viewer: Block, target: Block, screens: readonly Block[]): boolean {
  const eye = edgeOf(viewer, arcOf(viewer, target));
  if (isInSight(table, eye, nearestPoint(target, eye), screens)) return true;
  return cornersOf(target).some((corner) => isInSight(table, eye, corner, screens));
}
