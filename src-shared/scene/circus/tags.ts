import { DARK_INK, LIGHT_INK, readableInk } from '../colour';
import { emblemShape } from '../emblems';
import { fitText, textWidth } from '../lettering';
import { box, circle, group, path, rect, text, type Picture, type Shape } from '../shapes';
import { SHADOW, type Livery } from './theme';

/** Each game has its own few of these. */
export interface Markers {
  disadvantage?: boolean;
  bonusDice?: number;
  rerolls?: number;
  wind?: number;
  damage?: number;
  pace?: keyof typeof PACE_SIGNS | null;
}

export interface Tag extends Livery, Markers {
  name: string;
}

/** One, two or three chevrons. */
const PACE_SIGNS = {
  ease: { chevrons: 1, stroke: '#9be3a8' },
  hold: { chevrons: 2, stroke: '#fffaf0' },
  whip: { chevrons: 3, stroke: '#ffb03a' },
};

export type Tone = 'good' | 'bad' | 'plain' | 'chosen';

const TONES: Record<Tone, string> = { good: '#25703a', bad: '#ad2a20', plain: '#33261b', chosen: '#ffd45e' };
const SIZE = 11;
const SMALLEST = 8.5;
const ROOM_FOR_COUNTS = 100;
const LINE = 15;

interface Marker {
  width: number;
  shapes: Shape[];
}

function counted(icon: Shape[], count: number, fill: string): Marker {
  const figure = text(String(count), 11.5, 0, { size: SIZE, weight: 700, fill });
  return { width: 15 + 7 * String(count).length, shapes: [group(icon, { x: 5 }), figure] };
}

/** A gust for wind, a broken wheel for damage, and chevrons for the pace that has been ordered. */
function drivingMarkers({ wind, damage = 0, pace }: Markers): Marker[] {
  const [air, red] = [wind === 0 ? '#ff8f7d' : '#9fdcff', '#ff8f7d'];
  const gust = path('M-5-1.6H1.6a2 2 0 1 0-2-2.2M-5 1.6H2.6a2 2 0 1 1-2 2.2', {
    stroke: air,
    strokeWidth: 1.4,
  });
  const wheel = path('M4.2-1.6A4.5 4.5 0 1 0 3.2 3.2M-3-3L3 3M-3 3L0 0', { stroke: red, strokeWidth: 1.4 });
  const sign = pace && PACE_SIGNS[pace];
  const chevrons = Array.from({ length: sign ? sign.chevrons : 0 }, (_, at) => `M${1 + at * 4}-4l3 4-3 4`);
  return [
    ...(wind === undefined ? [] : [counted([gust], wind, air)]),
    ...(damage > 0 ? [counted([wheel], damage, red)] : []),
    ...(sign
      ? [
          {
            width: 5 + 4 * chevrons.length,
            shapes: [path(chevrons.join(''), { stroke: sign.stroke, strokeWidth: 1.8 })],
          },
        ]
      : []),
  ];
}

/** A die for bonus dice, a circling arrow for rerolls, and a red arrow down for disadvantage. */
function markers({ bonusDice = 0, rerolls = 0, disadvantage, ...driving }: Markers): Marker[] {
  const [gold, blue] = ['#ffd45e', '#9fdcff'];
  const die = [
    rect(-4.7, -4.7, 9.4, 9.4, { radius: 2, fill: gold }),
    ...[-2.3, 0, 2.3].map((at) => circle(at, -at, 1, { fill: DARK_INK })),
  ];
  const again = [
    path('M3.7 1.4A3.9 3.9 0 1 1 2.2-3.2', { stroke: blue, strokeWidth: 1.6 }),
    path('M5-5.4V-.6H.2Z', { fill: blue }),
  ];
  const down = [
    circle(5.5, 0, 6, { fill: '#e0392c' }),
    path('M5.5-3V3M2.7 .4L5.5 3.2 8.3 .4', { stroke: '#ffffff', strokeWidth: 1.6 }),
  ];
  return [
    ...(bonusDice > 0 ? [counted(die, bonusDice, gold)] : []),
    ...(rerolls > 0 ? [counted(again, rerolls, blue)] : []),
    ...(disadvantage ? [{ width: 14, shapes: down }] : []),
    ...drivingMarkers(driving),
  ];
}

function inRow(row: Marker[], x: number, y: number): Shape[] {
  return row.map((marker, i) => group(marker.shapes, { x: x + widthOf(row.slice(0, i)), y }));
}

