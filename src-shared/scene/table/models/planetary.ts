import { mix, shade } from '../../colour';
import { circle, ellipse, group, path, rect, type Shape } from '../../shapes';
import * as part from './parts';
import { BONE, EDGE, IRON, LEATHER, STEEL, type Paint, type ModelDrawing } from './parts';
import { GOLD, OUTLINE } from './soldier';

const { arms, ball, cloak, domed, glow, held, limb, pauldrons, plate, shadow, torso } = part;

const [BRASS, RAY, PITH] = ['#d9a93a', '#62e8ff', '#f4ecd4'];
const HIDES = ['#5f9a48', '#4f8a52', '#74a040'];
/** Both hands on a weapon at the right shoulder. */
const AIMING = 'M-6 0L-3-6 3-8M6 0L6.4-3 4-4';

function raygun(length: number, bore: number): Shape[] {
  return [
    ...limb(`M3.6 0V${-length}`, STEEL, bore),
    path(`M3.6-8V${2 - length}`, { stroke: BRASS, strokeWidth: bore + 2, dash: [0.9, 1.2], flatEnds: true }),
    ...glow(3.6, -length, bore * 0.7, RAY),
  ];
}

function sunHelmet(band: string): Shape[] {
  return [ellipse(0, 0.2, 3.9, 4.8, { fill: PITH, ...EDGE }), ball(0, 0, 2.7, PITH), ball(0, 0, 0.9, band)];
}

function uniformed(colour: string, weapon: Shape[]): Shape[] {
  return [
    shadow(),
    ...[-2.2, 2.2].map((x) => ball(x, 6, 2.3, STEEL)),
    ...limb(AIMING, colour, 2.4),
    torso(colour, 7.8),
    ...weapon,
    ...sunHelmet(BRASS),
  ];
}

const trooper: ModelDrawing = ({ colour }) => uniformed(colour, raygun(14, 1.3));

const rayGunner: ModelDrawing = ({ colour }) => [
  ...limb('M3.6-10L-3-15M3.6-10L10-15', IRON, 1),
  ...uniformed(colour, [...limb('M3.6 8V0', IRON, 3), ...raygun(18, 2.6)]),
];

const commander: ModelDrawing = ({ colour }) => [
  shadow(),
  ...cloak(shade(colour, -0.2), GOLD),
  ...arms(colour),
  torso(colour),
  ...pauldrons(GOLD),
  held(part.sword(13), 0.25),
  ...limb('M-5.4-4V-9', STEEL, 1.3),
  ...glow(-5.4, -9.6, 0.9, RAY),
  ...sunHelmet('#d8302a'),
];

/** A riding lizard, with six legs and a long tail. */
function lizard(hide: string, cloth: string): Shape[] {
  return [
    shadow(10, 19),
    ...limb('M-9-11L-8-7H8L9-11M-10 0L-8 3H8L10 0M-9 15L-8 11H8L9 15', shade(hide, -0.2), 2.2),
    plate('M-3.4 13Q-2 22 4 24Q1.6 19 3.4 13Z', hide),
    ellipse(0, 2, 6, 14, { fill: domed(hide, 14), ...EDGE }),
    plate('M-2.4-10L-3.8-17Q0-27 3.8-17L2.4-10Z', domed(hide, 7, 0, -17)),
    path('M-2-18.4h.1M2-18.4h.1', { stroke: GOLD, strokeWidth: 1.4 }),
    rect(-6.8, -2, 13.6, 12, { radius: 2, fill: cloth, stroke: GOLD, strokeWidth: 0.8 }),
  ];
}

const lancer: ModelDrawing = ({ colour }) => [
  ...lizard('#a9b3c2', colour),
  group([...arms(colour), torso(colour, 6.4), held(part.sword(14), 0.25), ...sunHelmet(BRASS)], { y: 3 }),
];

