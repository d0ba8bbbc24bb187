import { sentenceCase } from '../../core/words';
import { shade } from '../colour';
import { emblemShape, type Emblem } from '../emblems';
import { box, circle, group, path, type Picture, type Shape } from '../shapes';
import type { FigureKind } from './models/figures';
import { OUTLINE, type Weapon } from './models/soldier';
import type { Look, Regiment } from './piece';

const PAPER = '#fff6dc';
export const TROOP_EMBLEM_RADIUS = 9.5;

/** A drawing in a box from -10 to 10, from a path to fill and a path to stroke. */
function drawn(solid: string, lines: string = ''): (ink: string) => Shape {
  return (ink) =>
    group([
      ...(solid ? [path(solid, { fill: ink, evenOdd: true })] : []),
      ...(lines ? [path(lines, { stroke: ink, strokeWidth: 2.3 })] : []),
    ]);
}

function borrowed(emblem: Emblem): (ink: string) => Shape {
  return (ink) => group([emblemShape(emblem, ink)], { scale: 10 });
}

/** Each is named as it is when pointed at. */
const DRAWINGS = {
  swords: drawn('M0-11L2.4-7.5V3H-2.4V-7.5Z', 'M-5 4H5M0 4V9.5'),
  spears: drawn('M8-8L6 .5 2-2-.5-6Z', 'M-7 7L3-3'),
  pikes: drawn('M-4-10L-1-3H-7ZM4-10L7-3H1Z', 'M-4-3V8M4-3V8'),
  halberds: drawn('M-1-5.5L4-8.5Q9.5-3.5 4 2L-1-1.5Z', 'M-2-9V9M-2-3.5H-6'),
  javelins: drawn('M10-4L4-.5V-7.5ZM10 4L4 7.5V.5Z', 'M-8-4H4M-8 4H4'),
  slings: drawn('M-3.5-5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0Z', 'M-6.5-3L0 8.5 6.5-3'),
  bows: drawn('M11 0L6 3.5V-3.5Z', 'M-3-9Q9 0-3 9M-8 0H6'),
  claws: drawn('M-2-9Q-9.5-2-8 6Q-4-1-2-9ZM3.5-10Q-4-1-2.5 10Q2.5 0 3.5-10ZM8.5-6Q1.5 1 3 9Q7.5 2 8.5-6Z'),
  firearms: drawn('M-10 4L-3-1 0 2-6 9Z', 'M-3 2L8-7M0 1L2 4'),
  'heavy weapons': drawn('M-8 7V-3L-6-7-4-3V7ZM-2 7V-5L0-9 2-5V7ZM4 7V-3L6-7 8-3V7Z'),
  cavalry: borrowed('horse'),
  chariots: borrowed('wheel'),
  elephants: drawn('M-9 8V-2Q-9-7-3-7H4Q9-7 9.5-1V6H7V0L4 1.5V8H.5V3H-5V8Z'),
  flyer: borrowed('eagle'),
  monster: drawn('M-8-9L-3-4H3L8-9Q9.5-2 6 0L3.5 9H-3.5L-6 0Q-9.5-2-8-9ZM-4-1L-1 1-3 2.5ZM4-1L1 1 3 2.5Z'),
  artillery: drawn('M-7-1.5L8-8 9.5-4-5 3Z', 'M-4 4a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0'),
  mortar: drawn('M-6 5L2-9 6-6.5-2 7Z', 'M-7 7H0M2-1L6 7'),
  tank: drawn('M-7 0H7Q12 3.5 7 7H-7Q-12 3.5-7 0ZM-6-1V-6H2V-1Z', 'M2-4H8.5'),
  transport: drawn('M-9-6H2V-3H6L9.5 1V4H-9Z', 'M-6 6H-4M4 6H6'),
  leader: drawn('M-7 6L-9-5-4-1 0-8 4-1 9-5 7 6Z'),
  magic: drawn('M2-10L5 3 10 6H-10L-5 3Z'),
  fighters: drawn('M0-9L4-1H-4ZM-5 0L-1 7H-9ZM5 0L9 7H1Z'),
  escort: drawn('M0-9L6 8 0 4-6 8Z'),
  warship: drawn('M0-10L3.5-4V1L8 4V7H-8V4L-3.5 1V-4Z'),
} satisfies Record<string, (ink: string) => Shape>;

type Arm = keyof typeof DRAWINGS;

