import { sentenceCase } from '../../core/words';
import { WEAPONS } from '../../scene/arena/arms';
import { courtyard, hall, HALL_STOPS } from '../../scene/arena/grounds';
import { nameTag, pill, type Actor, type Tableau } from '../../scene/arena/tableau';
import { mix } from '../../scene/colour';
import { box, circle, group, path, text, type Shape } from '../../scene/shapes';
import type { Point } from '../../space/pose';
import { blowName } from './blows';
import { DISTANCES, distanceName, ringOf, type Distance } from './distance';
import type { Duel, Fencer } from './duel';
import { isDown, lookOf } from './fencers';

/** The outer edge of each ring, from close out. */
const EDGES = [70, 120, 170, 222, 280];
const SCALE = 4.1;

function centreOf({ hall: place }: Duel): Point {
  return { x: place ? (HALL_STOPS[place.dragged] ?? 0) : 0, y: 0 };
}

function bandOf(distance: Distance): { middle: number; width: number } {
  const [inner = 0, outer = 0] = [EDGES[ringOf(distance) - 1], EDGES[ringOf(distance)]];
  return { middle: (inner + outer) / 2, width: outer - inner };
}

export function distanceAt(duel: Duel, { x, y }: Point): Distance | null {
  const from = Math.hypot(x - centreOf(duel).x, y);
  return DISTANCES[EDGES.findIndex((edge) => from <= edge)] ?? null;
}

/** One ring, washed with a colour. */
export function ringWash(duel: Duel, distance: Distance, colour: string, alpha: number): Shape {
  const { middle, width } = bandOf(distance);
  const style = distance === 'close' ? { fill: colour } : { stroke: colour, strokeWidth: width };
  return circle(centreOf(duel).x, 0, distance === 'close' ? width : middle, { ...style, alpha });
}

function rings(dark: boolean): Shape[] {
  const ink = dark ? '#f4ead6' : '#5a4126';
  return DISTANCES.toReversed().flatMap((distance) => {
    const ring = ringOf(distance);
    const edge = EDGES[ring] ?? 0;
    const fill = dark ? {} : { fill: mix('#c98f62', ring % 2 ? '#e2d2ab' : '#efe3c3', 0.25 + ring * 0.19) };
    return [
      circle(0, 0, edge, { ...fill, stroke: ink, strokeWidth: dark ? 1.2 : 1.6, alpha: dark ? 0.4 : 1 }),
      text(distanceName(distance).toUpperCase(), 0, ring === 0 ? -54 : -bandOf(distance).middle, {
        size: 13,
        font: 'display',
        weight: 700,
        anchor: 'middle',
        fill: ink,
      }),
    ];
  });
}

/** A declared blow, as an arc of his colour on its ring. */
function wishOf(fencer: Fencer, end: number): Shape[] {
  if (!fencer.intent || isDown(fencer)) return [];
  const { distance, blow } = fencer.intent;
  const radius = (EDGES[ringOf(distance)] ?? 0) - 4;
  const at = (angle: number): Point => ({ x: end * radius * Math.cos(angle), y: radius * Math.sin(angle) });
  const [from, to] = [at(-0.95), at(0.95)];
  return [
    path(`M${from.x} ${from.y}A${radius} ${radius} 0 0 ${end > 0 ? 1 : 0} ${to.x} ${to.y}`, {
      stroke: fencer.colour,
      strokeWidth: 7,
      alpha: fencer.struck ? 0.35 : 0.95,
    }),
    group([pill(sentenceCase(blowName(fencer, blow)), fencer.colour, 11)], {
      x: from.x + end * 14,
      y: from.y - 8,
    }),
  ];
}

function actorOf(duel: Duel, fencer: Fencer, end: number): Actor {
  const gripped = duel.fencers.some(({ holding }) => holding);
  const from = duel.distance !== 'close' ? bandOf(duel.distance).middle : gripped ? 29 : 44;
  return {
    id: fencer.id,
    look: lookOf(fencer, fencer.armed),
    colour: fencer.colour,
    at: { x: centreOf(duel).x + end * from, y: 0 },
    heading: (-end * Math.PI) / 2,
    scale: SCALE,
    fallen: isDown(fencer),
    tag: [group([nameTag(fencer)], { x: duel.distance === 'close' ? end * 26 : 0, y: 64, scale: 1.1 })],
  };
}

export function duelTableau(duel: Duel): Tableau {
  const centre = centreOf(duel);
  const ends = duel.fencers.map((fencer, index) => ({ fencer, end: index === 0 ? -1 : 1 }));
  const moonlit = duel.fencers.some(({ cursed }) => cursed);
  const dropped = ends
    .filter(({ fencer }) => !fencer.armed)
    .map(({ fencer, end }) =>
      group(WEAPONS[fencer.weapon.figure](), { x: end * 40, y: 130, rotation: end * 1.1, scale: SCALE }),
    );
  return {
    bounds: box(centre.x - 482, -296, 964, 622),
    groundKey: duel.hall ? `hall ${moonlit}` : 'courtyard',
    ground: (within) => (duel.hall ? hall(within, moonlit) : [...courtyard(within), ...rings(false)]),
    under: [
      ringWash(duel, duel.distance, '#ffc93c', duel.hall ? 0.16 : 0.4),
      group(
        [
          ...(duel.hall ? rings(true) : []),
          ...dropped,
          ...ends.flatMap(({ fencer, end }) => wishOf(fencer, end)),
        ],
        centre,
      ),
    ],
    actors: ends.map(({ fencer, end }) => actorOf(duel, fencer, end)),
    over: [],
  };
}
