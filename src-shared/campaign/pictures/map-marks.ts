import type { Livery } from '../../core/side';
import { sentenceCase } from '../../core/words';
import { mix, readableInk, shade } from '../../scene/colour';
import { emblemShape } from '../../scene/emblems';
import { fitText, textWidth } from '../../scene/lettering';
import {
  blot,
  box,
  circle,
  ellipse,
  group,
  path,
  rect,
  text,
  type Picture,
  type Shape,
} from '../../scene/shapes';
import type { Bounds } from '../../space/pose';
import { distance, type Spot } from '../chart';
import type { Place } from '../template/map';
import { INKS, rimmed, traced } from './inks';

const PEN = { stroke: INKS.ink, strokeWidth: 1.2 };
const FIGURE = { size: 13, weight: 750, anchor: 'middle', fill: INKS.ink } as const;
const CROWN = 'M-8 0L-10-10-4-5 0-12 4-5 10-10 8 0Z';
const STAR = 'M0-7L2-2.4 7-2 3.2 1.4 4.3 6.3 0 3.7-4.3 6.3-3.2 1.4-7-2-2-2.4Z';

type Captioned = Pick<Place, 'name' | 'label'>;

const captionOf = ({ name }: Captioned): string => fitText(sentenceCase(name), 16, 200);

/** Where a place's name lies, from the place itself. */
export function captionBox(place: Captioned, size: number = 16): Bounds {
  const width = textWidth(captionOf(place), size) * 1.16;
  return box({ left: 20 - width, right: -20, below: -width / 2 }[place.label], 24, width, size);
}

export function caption(place: Captioned, size: number = 16): Shape[] {
  const anchor = ({ left: 'end', right: 'start', below: 'middle' } as const)[place.label];
  const x = { left: 20, right: -20, below: 0 }[place.label];
  const style = { size, font: 'display', weight: 800, fill: INKS.ink, anchor } as const;
  return rimmed(captionOf(place), x, 24 + size / 2, style);
}

/** Under a place's name: its holder's shield, its income as a coin, and a star for each point that it is worth. */
export function tokens({ income, worth }: Place, holder: Livery | undefined, capital: boolean): Shape {
  const star = path(STAR, { fill: INKS.red, stroke: INKS.paper });
  const row: [width: number, shapes: Shape[]][] = [];
  if (holder)
    row.push([
      22,
      [
        path('M-9-9H9V1Q9 8 0 12Q-9 8-9 1Z', { fill: holder.colour, ...PEN, strokeWidth: 1 }),
        group([emblemShape(holder.emblem, readableInk(holder.colour))], { scale: 6.6 }),
      ],
    ]);
  if (capital) row.push([22, [group([path(CROWN, { fill: INKS.gold, ...PEN })], { y: 6, scale: 0.9 })]]);
  if (income > 0)
    row.push([22, [circle(0, 0, 9, { fill: '#f0cb62', ...PEN }), text(String(income), 0, 0, FIGURE)]]);
  if (worth > 3) row.push([14, [star]], [16, rimmed(String(worth), 0, 0, FIGURE)]);
  else for (let point = 0; point < worth; point++) row.push([14, [star]]);
  let x = -row.reduce((sum, [width]) => sum + width, 0) / 2;
  return group(row.map(([width, shapes]) => group(shapes, { x: (x += width) - width / 2 })));
}

/** A broken link, for what no road joins to home. */
export function cutOffMark(x: number, y: number): Shape {
  const links = 'M-2-3.5H-4.5a3.5 3.5 0 0 0 0 7H-2M2-3.5H4.5a3.5 3.5 0 0 1 0 7H2';
  return group(
    [
      circle(0, 0, 11, { fill: INKS.red, stroke: INKS.paper, strokeWidth: 1.5 }),
      path(links, { stroke: '#fff8ec', strokeWidth: 2 }),
    ],
    { x, y, rotation: -0.7 },
  );
}

export function siegeMark(): Shape {
  return ellipse(0, 4, 43, 21, { stroke: INKS.red, strokeWidth: 4, dash: [3, 5], flatEnds: true });
}

export function swordsMark([x, y]: Spot, scale: number): Shape {
  const sword = [
    path('M-2.4 8V-15L0-20 2.4-15V8Z', { fill: '#f4f4f0', ...PEN }),
    path('M-7 8H7M0 8V16', { stroke: INKS.ink, strokeWidth: 4.4 }),
    path('M-7 8H7M0 8V16', { stroke: INKS.gold, strokeWidth: 2.2 }),
  ];
  return group([group(sword, { rotation: 0.7 }), group(sword, { rotation: -0.7 })], { x, y, scale });
}

