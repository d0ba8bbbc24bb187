import { scatter, type Scatter } from '../../space/scatter';
import { shade } from '../colour';
import { dabs } from '../scatter';
import { blot, box, group, path, rect, type Picture, type Shape } from '../shapes';
import { counterPicture } from './counter';
import { loosePicture } from './loose-squad';
import { modelsOn } from './model-regiment';
import { SCULPTS } from './models';
import type { FigureKind } from './models/figures';
import { BONE, limb, skull } from './models/parts';
import { casualty, OUTLINE, soldier } from './models/soldier';
import { chariot, elephant, rider } from './mounts';
import { INCH, inInches } from './outline';
import { isLoose, type Look, type Regiment, type StandRegiment } from './piece';

type Spot = readonly [across: number, back: number];

/** Where the figures stand, in shares of a stand from its middle. */
// prettier-ignore
const SPOTS: Record<'foot' | 'horse', Record<Look['order'], readonly Spot[]>> = {
  foot: {
    close: [[-0.32, 0.1], [0, 0.1], [0.32, 0.1]],
    loose: [[0.3, 0.2], [0.02, -0.08], [-0.28, 0.24]],
    open: [[0.22, -0.1], [-0.24, 0.17]],
  },
  horse: {
    close: [[-0.31, 0], [0, 0], [0.31, 0]],
    loose: [[-0.22, -0.02], [0.22, 0.03]],
    open: [[-0.22, -0.04], [0.24, 0.04]],
  },
};

const UNTIDINESS = { close: 0.04, loose: 0.2, open: 0.35 };

function figures(
  regiment: StandRegiment,
  width: number,
  depth: number,
  place: number,
  chance: Scatter,
): Shape[] {
  const { look, livery, stands } = regiment;
  const led = regiment.hero && place === 0;
  if (look.mount === 'chariot') return chariot(look, livery.colour, led, chance);
  if (look.mount === 'elephant') return elephant(look, livery.colour, led, stands);
  const sway = UNTIDINESS[look.order] / (look.mount === 'horse' ? 3 : 1);
  return SPOTS[look.mount][look.order].map(([across, back], index) => {
    const hero = led && index === 1;
    const figure =
      look.mount === 'horse' ? rider(look, livery.colour, hero, chance) : soldier(look, livery.colour, hero);
    const scale = (look.mount === 'foot' ? 1.2 : 1.06) * (hero ? 1.12 : 1);
    return group(figure, {
      x: across * width,
      y: back * depth,
      rotation: chance.between(-sway, sway),
      scale,
    });
  });
}

function base(width: number, depth: number, chance: Scatter): Shape[] {
  const top = box(4 - width / 2, 4 - depth / 2, width - 8, depth - 8);
  return [
    rect(1 - width / 2, 1 - depth / 2, width - 2, depth - 2, {
      radius: 2.5,
      fill: '#c6bb84',
      stroke: '#6a5530',
    }),
    dabs(chance.points(7, top), 6, '#93a557', { alpha: 0.7 }),
    dabs(chance.points(12, top), 1.4, '#7d6538', { alpha: 0.6 }),
  ];
}

function standsOn(regiment: StandRegiment): [bases: Shape[], figures: Shape[]] {
  const { files, ranks } = regiment;
  const [across, back] = [(regiment.width * INCH - 4) / files, (regiment.depth * INCH - 4) / ranks];
  const places = Array.from({ length: Math.min(regiment.stands, files * ranks) }, (_, place) => ({
    x: ((place % files) - (files - 1) / 2) * across,
    y: (Math.floor(place / files) - (ranks - 1) / 2) * back,
  }));
  return [
    places.map((at, place) => group(base(across, back, scatter(place)), at)),
    places.map((at, place) => group(figures(regiment, across, back, place, scatter(`men${place}`)), at)),
  ];
}

/** Everything that `regimentPicture` depends on. */
export function regimentKey(regiment: Regiment): string {
  const { width, depth, livery, files, ranks } = regiment;
  const troops =
    'models' in regiment
      ? [regiment.figure, regiment.models, regiment.shape, regiment.heroes, regiment.mixed, regiment.posture]
      : regiment.counter === undefined
        ? [regiment.look, regiment.stands, regiment.hero]
        : [regiment.counter, regiment.facing, regiment.hero, regiment.photograph];
  return JSON.stringify([width, depth, livery.colour, files, ranks, troops]);
}

