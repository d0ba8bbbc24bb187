// Men, guns and vehicles of the Second World War, in drab that is tinted with their side's colour.
import { mix, shade } from '../../colour';
import { circle, ellipse, group, path, rect, type Shape } from '../../shapes';
import { GUNMETAL, helmet, MODERNS, soldierWith, WEBBING } from './moderns';
import { ball, domed, EDGE, LEATHER, limb, plate, type ModelDrawing, type Paint } from './parts';
import { GOLD, OUTLINE } from './soldier';

const [RUBBER, SANDBAG, MARKING] = ['#26231f', '#c9b783', '#f4efdd'];

function paintOf(colour: string): string {
  return mix(colour, '#66703f', 0.55);
}

function peakedCap(drab: string, colour: string): Shape[] {
  return [
    ellipse(0, -2.8, 3, 2.2, { fill: RUBBER }),
    circle(0, 0.2, 4, { fill: domed(shade(drab, 0.15), 4), stroke: colour, strokeWidth: 1 }),
    circle(0, -2.4, 0.9, { fill: GOLD }),
  ];
}

const rifleman = soldierWith(
  [...limb('M3 0V-11', LEATHER, 1.6), ...limb('M3-10V-15', GUNMETAL, 0.7)],
  helmet,
);
const officer = soldierWith(limb('M3-6V-11', GUNMETAL, 1.2), peakedCap);
const crewman = soldierWith([], helmet);

function man(drawing: ModelDrawing, paint: Paint, x: number, y: number, rotation: number = 0): Shape {
  return group(drawing(paint), { x, y, rotation });
}

function crate(x: number, y: number): Shape[] {
  return [
    rect(x - 3.5, y - 2.4, 7, 4.8, { fill: '#6d5a33', ...EDGE }),
    path(`M${x - 2} ${y - 1.3}v2.6m2 0v-2.6m2 0v2.6`, { stroke: GOLD, strokeWidth: 1 }),
  ];
}

const SANDBAGS = [-2, -1, 0, 1, 2].map((place) =>
  group([rect(-4.6, -21, 9.2, 5.4, { radius: 2.4, fill: domed(SANDBAG, 7, 0, -18), ...EDGE })], {
    rotation: place * 0.47,
  }),
);

const machineGunTeam: ModelDrawing = (paint) => [
  ...SANDBAGS,
  ...limb('M-8-14L-2-8 4-14M-2-8V0', GUNMETAL, 0.9),
  ...crate(8, -9),
  path('M-2-7Q2-4 6-8', { stroke: GOLD, strokeWidth: 2.2, dash: [0.7, 0.5], flatEnds: true }),
  man(crewman, { ...paint, posture: 'prone' }, -4, 8),
  man(crewman, paint, 12, 5, -0.7),
  ...limb('M-2-2V-20', GUNMETAL, 3.4),
  ...limb('M-2-20V-28', GUNMETAL, 1.3),
];

const mortar: ModelDrawing = (paint) => [
  ...SANDBAGS,
  ...crate(0, 17),
  rect(-5, 2, 10, 8, { radius: 2, fill: shade(paintOf(paint.colour), -0.3), ...EDGE }),
  ...limb('M-7-11L0-6 7-11', GUNMETAL, 1),
  ...limb('M0 6V-10', GUNMETAL, 4.2),
  circle(0, -11, 2.8, { fill: '#0d0d0d', stroke: '#9aa0a4', strokeWidth: 1 }),
  man(crewman, paint, -14, 4, 1.1),
  man(crewman, paint, 14, 4, -1.1),
];

function wheel(x: number, y: number, length: number = 13): Shape {
  return rect(x - 2.8, y - length / 2, 5.6, length, { radius: 2.2, fill: RUBBER, ...EDGE });
}

const antiTankGun: ModelDrawing = (paint) => {
  const drab = paintOf(paint.colour);
  return [
    ...limb('M-13 20L-2-2H2L13 20', shade(drab, -0.2), 2.2),
    ...limb('M-12-4H12', GUNMETAL, 1.6),
    wheel(-13, -4),
    wheel(13, -4),
    ...limb('M0 3V-12', drab, 4.6),
    ...limb('M0-12V-33', shade(drab, -0.15), 1.9),
    ...limb('M0-32V-34', GUNMETAL, 3.2),
    ...limb('M-12-8L-6-12H6L12-8', shade(drab, 0.2), 2.4),
    group([man(crewman, paint, 0, 17), man(crewman, paint, -21, 10, 0.8)], { scale: 0.85 }),
    ...crate(18, 9),
  ];
};

const commandGroup: ModelDrawing = (paint) => [
  man(rifleman, paint, 11, 9, 0.3),
  man(MODERNS.sergeant, paint, -11, 8, -0.3),
  man(officer, paint, 0, -9),
];

