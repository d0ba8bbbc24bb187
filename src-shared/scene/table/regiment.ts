import type { Livery } from '../../core/side';
import type { Block } from '../../field/block';
import { shade } from '../colour';
import { dabs, scatter, type Scatter } from '../scatter';
import { box, group, path, rect, type Picture, type Shape } from '../shapes';
import { chariot, elephant, rider } from './mounts';
import { INCH, inInches } from './outline';
import { casualty, OUTLINE, soldier, type Kit } from './soldier';

/** How troops look. A rule set chooses one for each of its troop types. */
export interface Look extends Kit {
  mount: 'foot' | 'horse' | 'chariot' | 'elephant';
  order: 'close' | 'loose' | 'open';
}

/** A unit as a picture needs to know it. */
export interface Regiment extends Block {
  livery: Pick<Livery, 'colour' | 'emblem'>;
  look: Look;
  /** Its tray has places for `files` by `ranks` stands, which fill from the front. */
  files: number;
  ranks: number;
  stands: number;
  hero: boolean;
}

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

function figures(regiment: Regiment, width: number, depth: number, place: number, chance: Scatter): Shape[] {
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

/** Everything that `regimentPicture` depends on. */
export function regimentKey({ width, depth, livery, look, files, ranks, stands, hero }: Regiment): string {
  return JSON.stringify([width, depth, livery.colour, look, files, ranks, stands, hero]);
}

/** Stands on their movement tray, in inches about its centre, facing up. The tray's nose marks the front. */
export function regimentPicture(regiment: Regiment): Picture {
  const { files, ranks, livery } = regiment;
  const [width, depth] = [regiment.width * INCH, regiment.depth * INCH];
  const [across, back] = [(width - 4) / files, (depth - 4) / ranks];
  const places = Array.from({ length: Math.min(regiment.stands, files * ranks) }, (_, place) => ({
    x: ((place % files) - (files - 1) / 2) * across,
    y: (Math.floor(place / files) - (ranks - 1) / 2) * back,
  }));
  const tray = (grown: number, style: Parameters<typeof rect>[4]): Shape =>
    rect(-width / 2 - grown, -depth / 2 - grown, width + 2 * grown, depth + 2 * grown, style);
  const nose = `M${-width / 2} ${-depth / 2}H-11L0 ${-depth / 2 - 10}L11 ${-depth / 2}H${width / 2}Z`;
  const shapes = [
    ...[5, 2.5].map((grown) => tray(grown, { radius: 7, fill: OUTLINE, alpha: 0.16 })),
    tray(-1, { radius: 3, fill: '#8c8a52', alpha: 0.55 }),
    tray(-1, { radius: 3, stroke: shade(livery.colour, -0.3), strokeWidth: 3.5 }),
    ...places.map((at, place) => group(base(across, back, scatter(place)), at)),
    path(nose, { fill: '#fff6dc', stroke: '#fff6dc', strokeWidth: 3 }),
    ...places.map((at, place) => group(figures(regiment, across, back, place, scatter(`men${place}`)), at)),
  ];
  const bounds = box(
    -regiment.width / 2 - 0.3,
    -regiment.depth / 2 - 1.1,
    regiment.width + 0.6,
    regiment.depth + 1.4,
  );
  return { shapes: [inInches(shapes)], bounds };
}

/** What a lost stand leaves on the grass. */
export function fallenPicture(colour: string): Picture {
  const men = [
    group(casualty(colour), { x: -12, y: -4, rotation: 0.9 }),
    group(casualty(colour), { x: 15, y: 7, rotation: -2 }),
  ];
  return { shapes: [inInches([group(men, { alpha: 0.8 })])], bounds: box(-1, -1, 2, 2) };
}
