import { bearing, pointFrom, pointOf, towards, type Point } from './pose';

/** A slightly lumpy oval, for a hill, a wood or a patch of rough. */
export function patch(x: number, y: number, width: number, depth: number): Point[] {
  return Array.from({ length: 12 }, (_, index) => {
    const angle = (index * Math.PI) / 6;
    const lump = 0.5 + 0.04 * Math.sin(3 * angle + x) + 0.025 * Math.cos(5 * angle + y);
    return pointOf({ x: x + Math.cos(angle) * width * lump, y: y + Math.sin(angle) * depth * lump });
  });
}

/** A rectangle about its centre, for a building, a wall or a crossing. */
export function plot(x: number, y: number, width: number, depth: number, facing: number = 0): Point[] {
  const corner = (ahead: number, right: number): Point =>
    pointOf(pointFrom({ x, y, facing }, (ahead * depth) / 2, (right * width) / 2));
  return [corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)];
}

/** A band along a course, for a river or a road: one bank, then the other on the way back. */
export function ribbon(width: number, ...course: [x: number, y: number][]): Point[] {
  const points = course.map(([x, y]) => ({ x, y }));
  const bank = (side: number): Point[] =>
    points.map((point, index) => {
      const flow = bearing(points[index - 1] ?? point, points[index + 1] ?? point);
      return pointOf(towards(point, flow + side, width / 2));
    });
  return [...bank(-90), ...bank(90).reverse()];
}

/** A circle, for a tower. */
export function round(x: number, y: number, radius: number): Point[] {
  return Array.from({ length: 12 }, (_, index) => pointOf(towards({ x, y }, 30 * index, radius)));
}