/** Four arms: the upper pair hold a gun, and the lower a blade each. */
function nomad({ colour, chance }: Paint, gun: Shape[], head: Shape[] = []): Shape[] {
  const hide = chance.pick(HIDES);
  const blade = (side: number): Shape =>
    group([plate('M0 0Q-2.4-5 .4-10Q2.2-5 1.4 0Z', STEEL)], { x: side * 9, y: -1, scale: { x: side, y: 1 } });
  return [
    shadow(),
    ...cloak(colour, null, true),
    ...limb('M-5 3L-9 3-9.4-1M5 3L9 3 9.4-1', hide, 2),
    blade(-1),
    blade(1),
    ...limb(AIMING, hide, 2.3),
    torso(hide, 7),
    ...pauldrons(colour, 5.2),
    ...gun,
    path('M-1.8-2.4L-2.8-5.8M1.8-2.4L2.8-5.8', { stroke: BONE, strokeWidth: 1.2 }),
    ball(0, 0, 3.2, shade(hide, 0.15)),
    ...head,
  ];
}

const LONG_RIFLE = [...limb('M3.6 1V-11', LEATHER, 1.4), ...limb('M3.6-9V-16', IRON, 0.8)];
const BOMBARD = [...limb('M3.6 8V-13', BRASS, 3.4), ball(3.6, -14, 2.8, IRON)];

function nomadOf(scale: number, head: Shape[] = []): ModelDrawing {
  return (paint) => [group(nomad(paint, LONG_RIFLE, head), { scale })];
}

const nomadRider: ModelDrawing = (paint) => [
  ...lizard('#c0793c', paint.colour),
  group(nomad(paint, LONG_RIFLE), { y: 3, scale: 0.85 }),
];

/** A riveted land ironclad. With its hatch open, its commander stands in it. */
function tankOf(open: boolean): ModelDrawing {
  return ({ colour }) => {
    const paint = mix(colour, '#9aa0a4', 0.4);
    const rivets = { stroke: shade(paint, -0.5), strokeWidth: 1.1, dash: [0.1, 3.4] } as const;
    const hatch = open
      ? [
          ball(0, 19, 5.6, shade(paint, 0.2)),
          circle(0, 9, 6.2, { fill: OUTLINE }),
          group([torso(colour, 6), ...sunHelmet(BRASS)], { y: 8.4 }),
        ]
      : [ball(0, 9, 6.2, shade(paint, 0.1)), ...limb('M-2.6 9H2.6', BRASS, 1)];
    return [
      rect(-26, -38, 57, 83, { radius: 9, fill: OUTLINE, alpha: 0.35 }),
      ...[-22, 22].flatMap((x) => [
        rect(x - 6.5, -41, 13, 82, { radius: 5, fill: '#34302c', ...EDGE }),
        path(`M${x}-38V39`, { stroke: '#77726a', strokeWidth: 11, dash: [1.6, 2.6], flatEnds: true }),
      ]),
      plate('M-19-27Q0-47 19-27V34Q0 41-19 34Z', domed(paint, 46)),
      path('M-16-25Q0-42 16-25V32Q0 38-16 32Z', rivets),
      path('M-10 27H10M-10 30H10M-10 33H10', { stroke: OUTLINE, strokeWidth: 1.2, alpha: 0.6 }),
      path('M-14-19L0-29 14-19', { stroke: PITH, strokeWidth: 2.6 }),
      ...limb('M9-6V-19', IRON, 1.6),
      ...limb('M0-6V-46', STEEL, 3.6),
      path('M0-30V-44', { stroke: BRASS, strokeWidth: 7, dash: [1.8, 2], flatEnds: true }),
      ...glow(0, -47, 2, RAY),
      ball(0, 5, 15.5, colour),
      circle(0, 5, 13, rivets),
      ...hatch,
    ];
  };
}

export const PLANETARY = {
  trooper,
  commander,
  lancer,
  'ray-gunner': rayGunner,
  'nomad-small': nomadOf(0.76),
  nomad: nomadOf(0.98),
  'nomad-large': nomadOf(1.28, [part.horns()]),
  'nomad-gunner': (paint) => nomad(paint, BOMBARD),
  'nomad-chief': nomadOf(1.1, [part.horns(GOLD), ...part.crown(2.2)]),
  'nomad-rider': nomadRider,
  tank: tankOf(false),
  'tank-unbuttoned': tankOf(true),
} satisfies Record<string, ModelDrawing>;