export function blaze([x, y]: Spot): Shape {
  return blot(x, y - 4, 92, 72, '#e2451f', 0.75);
}

/** A ring on the ground round a place that a march could reach this turn, or that is pointed at. */
export function halo([x, y]: Spot, pointed: boolean): Shape[] {
  const rim = pointed ? { strokeWidth: 3 } : { strokeWidth: 2.2, dash: [6, 6] as const };
  return [
    ellipse(x, y - 4, 46, 36, { fill: pointed ? '#fff6d8' : '#ffd75e', alpha: 0.7 }),
    ellipse(x, y - 4, 46, 36, { stroke: '#8a5a00', ...rim }),
  ];
}

/** The part of a way that is clear of the place at its end, and of the name under it. */
export function shortOfPlace(way: readonly Spot[]): Spot[] {
  const [from, to] = [way[0], way.at(-1)];
  if (!from || !to) return [];
  const underName = ([x, y]: Spot): boolean => Math.abs(x - to[0]) < 84 && y - to[1] > 14 && y - to[1] < 44;
  const shaft = way.filter((spot) => distance(spot, from) > 22 && distance(spot, to) > 46);
  while (shaft.length > 4 && shaft.slice(-3).some(underName)) shaft.pop();
  return shaft;
}

export function arrow(shaft: readonly Spot[], colour: string, dashed: boolean): Shape[] {
  const [before, tip] = shaft.slice(-2);
  if (!before || !tip) return [];
  const rotation = Math.atan2(tip[1] - before[1], tip[0] - before[0]);
  return [
    path(traced(shaft), { stroke: INKS.paper, strokeWidth: dashed ? 8 : 11 }),
    path(traced(shaft), {
      stroke: colour,
      strokeWidth: dashed ? 4.5 : 7.5,
      ...(dashed && { dash: [7, 9] as const }),
    }),
    group([path('M-5-11L15 0-5 11-1 0Z', { fill: colour, stroke: INKS.paper, strokeWidth: 1.6 })], {
      x: tip[0],
      y: tip[1],
      rotation,
      scale: dashed ? 0.8 : 1.1,
    }),
  ];
}

export interface Standard {
  side: Livery;
  units: number;
  /** The side's leader marches with it. */
  royal: boolean;
  cutOff: boolean;
  /** The turn in which it was last seen, if it is not in sight now. */
  seenIn?: number;
}

function bannerParts({ side: { colour, emblem }, units, royal, cutOff }: Standard): Shape[] {
  return [
    ellipse(3, 7, 15, 4, { fill: INKS.ink, alpha: 0.35 }),
    path('M0 0V-62', { stroke: INKS.ink, strokeWidth: 2.8 }),
    path('M-15-57H15V-17L0-25-15-17Z', { fill: colour, ...PEN }),
    path('M8-57H15V-17L8-20.7Z', { fill: shade(colour, -0.4), alpha: 0.4 }),
    path('M-12.5-54V-21.5L0-28 12.5-21.5V-54', { stroke: '#f0cb62', strokeWidth: 1 }),
    group([emblemShape(emblem, readableInk(colour))], { y: -42, scale: 10 }),
    rect(-18, -59.5, 36, 4, { fill: INKS.gold, ...PEN, strokeWidth: 0.8, radius: 2 }),
    royal
      ? group([path(CROWN, { fill: '#f0cb62', ...PEN })], { y: -61 })
      : path('M0-72L3.5-64 0-60-3.5-64Z', { fill: '#e8e6dc', ...PEN }),
    circle(0, -2, 11, { fill: '#fff8ec', stroke: shade(colour, -0.2), strokeWidth: 2.4 }),
    text(String(units), 0, -2, { ...FIGURE, size: 15 }),
    ...(cutOff ? [group([cutOffMark(0, 0)], { x: 10, y: -20, scale: 0.8 })] : []),
  ];
}

/** A force, with its foot at the origin. An old report of one is faded, and has its turn on a tag. */
export function bannerPicture(standard: Standard): Picture {
  const { side, seenIn } = standard;
  const bounds = box(-20, -76, 40, 88);
  if (seenIn === undefined) return { bounds, shapes: bannerParts(standard) };
  const faded = bannerParts({ ...standard, side: { ...side, colour: mix(side.colour, '#eceae4', 0.4) } });
  const tag = [
    rect(-19, -75, 38, 16, { fill: '#fff8ec', ...PEN, dash: [2, 2], radius: 3 }),
    text(`T${seenIn}?`, 0, -67, { ...FIGURE, size: 12 }),
  ];
  return { bounds, shapes: [group(faded, { alpha: 0.7 }), ...tag] };
}