function widthOf(row: Marker[]): number {
  return row.reduce((sum, marker) => sum + marker.width, 0);
}

/** The name in the largest lettering that fits, and cut only if the smallest does not. */
function lettered(name: string, room: number): { words: string; size: number; width: number } {
  const size = Math.max(SMALLEST, Math.min(SIZE, room / textWidth(name, 1)));
  const words = fitText(name, size, room);
  return { words, size, width: textWidth(words, size) };
}

/**
 * A racer's name, emblem and markers, centred on the origin. `stacked` puts the markers on a second line.
 * Where room is short the name comes first: the emblem is left to the vehicle, and then the counts to the panel.
 */
export function nameTag(tag: Tag, widest: number, stacked: boolean): Picture {
  const row = markers(
    stacked || widest >= ROOM_FOR_COUNTS ? tag : { disadvantage: tag.disadvantage, pace: tag.pace },
  );
  const beside = stacked || row.length === 0 ? 0 : widthOf(row) + 3;
  const badged = textWidth(tag.name, SIZE) + 21 + beside <= widest;
  const margins = badged ? 21 : 6;
  const name = lettered(tag.name, Math.max(widest - margins - beside, 24));
  const below = stacked ? Math.min(widthOf(row) + 3, widest) : 0;
  const plate = Math.ceil(Math.max(name.width + margins, below));
  const width = plate + beside;
  const height = stacked && row.length > 0 ? 2 * LINE - 1 : LINE + 1;
  const plateHeight = height > LINE + 1 ? LINE : height;
  const ink = readableInk(tag.colour);
  const lettering = { size: name.size, weight: 650, fill: ink };
  const shapes = [
    rect(1, 1.5, width, height, { radius: 4, fill: SHADOW, alpha: 0.3 }),
    rect(0, 0, width, height, { radius: 4, fill: '#2a1e15', stroke: '#2a1e15', strokeWidth: 1.4 }),
    rect(0, 0, plate, plateHeight, { radius: 3.6, fill: tag.colour }),
    ...(badged
      ? [
          group([emblemShape(tag.emblem, ink)], { x: 9, y: plateHeight / 2, scale: 6.3 }),
          text(name.words, 17.5, plateHeight / 2, lettering),
        ]
      : [text(name.words, plate / 2, plateHeight / 2, { ...lettering, anchor: 'middle' })]),
    stacked
      ? group(inRow(row, 3, 0), { y: LINE * 1.5 - 0.5, scale: below / (widthOf(row) + 3) })
      : group(inRow(row, plate + 4, height / 2)),
  ];
  const [x, y] = [-Math.round(width / 2), -Math.round(height / 2)];
  return { shapes: [group(shapes, { x, y })], bounds: box(x - 2, y - 2, width + 4, height + 4) };
}

export function labelSize(words: string, size: number): { width: number; height: number } {
  return { width: textWidth(words, size) + size * 1.3, height: size * 1.7 };
}

/** A few words on a coloured ground, centred on the origin. It `points` to the right if 1, and to the left if -1. */
export function label(words: string, tone: Tone, size: number, points: -1 | 0 | 1 = 0): Picture {
  const { width, height } = labelSize(words, size);
  const pointer = path(`M${points * (width / 2 - 3)}-5l${points * 10} 5 ${points * -10} 5Z`, {
    fill: TONES[tone],
  });
  const ink = tone === 'chosen' ? DARK_INK : LIGHT_INK;
  return {
    shapes: [
      rect(1 - width / 2, 2 - height / 2, width, height, { radius: height / 2, fill: SHADOW, alpha: 0.35 }),
      rect(-width / 2, -height / 2, width, height, {
        radius: height / 2,
        fill: TONES[tone],
        stroke: ink,
        strokeWidth: 1.1,
      }),
      ...(points ? [pointer] : []),
      text(words, 0, 0, { size, weight: 650, anchor: 'middle', fill: ink }),
    ],
    bounds: box(-width / 2 - 8, -height / 2 - 3, width + 16, height + 6),
  };
}

/** A tick or a cross, for the result of a test. */
export function verdict(passed: boolean): Picture {
  return {
    shapes: [
      circle(0, 0, 8, { fill: passed ? '#2b8a45' : '#c62f23', stroke: LIGHT_INK, strokeWidth: 1.3 }),
      path(passed ? 'M-3.8 .2L-1 3 3.8-2.8' : 'M-3-3L3 3M3-3L-3 3', { stroke: '#ffffff', strokeWidth: 2.1 }),
    ],
    bounds: box(-10, -10, 20, 20),
  };
}