/** What kind of troops a unit is, as far as its figures show. Heavy troops have a dark emblem. */
export interface TroopEmblem {
  arm: Arm;
  heavy: boolean;
}

// prettier-ignore
const FIGURE_ARMS: Record<FigureKind, Arm> = {
  swordsman: 'swords', pilgrim: 'swords', wight: 'swords', nomad: 'swords', 'nomad-large': 'swords',
  spearman: 'spears', skeleton: 'spears', 'nomad-small': 'spears',
  halberdier: 'halberds', beastman: 'halberds',
  longbowman: 'bows', 'skeleton-archer': 'bows',
  ghoul: 'claws', thrall: 'claws', dryad: 'claws',
  fusilier: 'firearms', grenadier: 'firearms', rifleman: 'firearms', trooper: 'firearms',
  infantryman: 'firearms', 'rifle-squad': 'firearms', 'nomad-gunner': 'firearms',
  'ray-gunner': 'heavy weapons', 'machine-gunner': 'heavy weapons', 'machine-gun-team': 'heavy weapons',
  knight: 'cavalry', 'skeleton-rider': 'cavalry', hussar: 'cavalry', cuirassier: 'cavalry',
  lancer: 'cavalry', 'nomad-rider': 'cavalry',
  pegasus: 'flyer',
  treant: 'monster', brute: 'monster',
  catapult: 'artillery', cannon: 'artillery', 'anti-tank-gun': 'artillery',
  mortar: 'mortar',
  tank: 'tank', 'tank-unbuttoned': 'tank', 'medium-tank': 'tank',
  'half-track': 'transport', lorry: 'transport',
  lord: 'leader', captain: 'leader', officer: 'leader', commander: 'leader', sergeant: 'leader',
  'nomad-chief': 'leader', 'command-group': 'leader',
  wizard: 'magic', priest: 'magic', sorceress: 'magic', liche: 'magic', necromancer: 'magic', occultist: 'magic',
  starfighters: 'fighters', 'star-frigate': 'escort', 'star-cruiser': 'warship', dreadnought: 'warship',
};
const HEAVY: readonly FigureKind[] = [
  'knight',
  'wight',
  'grenadier',
  'cuirassier',
  'nomad-large',
  'half-track',
  'dreadnought',
];
const WEAPON_ARMS: Record<Weapon, Arm> = {
  sword: 'swords',
  spear: 'spears',
  pike: 'pikes',
  javelin: 'javelins',
  bow: 'bows',
  sling: 'slings',
};
const MOUNT_ARMS: Partial<Record<Look['mount'], Arm>> = {
  horse: 'cavalry',
  chariot: 'chariots',
  elephant: 'elephants',
};

/** Null for a counter, whose letters say what it is, and for a single rifleman, so that the few who are not stand out. */
export function troopEmblemOf(regiment: Regiment): TroopEmblem | null {
  if ('models' in regiment && regiment.figure === 'infantryman' && regiment.files * regiment.ranks === 1)
    return null;
  if ('models' in regiment)
    return { arm: FIGURE_ARMS[regiment.figure], heavy: HEAVY.includes(regiment.figure) };
  if (regiment.counter !== undefined) return null;
  const { mount, weapon, armoured, order } = regiment.look;
  return { arm: MOUNT_ARMS[mount] ?? WEAPON_ARMS[weapon], heavy: armoured || order === 'close' };
}

export function troopEmblemInWords({ arm, heavy }: TroopEmblem): string {
  return sentenceCase(heavy ? `${arm}, heavy` : arm);
}

/** A disc in the side's colour, in pixels, so that it reads at any zoom. */
export function troopEmblemPicture({ arm, heavy }: TroopEmblem, colour: string): Picture {
  const [fill, ink] = heavy ? [shade(colour, -0.62), PAPER] : [PAPER, OUTLINE];
  const radius = TROOP_EMBLEM_RADIUS;
  return {
    shapes: [
      circle(0, 0, radius, { fill: heavy ? PAPER : shade(colour, -0.2), stroke: OUTLINE, strokeWidth: 0.8 }),
      circle(0, 0, radius - 1.4, { fill }),
      group([DRAWINGS[arm](ink)], { scale: 0.7 }),
    ],
    bounds: box(-radius - 1, -radius - 1, 2 * radius + 2, 2 * radius + 2),
  };
}
