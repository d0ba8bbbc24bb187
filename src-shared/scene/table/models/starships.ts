import { mix, shade } from '../../colour';
import { blot, circle, ellipse, group, linear, path, rect, type Fill, type Shape } from '../../shapes';
import { ball, EDGE, IRON, limb, plate, type ModelDrawing } from './parts';

const [ALLOY, EXHAUST, CANOPY] = ['#c9d1dc', '#7fe0ff', '#ffe9a8'];

/** Lit from the left, and tinted with the side's colour. */
function hull(colour: string, halfWidth: number): Fill {
  const metal = mix(ALLOY, colour, 0.15);
  return linear(
    [-halfWidth, 0],
    [halfWidth, 0],
    [0, shade(metal, 0.3)],
    [0.5, metal],
    [1, shade(metal, -0.45)],
  );
}

/** The shapes and their reflection across the keel. */
function paired(...shapes: Shape[]): Shape {
  return group([...shapes, group(shapes, { scale: { x: -1, y: 1 } })]);
}

function engine(x: number, y: number, width: number): Shape[] {
  return [
    blot(x, y + width, width * 0.9, width * 2, EXHAUST, 0.9),
    ellipse(x, y + width * 0.4, width * 0.3, width * 0.8, { fill: '#f2fdff' }),
    rect(x - width / 2, y - width, width, width, { radius: 1, fill: IRON, ...EDGE }),
  ];
}

function turret(x: number, y: number): Shape[] {
  return [...limb(`M${x - 1.2} ${y}v-7M${x + 1.2} ${y}v-7`, ALLOY, 0.8), ball(x, y, 3.2, IRON)];
}

/** A glow of the side's colour, since a ship has no base to show it. */
function halo(colour: string): Shape {
  return blot(0, 0, 32, 34, shade(colour, 0.2), 0.45);
}

const starfighters: ModelDrawing = ({ colour }) => {
  const fighter = [
    ...engine(0, 7, 3),
    paired(plate('M1-3L9 4V-2L10.5 7 1 6Z', shade(colour, 0.2))),
    plate('M0-12L2.8-2V6H-2.8V-2Z', hull(colour, 3)),
    ellipse(0, -2, 1.2, 2.6, { fill: CANOPY, ...EDGE }),
  ];
  return [halo(colour), group(fighter, { y: -13 }), paired(group(fighter, { x: 14, y: 10 }))];
};

const starFrigate: ModelDrawing = ({ colour }) => [
  halo(colour),
  paired(...engine(11, 20, 4.4), plate('M3 0L13.5 9V17H8.5L3 13Z', shade(colour, 0.15))),
  plate('M0-27L5-15 3.5-6 6 2V16L3 19H-3L-6 16V2L-3.5-6-5-15Z', hull(colour, 6)),
  plate('M0-27L3.4-19H-3.4Z', shade(colour, 0.15)),
  ...turret(0, -4),
  rect(-2.6, 6, 5.2, 3, { radius: 1.4, fill: CANOPY, ...EDGE }),
];

const starCruiser: ModelDrawing = ({ colour }) => [
  halo(colour),
  paired(...engine(6, 26, 6)),
  plate('M0-31L9-14 18 14 14 22H-14L-18 14-9-14Z', hull(colour, 18)),
  paired(plate('M9-14L18 14 14 22 12.6 13 5.6-13Z', shade(colour, 0.15)), ...turret(7, 4)),
  path('M0-29V20M-8-6H8', { stroke: IRON, strokeWidth: 0.6 }),
  ...turret(0, -11),
  plate('M-3.6 8H3.6L5.4 19H-5.4Z', hull(colour, 5)),
  rect(-3, 10, 6, 2.4, { radius: 1, fill: CANOPY }),
];

const dreadnought: ModelDrawing = ({ colour }) => [
  halo(colour),
  ...engine(0, 29, 7.5),
  paired(
    ...engine(17, 25, 6.5),
    rect(8, -2, 8, 15, { fill: IRON, ...EDGE }),
    plate('M13-10L18-19 23-10V20H13Z', hull(colour, 24)),
    rect(13, 10, 10, 6, { fill: shade(colour, 0.15), ...EDGE }),
    ...turret(18, 0),
  ),
  plate('M-3-24V-33H-7L-13-22-10-14V19L-6 24H6L10 19V-14L13-22 7-33H3V-24Z', hull(colour, 13)),
  paired(plate('M3-33H7L13-22 10-14 3-20Z', shade(colour, 0.15))),
  blot(0, -27, 6, 8, CANOPY, 0.9),
  ...turret(0, -9),
  ...turret(0, 2),
  ball(0, 14, 5.6, shade(colour, 0.15)),
  circle(0, 14, 2.2, { fill: CANOPY }),
];

export const STARSHIPS = {
  starfighters,
  'star-frigate': starFrigate,
  'star-cruiser': starCruiser,
  dreadnought,
} satisfies Record<string, ModelDrawing>;
