import { readableInk, shade } from '../colour';
import { emblemShape } from '../emblems';
import { box, circle, group, linear, path, rect, text, type Picture } from '../shapes';
import { GOLD, OUTLINE } from './models/soldier';
import { INCH, inInches } from './outline';
import type { StandRegiment } from './piece';

/** A cardboard counter in the side's colour. Its letters, or its photograph, stay upright whichever way it faces. */
export function counterPicture(regiment: StandRegiment): Picture {
  const { livery, counter = '', facing, hero, photograph } = regiment;
  const upright = (-facing * Math.PI) / 180;
  const [width, depth] = [regiment.width * INCH - 6, regiment.depth * INCH - 6];
  const [ink, side] = [readableInk(livery.colour), Math.min(width, depth)];
  const card = (x: number, y: number, style: Parameters<typeof rect>[4]): ReturnType<typeof rect> =>
    rect(x - width / 2, y - depth / 2, width, depth, { radius: 9, ...style });
  const face = [
    group([emblemShape(livery.emblem, ink)], { y: -0.16 * side, scale: 0.16 * side }),
    text(counter, 0, 0.21 * side, {
      size: ([...counter].length > 2 ? 0.28 : 0.35) * side,
      fill: ink,
      weight: 750,
      anchor: 'middle',
    }),
  ];
  const shapes = [
    card(3, 5.5, { fill: OUTLINE, alpha: 0.35 }),
    // The cut edge of the card.
    card(0.8, 2, { fill: '#d9cba6', stroke: OUTLINE, strokeWidth: 0.8 }),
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
    rect(5 - width / 2, 5 - depth / 2, width - 10, depth - 10, {
      radius: 5,
      stroke: ink,
      strokeWidth: 1.1,
      alpha: 0.45,
    }),
    group(face, { rotation: upright }),
    ...(photograph
      ? [
          {
            kind: 'photograph',
            hash: photograph,
            width: width - 14,
            height: depth - 14,
            radius: 4,
            turn: upright,
          } as const,
          // Sides differ by emblem as well as by colour.
          group([circle(0, 0, 1.35, { fill: livery.colour }), emblemShape(livery.emblem, ink)], {
            x: width / 2 - 0.16 * side,
            y: depth / 2 - 0.16 * side,
            scale: 0.11 * side,
            rotation: upright,
          }),
        ]
      : []),
    // Its front.
    path(`M-8 ${7 - depth / 2}l8-7 8 7Z`, { fill: ink, alpha: 0.9 }),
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
