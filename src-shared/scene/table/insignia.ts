import type { Livery } from '../../core/side';
import { readableInk, shade } from '../colour';
import { emblemShape } from '../emblems';
import { fitText, textWidth } from '../lettering';
import { box, circle, group, path, rect, text, type Picture } from '../shapes';
import { GOLD, OUTLINE } from './models/soldier';

const PAPER = '#fff6dc';

/** A standard, upright whichever way its unit faces. It is about one unit wide, around the emblem. */
export function bannerPicture({ colour, emblem }: Pick<Livery, 'colour' | 'emblem'>): Picture {
  const cloth = 'M-10-11H10V14L5 11 0 14-5 11-10 14Z';
  const shapes = [
    group([path(cloth, { fill: OUTLINE, alpha: 0.35 })], { x: 2.5, y: 3 }),
    path('M0-15V19', { stroke: '#3b2410', strokeWidth: 2 }),
    path(cloth, { stroke: OUTLINE, strokeWidth: 2.6 }),
    path(cloth, { fill: colour, stroke: GOLD, strokeWidth: 1.1 }),
    path('M-12-11.5H12', { stroke: GOLD, strokeWidth: 2 }),
    circle(0, -15.5, 2.2, { fill: GOLD, stroke: OUTLINE, strokeWidth: 0.6 }),
    group([emblemShape(emblem, readableInk(colour))], { scale: 8 }),
  ];
  return { shapes: [group(shapes, { scale: 0.05 })], bounds: box(-0.75, -1, 1.5, 2.1) };
}

/** The name on one line if it fits, or else on the two that are most even. */
function linesOf(name: string, size: number, room: number): string[] {
  const words = name.split(' ');
  if (textWidth(name, size) <= room || words.length < 2) return [name];
  const splits = words
    .slice(1)
    .map((_, i) => [words.slice(0, i + 1).join(' '), words.slice(i + 1).join(' ')]);
  const widest = (lines: string[]): number => Math.max(...lines.map((words) => textWidth(words, size)));
  return splits.reduce((best, split) => (widest(split) < widest(best) ? split : best));
}

/** A name plate, in pixels about its middle, no wider than `room`. */
export function platePicture(name: string, colour: string, largest: number, room: number): Picture {
  const whole = linesOf(name, largest, room);
  // A long word is set smaller before it is cut short.
  const size = Math.max(
    largest * 0.8,
    Math.min(largest, room / Math.max(...whole.map((words) => textWidth(words, 1)))),
  );
  const lines = whole.map((words) => fitText(words, size, room));
  const width = Math.max(...lines.map((words) => textWidth(words, size))) + 5;
  const height = lines.length * (size + 1) + 4;
  const ink = { size, fill: PAPER, weight: 600, anchor: 'middle' } as const;
  return {
    shapes: [
      rect(-width / 2, -height / 2, width, height, { radius: 3.5, fill: shade(colour, -0.58), alpha: 0.86 }),
      ...lines.map((words, i) => text(words, 0, (i - (lines.length - 1) / 2) * (size + 1), ink)),
    ],
    bounds: box(-width / 2, -height / 2, width, height),
  };
}

/** What each side lost in a melee, side by side in their colours, in pixels about its middle. */
export function scorePicture(losses: readonly { colour: string; lost: number }[]): Picture {
  const [cell, height] = [losses.some(({ lost }) => lost > 9) ? 27 : 21, 16];
  const width = cell * losses.length;
  const cells = losses.flatMap(({ colour, lost }, index) => {
    const left = index * cell - width / 2;
    const ink = { size: 11, fill: readableInk(colour), weight: 750, anchor: 'middle' } as const;
    return [
      rect(left, -height / 2, cell, height, { radius: 3, fill: colour, stroke: PAPER }),
      text(lost > 0 ? `−${lost}` : '0', left + cell / 2, 0, ink),
    ];
  });
  const bounds = box(-width / 2 - 2, -height / 2 - 2, width + 4, height + 4);
  return {
    shapes: [rect(bounds.x, bounds.y, bounds.width, bounds.height, { radius: 5, fill: OUTLINE }), ...cells],
    bounds,
  };
}

/** A few words on a pill, in pixels about its middle. */
export function pillPicture(words: string, ink: string, size: number = 11.5): Picture {
  const [width, height] = [textWidth(words, size) + size, size + 8];
  const plate = { radius: height / 2, fill: '#241a12', stroke: ink, alpha: 0.92 };
  return {
    shapes: [
      rect(-width / 2, -height / 2, width, height, plate),
      text(words, 0, 0, { size, fill: ink, weight: 650, anchor: 'middle' }),
    ],
    bounds: box(-width / 2 - 1, -height / 2 - 1, width + 2, height + 2),
  };
}