/** Troops on their movement tray, in inches about its centre, facing up. The tray's nose marks the front. */
export function regimentPicture(regiment: Regiment): Picture {
  if (isLoose(regiment)) return loosePicture(regiment);
  if ('counter' in regiment) return counterPicture(regiment);
  const { livery } = regiment;
  const [width, depth] = [regiment.width * INCH, regiment.depth * INCH];
  const [bases, troops] = 'models' in regiment ? modelsOn(regiment) : standsOn(regiment);
  const tray = (grown: number, style: Parameters<typeof rect>[4]): Shape =>
    rect(-width / 2 - grown, -depth / 2 - grown, width + 2 * grown, depth + 2 * grown, style);
  // Single models are played on larger tables and seen from further off, so their trays are drawn bolder.
  const bold = 'models' in regiment ? (regiment.width > 3 ? 1.8 : 1.2) : 1;
  const [front, point] = [-depth / 2, 10 * bold];
  const nose = `M${-width / 2} ${front}H${-point}L0 ${front - point}L${point} ${front}H${width / 2}Z`;
  const shapes = [
    ...[5, 2.5].map((grown) => tray(grown, { radius: 7, fill: OUTLINE, alpha: 0.16 })),
    tray(-1, { radius: 3, fill: '#8c8a52', alpha: 0.55 }),
    tray(-1, { radius: 3, stroke: shade(livery.colour, -0.3), strokeWidth: 3.5 * bold ** 1.5 }),
    ...bases,
    path(nose, { fill: '#fff6dc', stroke: '#fff6dc', strokeWidth: 3 * bold }),
    ...troops,
  ];
  // Room for the spears, which in a ring stick out on every side.
  const ring = 'shape' in regiment && regiment.shape === 'ring';
  const [ahead, beside] = [
    'models' in regiment && regiment.heroes.length === 0 ? 0.6 : 1.1,
    ring ? 0.8 : 0.3,
  ];
  const bounds = box(
    -regiment.width / 2 - beside,
    -regiment.depth / 2 - ahead,
    regiment.width + 2 * beside,
    regiment.depth + ahead + beside,
  );
  return { shapes: [inInches(shapes)], bounds };
}

/** What is left on the grass by a stand, by one man, or by something that was dead already. */
export type Remains = 'stand' | 'body' | 'bones' | 'timber' | 'soldier' | 'wreck';

const REMAINS: Partial<Record<FigureKind, Remains>> = {
  skeleton: 'bones',
  'skeleton-archer': 'bones',
  'skeleton-rider': 'bones',
  wight: 'bones',
  brute: 'bones',
  liche: 'bones',
  dryad: 'timber',
  treant: 'timber',
  sorceress: 'timber',
  catapult: 'timber',
  cannon: 'timber',
  tank: 'wreck',
  'tank-unbuttoned': 'wreck',
};

export function remainsOf(regiment: Regiment): Remains {
  if (!('models' in regiment)) return 'stand';
  return REMAINS[regiment.figure] ?? (regiment.shape === 'loose' ? 'soldier' : 'body');
}

export function fallenPicture(colour: string, remains: Remains): Picture {
  const litter = 'M-13 6L1 11M-4-3L9 5M6-9L14-3M-12-6L-9 1';
  const lying = (figure: FigureKind, paint: string): Shape =>
    group(SCULPTS[figure]({ colour: paint, chance: scatter(0), place: 0, posture: 'down' }), { scale: 1.4 });
  const reach = remains === 'wreck' ? 2.2 : 0.8;
  const shapes = {
    stand: [
      group(casualty(colour), { x: -12, y: -4, rotation: 0.9 }),
      group(casualty(colour), { x: 15, y: 7, rotation: -2 }),
    ],
    body: [group(casualty(colour), { scale: 1.2 })],
    bones: [...limb(litter, BONE, 1.8), group(skull(), { x: -3, y: -11, scale: 1.2 })],
    timber: limb(litter, '#8a6238', 3),
    soldier: [lying('infantryman', colour)],
    wreck: [lying('tank', shade(colour, -0.7)), blot(0, 0, 60, 70, OUTLINE, 0.9)],
  }[remains];
  return {
    shapes: [inInches([group(shapes, { alpha: 0.8 })])],
    bounds: box(-reach, -reach, 2 * reach, 2 * reach),
  };
}
