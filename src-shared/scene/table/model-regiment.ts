import { scatter } from '../../space/scatter';
import { shade } from '../colour';
import { dabs } from '../scatter';
import { box, group, rect, type Shape } from '../shapes';
import { SCULPT_INCH, SCULPTS } from './models';
import { baseOf, type FigureKind } from './models/figures';
import { GOLD } from './models/soldier';
import { INCH } from './outline';
import type { ModelRegiment } from './piece';
import { stancesOf, type Stance } from './ranks';

const SAND = '#bdb37c';
const GRAVE_EARTH = '#57523c';
/** These would not show on sand. */
const PALE: readonly FigureKind[] = [
  'skeleton',
  'skeleton-archer',
  'skeleton-rider',
  'ghoul',
  'brute',
  'pilgrim',
];
/** A man on foot is drawn a little larger than life, so that a regiment looks shoulder to shoulder. */
const STATURE = { foot: 1.16, hero: 1.2 };

/** One figure to a base, in art units about the tray's centre: the bases, and then what stands on them. */
export function modelsOn(regiment: ModelRegiment): [bases: Shape[], figures: Shape[]] {
  const { colour } = regiment.livery;
  const width = (regiment.width * INCH - 4) / regiment.files;
  const depth = (regiment.depth * INCH - 4) / regiment.ranks;
  const stances = stancesOf(regiment);
  const at = ({ across, back }: Stance): { x: number; y: number } => ({ x: across * width, y: back * depth });

  const base = (stance: Stance, index: number): Shape => {
    const across = width * stance.squeeze;
    const top = box(4 - across / 2, 4 - depth / 2, across - 8, depth - 8);
    const rim = stance.hero ? { stroke: GOLD, strokeWidth: 2.5 } : { stroke: shade(colour, -0.2) };
    return group(
      [
        rect(1 - across / 2, 1 - depth / 2, across - 2, depth - 2, {
          radius: 3,
          fill: stance.hero ? '#e8cf82' : PALE.includes(stance.figure) ? GRAVE_EARTH : SAND,
          ...rim,
        }),
        dabs(scatter(index).points((across * depth) / 400, top), 5, '#8fa552', { alpha: 0.55 }),
      ],
      at(stance),
    );
  };

  const figure = (stance: Stance, index: number): Shape => {
    const own = baseOf(stance.hero ? regiment.figure : stance.figure);
    const fit = Math.min(width / (own.width * INCH), depth / (own.depth * INCH));
    const chance = scatter(`model${index}`);
    const place = index - regiment.heroes.length;
    // A mounted hero among foot stands out ahead, and not on the men behind him.
    const overhang = stance.hero ? Math.max(0, baseOf(stance.figure).depth * INCH - depth) * 0.3 : 0;
    const size = baseOf(stance.figure).depth > 1 ? 1.04 : stance.hero ? STATURE.hero : STATURE.foot;
    const { x, y } = at(stance);
    return group(SCULPTS[stance.figure]({ colour, chance, place }), {
      x,
      y: y - overhang,
      rotation: (stance.facing * Math.PI) / 180 + (stances.length > 1 ? chance.between(-0.05, 0.05) : 0),
      scale:
        (INCH / SCULPT_INCH) *
        size *
        (stance.hero ? Math.min(1, 1.15 * fit) : fit * (0.5 + stance.squeeze / 2)),
    });
  };

  // From the front backwards, since weapons lie over the rank ahead; and heroes over all.
  const figures = stances.map(figure);
  const led = regiment.heroes.length;
  return [stances.map(base), [...figures.slice(led), ...figures.slice(0, led)]];
}