function track(x: number, from: number, to: number, width: number): Shape[] {
  return [
    rect(x - width / 2, from, width, to - from, { radius: 3, fill: RUBBER, ...EDGE }),
    path(`M${x} ${from + 2}V${to - 2}`, {
      stroke: '#6f6a60',
      strokeWidth: width - 2,
      dash: [1.3, 2.1],
      flatEnds: true,
    }),
  ];
}

/** The sign by which aircraft know a friend. */
function roundel(x: number, y: number, colour: string): Shape[] {
  return [circle(x, y, 5.4, { fill: MARKING, ...EDGE }), circle(x, y, 3.7, { fill: colour })];
}

function vehicleShadow(halfWidth: number): Shape {
  return rect(3 - halfWidth, -33, 2 * halfWidth, 76, { radius: 7, fill: OUTLINE, alpha: 0.35 });
}

const mediumTank: ModelDrawing = ({ colour }) => {
  const drab = paintOf(colour);
  const seam = { stroke: shade(drab, -0.5), strokeWidth: 0.9 };
  return [
    vehicleShadow(24),
    ...[-18, 18].flatMap((x) => track(x, -36, 40, 11)),
    plate('M-13-33H13L19-23V35L15 38H-15L-19 35V-23Z', domed(drab, 46)),
    path('M-19-23H19M-19 19H19', seam),
    path('M-15 24h8m-8 3h8m-8 3h8m-8 3h8M7 24h8m-8 3h8m-8 3h8m-8 3h8', { ...seam, strokeWidth: 1.3 }),
    ...roundel(0, 28.5, colour),
    ...[-10, 10].map((x) => rect(x - 4, -22, 8, 5.5, { radius: 2, fill: shade(drab, 0.15), ...EDGE })),
    ...limb('M9-27V-34', GUNMETAL, 1.2),
    ellipse(2, 4, 15, 17, { fill: OUTLINE, alpha: 0.3 }),
    ...limb('M0-14V-47', shade(drab, -0.1), 2.8),
    ...limb('M0-45V-48', GUNMETAL, 4.2),
    rect(-6.5, -18, 13, 7, { radius: 2, fill: shade(drab, -0.15), ...EDGE }),
    plate('M-8-13H8Q15-8 14 4L10 16H-10L-14 4Q-15-8-8-13Z', domed(mix(drab, colour, 0.4), 20)),
    ball(5, 5, 5, shade(drab, 0.1)),
    rect(-10, 0, 7, 8, { radius: 2, ...seam }),
  ];
};

/** The bonnet and front wheels that a half-track and a lorry share. */
function bonnet(drab: string, colour: string): Shape[] {
  return [
    wheel(-14, -27),
    wheel(14, -27),
    ...limb('M-15-39H15', GUNMETAL, 1.6),
    plate('M-9-38H9L13-17H-13Z', domed(drab, 20, 0, -27)),
    ...roundel(0, -28, colour),
  ];
}

const halfTrack: ModelDrawing = (paint) => {
  const drab = paintOf(paint.colour);
  return [
    vehicleShadow(20),
    ...[-16, 16].flatMap((x) => track(x, 0, 37, 9)),
    ...bonnet(drab, paint.colour),
    plate('M-13-18H13L17-8V39H-17V-8Z', domed(drab, 42, 0, 8)),
    path('M-9-14h6m6 0h6', { stroke: OUTLINE, strokeWidth: 1.6 }),
    rect(-13, -6, 26, 41, { radius: 2, fill: shade(drab, -0.55), ...EDGE }),
    ...[-12, 6].map((x) => rect(x, 10, 6, 23, { radius: 1, fill: WEBBING, ...EDGE })),
    man(MODERNS['machine-gunner'], paint, -2, 0),
  ];
};

const lorry: ModelDrawing = ({ colour }) => {
  const drab = paintOf(colour);
  const tilt = mix(drab, SANDBAG, 0.45);
  return [
    vehicleShadow(19),
    ...[-16, 16].flatMap((x) => [wheel(x, 14), wheel(x, 29)]),
    ...bonnet(drab, colour),
    rect(-14, -20, 28, 6, { radius: 2, fill: '#9db8c4', ...EDGE }),
    rect(-14, -17, 28, 12, { radius: 3, fill: domed(drab, 18, 0, -11), ...EDGE }),
    rect(-16.5, -3, 33, 43, { radius: 3, fill: domed(tilt, 32, 0, 18), ...EDGE }),
    path('M-16 7H16M-16 18H16M-16 29H16', { stroke: shade(tilt, -0.35), strokeWidth: 1 }),
  ];
};

export const WORLD_WAR = {
  'rifle-squad': rifleman,
  'command-group': commandGroup,
  'machine-gun-team': machineGunTeam,
  mortar,
  'anti-tank-gun': antiTankGun,
  'medium-tank': mediumTank,
  'half-track': halfTrack,
  lorry,
} satisfies Record<string, ModelDrawing>;
