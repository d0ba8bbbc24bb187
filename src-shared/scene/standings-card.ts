import type { Livery } from '../core/side';
import { DARK_INK, readableInk, shade } from './colour';
import { emblemShape } from './emblems';
import { fitText, textWidth } from './lettering';
import { box, circle, group, line, linear, rect, text, type Picture, type Shape } from './shapes';

interface CardMark {
  text: string;
  /** 1 to 3 are drawn as medals. Null is a failure to finish. */
  place: number | null;
  dropped: boolean;
}

export interface StandingsCard {
  title: string;
  subtitle: string;
  pointsHeading: string;
  /** The number of each race shown. */
  races: readonly number[];
  rows: readonly {
    rank: string;
    side: Livery;
    note: string;
    points: string;
    marks: readonly (CardMark | null)[];
  }[];
  factions: readonly { rank: number; name: string; points: string }[];
  footnote: string;
}

const [PAPER, STRIPE, WOOD, GOLD, SOFT, BAD] = [
  '#fbf6ea',
  '#f2e9d4',
  '#33200f',
  '#e8bf5a',
  '#6b5d4d',
  '#a8321f',
];
const MEDALS = ['#edc350', '#cfd4da', '#dba06c'];
const [MARGIN, BANNER, HEAD, ROW, MARK, NAMES, POINTS] = [28, 108, 38, 42, 36, 330, 100];
const NARROWEST = 760;

function markShape({ text: words, place, dropped }: CardMark, x: number, y: number): Shape {
  const medal = MEDALS[(place ?? 0) - 1];
  const fill = medal ? DARK_INK : place === null ? BAD : SOFT;
  const size = place === null ? 10.5 : 15;
  return group([
    group(
      [
        ...(medal ? [circle(x, y, 14, { fill: medal, stroke: shade(medal, -0.3) })] : []),
        text(fitText(words, size, MARK), x, y, { size, fill, weight: 650, anchor: 'middle' }),
      ],
      { alpha: dropped ? 0.55 : 1 },
    ),
    ...(dropped
      ? [
          line(
            [
              [x - 12, y + 9],
              [x + 12, y - 9],
            ],
            { stroke: DARK_INK, strokeWidth: 1.4, alpha: 0.7 },
          ),
        ]
      : []),
  ]);
}

function heading(words: string, x: number, y: number, anchor: 'start' | 'middle' | 'end'): Shape {
  return text(words.toUpperCase(), x, y, { size: 12, fill: SOFT, weight: 700, anchor });
}

/** A season's table on one picture, large enough to be read on a telephone. */
export function standingsCard(card: StandingsCard): Picture {
  const { rows, races, factions } = card;
  const width = Math.max(NARROWEST, 2 * MARGIN + NAMES + POINTS + races.length * MARK + 16);
  const [right, top] = [width - MARGIN, BANNER + HEAD];
  const pointsAt = races.length > 0 ? right - races.length * MARK - 16 : right;
  const markAt = (index: number): number => right - (races.length - index - 0.5) * MARK;
  const nameRoom = pointsAt - POINTS + 10 - (MARGIN + 78);

  const table = rows.map(({ rank, side, note, points, marks }, index) => {
    const y = top + (index + 0.5) * ROW;
    const name = fitText(side.name, 19, nameRoom);
    const noteAt = textWidth(name, 19) + 8;
    return group([
      rect(0, y - ROW / 2, width, ROW, { fill: rank === '1' ? '#f7e4ad' : index % 2 ? STRIPE : PAPER }),
      text(rank, MARGIN + 14, y, { size: 18, fill: SOFT, weight: 700, anchor: 'middle' }),
      circle(MARGIN + 54, y, 15, { fill: side.colour, stroke: shade(side.colour, -0.35), strokeWidth: 1.4 }),
      group([emblemShape(side.emblem, readableInk(side.colour))], { x: MARGIN + 54, y, scale: 10.5 }),
      text(name, MARGIN + 78, y, { size: 19, fill: DARK_INK, weight: 650 }),
      ...(note && nameRoom - noteAt > 50
        ? [text(fitText(note, 13, nameRoom - noteAt), MARGIN + 78 + noteAt, y + 2, { size: 13, fill: SOFT })]
        : []),
      text(points, pointsAt, y, { size: 22, fill: DARK_INK, weight: 750, anchor: 'end' }),
      ...marks.flatMap((mark, at) => (mark ? [markShape(mark, markAt(at), y)] : [])),
    ]);
  });

  const [factionsTop, perColumn] = [top + rows.length * ROW + 28, Math.ceil(factions.length / 3)];
  const column = (width - 2 * MARGIN + 36) / 3;
  const factionList = factions.map(({ rank, name, points }, index) => {
    const [x, y] = [
      MARGIN + Math.floor(index / perColumn) * column,
      factionsTop + 28 * ((index % perColumn) + 1),
    ];
    return group([
      text(String(rank), x + 14, y, { size: 15, fill: SOFT, weight: 700, anchor: 'middle' }),
      text(fitText(name, 16, column - 130), x + 36, y, { size: 16, fill: DARK_INK, weight: 600 }),
      text(points, x + column - 36, y, { size: 16, fill: DARK_INK, weight: 750, anchor: 'end' }),
    ]);
  });
  const foot = factionsTop + (factions.length > 0 ? 28 * perColumn + 38 : 0);
  const height = foot + 26;

  return {
    bounds: box(0, 0, width, height),
    shapes: [
      rect(0, 0, width, height, { fill: PAPER }),
      rect(0, 0, width, BANNER, { fill: linear([0, 0], [width, 0], [0, WOOD], [0.6, '#523418'], [1, WOOD]) }),
      rect(0, BANNER - 3, width, 3, { fill: GOLD }),
      text(fitText(card.title, 42, width - 2 * MARGIN), MARGIN, 40, {
        size: 34,
        fill: GOLD,
        font: 'display',
        weight: 700,
      }),
      text(fitText(card.subtitle, 17, width - 2 * MARGIN), MARGIN, 78, { size: 17, fill: PAPER }),
      heading(card.pointsHeading, pointsAt, top - HEAD / 2, 'end'),
      ...races.map((number, at) => heading(String(number), markAt(at), top - HEAD / 2, 'middle')),
      ...table,
      ...(factions.length > 0 ? [heading('Factions', MARGIN, factionsTop, 'start'), ...factionList] : []),
      text(fitText(card.footnote, 13, width - 2 * MARGIN - 80), MARGIN, foot, { size: 13, fill: SOFT }),
      text('Sandtable', right, foot, {
        size: 14,
        fill: '#8a6a22',
        font: 'display',
        weight: 700,
        anchor: 'end',
      }),
    ],
  };
}
