import { readableInk, shade } from '../colour';
import { emblemShape } from '../emblems';
import { box, group, linear, rect, text, type Picture } from '../shapes';
import { GOLD, OUTLINE } from './models/soldier';
import { INCH, inInches } from './outline';
import type { StandRegiment } from './piece';

/** A cardboard counter in the side's colour. Its letters stay upright whichever way it faces. */
export function counterPicture(regiment: StandRegiment): Picture {
  const { livery, counter = '', facing, hero } = regiment;
  const [width, depth] = [regiment.width * INCH - 6, regiment.depth * INCH - 6];
  const [ink, side] = [readableInk(livery.colour), Math.min(width, depth)];
  const card = (x: number, y: number, style: Parameters<typeof rect>[4]): ReturnType<typeof rect> =>
    rect(x - width / 2, y - depth / 2, width, depth, { radius: 9, ...style });
  const face = [
    group([emblemShape(livery.emblem, ink)], { y: -0.17 * side, scale: 0.17 * side }),
    text(counter, 0, 0.22 * side, { size: 0.36 * side, fill: ink, weight: 750, anchor: 'middle' }),
  ];
  const shapes = [
    card(2, 4, { fill: OUTLINE, alpha: 0.35 }),
    card(0, 0, {
      fill: linear(
        [0, -depth / 2],
        [0, depth / 2],
        [0, shade(livery.colour, 0.12), 1],
        [1, shade(livery.colour, -0.14), 1],
      ),
      stroke: hero ? GOLD : shade(livery.colour, -0.5),
      strokeWidth: hero ? 4 : 2,
    }),
    rect(10 - width / 2, 3 - depth / 2, width - 20, 3, { radius: 1.5, fill: ink, alpha: 0.7 }),
    group(face, { rotation: (-facing * Math.PI) / 180 }),
  ];
  return {
    shapes: [inInches(shapes)],
    bounds: box(
      -regiment.width / 2 - 0.2,
      -regiment.depth / 2 - 0.2,
      regiment.width + 0.4,
      regiment.depth + 0.4,
    ),
  };
}
