import { present, withId } from '../../core/refusal';
import { amphitheatre } from '../../scene/arena/amphitheatre';
import { headingOf, nameTag, pill, type Actor, type Tableau } from '../../scene/arena/tableau';
import { readableInk } from '../../scene/colour';
import { emblemShape } from '../../scene/emblems';
import { fitText } from '../../scene/lettering';
import { box, circle, group, path, radial, rect, text, type Shape } from '../../scene/shapes';
import type { Point } from '../../space/pose';
import { COLUMNS, ROWS, type Bout, type Gladiator, type Square } from './bout';
import { enemyAt, isStanding, squareName } from './positions';
import { lookOf } from './types';

export const SQUARE = 100;
const [LEFT, TOP] = [(-COLUMNS * SQUARE) / 2, (-ROWS * SQUARE) / 2];
/** How far each of two in a square stands from its middle. */
const APART = 30;

export function middleOf({ x, y }: Square): Point {
  return { x: LEFT + (x + 0.5) * SQUARE, y: TOP + (y + 0.5) * SQUARE };
}

function grid(): Shape[] {
  const [columns, rows] = [[...Array(COLUMNS + 1).keys()], [...Array(ROWS + 1).keys()]];
  const lines = [
    ...columns.map((x) => `M${LEFT + x * SQUARE} ${TOP}v${ROWS * SQUARE}`),
    ...rows.map((y) => `M${LEFT} ${TOP + y * SQUARE}h${COLUMNS * SQUARE}`),
  ].join('');
  const letter = (words: string, x: number, y: number): Shape =>
    text(words, x, y, { size: 13, font: 'display', weight: 700, anchor: 'middle', fill: '#6b4a22' });
  return [
    group([path(lines, { stroke: '#fbeec8', strokeWidth: 1.5, alpha: 0.8 })], { x: 1.2, y: 1.4 }),
    path(lines, { stroke: '#8a6534', strokeWidth: 1.5, alpha: 0.6 }),
    ...columns
      .slice(1)
      .map((x) => letter(squareName({ x: x - 1, y: 0 }).charAt(0), LEFT + (x - 0.5) * SQUARE, TOP - 11)),
    ...rows.slice(1).map((y) => letter(String(y), LEFT - 12, TOP + (y - 0.5) * SQUARE)),
  ];
}

function actorOf(bout: Bout, fighter: Gladiator): Actor {
  const side = withId(bout.sides, fighter.side);
  const fallen = !isStanding(fighter);
  const enemy = fallen ? undefined : enemyAt(bout, fighter);
  const facing = fighter.flanking ? { x: -fighter.facing.y, y: fighter.facing.x } : fighter.facing;
  const back = !enemy ? 0 : fighter.flanking ? APART * 1.5 : enemy.flanking ? 6 : APART;
  const middle = middleOf(fighter.at);
  // The sides have their tags on opposite hands, unless one fighter stands north of the other in a square.
  const line = enemy?.flanking ? -fighter.facing.x : enemy ? facing.y : 0;
  const up = line === 0 ? side !== bout.sides[0] : line > 0;
  const notes = [
    fighter.offBalance && pill('Off balance', '#f0b53c'),
    fighter.flanking && pill('Has the side', '#8fd19e'),
  ].filter((note) => note !== false);
  const marks = [
    nameTag({ ...side, name: fighter.name }, { of: fighter.stamina, taken: fighter.wounds }),
    ...notes,
  ];
  return {
    id: fighter.id,
    look: lookOf(fighter),
    colour: side.colour,
    at: { x: middle.x - facing.x * back, y: middle.y - facing.y * back },
    heading: headingOf(facing),
    scale: enemy ? 2.35 : 2.9,
    fallen,
    tag: fallen ? [] : marks.map((mark, at) => group([mark], { y: (up ? -1 : 1) * (41 + at * 18) })),
  };
}

function coin(x: number, y: number): Shape {
  return group(
    [
      circle(0, 0, 13, {
        fill: radial([-4, -5], 19, [0, '#fff0b0'], [0.5, '#e2b040'], [1, '#8f6414']),
        stroke: '#4a3208',
      }),
      group([emblemShape('laurel', '#7d5a0c')], { scale: 9 }),
    ],
    { x, y },
  );
}

/** A side's board over its gate, with a coin for each action point. */
function tally(bout: Bout, end: number): Shape {
  const { id, name, colour, emblem } = present(bout.sides[end], 'side');
  const points = bout.points[id] ?? 0;
  const height = 108 + 30 * Math.max(1, Math.ceil(points / 3));
  return group(
    [
      rect(-51, 0, 102, height, {
        fill: '#2e2118',
        radius: 9,
        stroke: bout.acting === id ? '#ffd968' : '#7a5c28',
        strokeWidth: bout.acting === id ? 4 : 1.5,
      }),
      circle(0, 30, 20, { fill: colour, stroke: '#f4ead6', strokeWidth: 1.5 }),
      group([emblemShape(emblem, readableInk(colour))], { y: 30, scale: 14 }),
      text(fitText(name, 14, 84), 0, 66, {
        size: 13,
        font: 'display',
        weight: 700,
        anchor: 'middle',
        fill: '#f4ead6',
      }),
      text('Action points', 0, 89, { size: 11, anchor: 'middle', fill: '#c9b898' }),
      ...[-30, 0, 30].map((x) => circle(x, 116, 12, { fill: '#1a120c' })),
      ...Array.from({ length: points }, (_, at) => coin(((at % 3) - 1) * 30, 116 + 30 * Math.floor(at / 3))),
    ],
    { x: (end === 0 ? -1 : 1) * 424, y: -215 },
  );
}

export function boutTableau(bout: Bout): Tableau {
  return {
    bounds: box(-482, -300, 964, 622),
    groundKey: 'amphitheatre',
    ground: (within) => [...amphitheatre(within), ...grid()],
    under: [],
    actors: bout.fighters.map((fighter) => actorOf(bout, fighter)),
    over: bout.sides.map((_, end) => tally(bout, end)),
  };
}
