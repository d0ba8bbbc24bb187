import type { Bounds, Point } from '../../space/pose';
import { readableInk } from '../colour';
import { emblemShape } from '../emblems';
import { textWidth, fitText } from '../lettering';
import { circle, group, rect, text, type Picture, type Shape } from '../shapes';
import { baseOf, fallenOf, figureOf } from './figure';
import type { Look } from './look';

export interface Actor {
  id: string;
  look: Look;
  colour: string;
  at: Point;
  /** Clockwise from straight up, in radians. */
  heading: number;
  scale: number;
  fallen: boolean;
  /** It moves with him, and stays upright. */
  tag: readonly Shape[];
}

/** Fighters on their ground. The stage animates from one to the next, and a report draws one as it stands. */
export interface Tableau {
  /** What must be in view. */
  bounds: Bounds;
  /** Names everything that `ground` depends on. */
  groundKey: string;
  ground(within: Bounds): Shape[];
  under: readonly Shape[];
  actors: readonly Actor[];
  over: readonly Shape[];
}

export function headingOf({ x, y }: Point): number {
  return Math.atan2(x, -y);
}

export function pictureOf({ bounds, ground, under, actors, over }: Tableau): Picture {
  const figures = actors
    .toSorted((a, b) => Number(b.fallen) - Number(a.fallen))
    .map(({ look, colour, at, heading, scale, fallen }) =>
      group(fallen ? fallenOf(look, colour) : [...baseOf(colour), ...figureOf(look, colour)], {
        ...at,
        rotation: heading,
        scale,
      }),
    );
  return {
    bounds,
    shapes: [
      ...ground(bounds),
      ...under,
      ...figures,
      ...actors.map(({ tag, at }) => group(tag, at)),
      ...over,
    ],
  };
}

const TAG = { size: 11, height: 17, longest: 78, pip: 11 };

/** A name on his side's colour, then a drop for each wound that he can take, red once he has. */
export function nameTag(
  { name, colour, emblem }: { name: string; colour: string; emblem: string },
  pips: { of: number; taken: number } = { of: 0, taken: 0 },
): Shape {
  const words = fitText(name, TAG.size, TAG.longest);
  const [named, gauge] = [textWidth(words, TAG.size) + 26, pips.of > 0 ? pips.of * TAG.pip + 6 : 0];
  const ink = readableInk(colour);
  const drops = Array.from({ length: pips.of }, (_, at) =>
    circle(
      named + 8 + at * TAG.pip,
      0,
      3.7,
      at < pips.taken ? { fill: '#ff4a36', stroke: '#ffd9cf', strokeWidth: 0.8 } : { stroke: '#c9b898' },
    ),
  );
  return group(
    [
      rect(-1, -TAG.height / 2 - 1, named + gauge + 2, TAG.height + 2, { fill: '#1f1710', radius: 6 }),
      rect(0, -TAG.height / 2, named, TAG.height, { fill: colour, radius: 5 }),
      group([emblemShape(emblem, ink)], { x: 10, scale: 6 }),
      text(words, 20, 0, { size: TAG.size, weight: 650, fill: ink }),
      ...drops,
    ],
    { x: -(named + gauge) / 2 },
  );
}

/** A word or two in a pill, centred on the origin. */
export function pill(words: string, fill: string, size: number = 10): Shape {
  const width = textWidth(words, size) + size * 1.3;
  return group([
    rect(-width / 2, -size * 0.8, width, size * 1.6, { fill, radius: size * 0.8, stroke: '#1f1710' }),
    text(words, 0, 0, { size, weight: 700, anchor: 'middle', fill: readableInk(fill) }),
  ]);
}
