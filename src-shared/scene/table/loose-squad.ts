import { scatter } from '../../space/scatter';
import { shade } from '../colour';
import { box, ellipse, group, type Picture, type Shape } from '../shapes';
import { SCULPT_INCH, SCULPTS } from './models';
import { baseOf, isVehicle, type FigureKind } from './models/figures';
import { GOLD, OUTLINE } from './models/soldier';
import { INCH, inInches } from './outline';
import type { ModelRegiment } from './piece';
import { placesOf } from './ranks';

/** The share of its place by which a figure may stand out of rank. */
const STRAY = 0.11;
/** A base wider than this, in inches, would glare in the side's colour. */
const WIDEST_TINTED = 2;
const EARTH = '#aaa06c';

/** Its rim is in the side's colour, since there is no tray to show that. */
function roundBase(figure: FigureKind, colour: string, hero: boolean): Shape[] {
  if (isVehicle(figure)) return [];
  const { width, depth } = baseOf(figure);
  const [rx, ry] = [(width * SCULPT_INCH) / 2 - 1.4, (depth * SCULPT_INCH) / 2 - 1.4];
  return [
    ellipse(0.8, 1.2, rx + 1.4, ry + 1.4, { fill: OUTLINE, alpha: 0.35 }),
    ellipse(0, 0, rx, ry, {
      fill: width > WIDEST_TINTED ? EARTH : shade(colour, 0.62),
      stroke: hero ? GOLD : shade(colour, -0.1),
      strokeWidth: 2.4,
    }),
  ];
}

/** Figures on round bases and no tray, in inches about their middle: a squad, one man, or a vehicle. */
export function loosePicture(squad: ModelRegiment): Picture {
  const { livery, heroes, mixed = [], models, posture } = squad;
  const [across, back] = [(squad.width * INCH) / squad.files, (squad.depth * INCH) / squad.ranks];
  const plain = Array<FigureKind>(Math.max(0, models - mixed.length)).fill(squad.figure);
  const places = placesOf(squad);
  const stray = places.length > 1 ? STRAY : 0;
  const stood = [...heroes, ...mixed, ...plain].slice(0, places.length).map((figure, index) => {
    const [chance, base, place] = [scatter(`loose${index}`), baseOf(figure), places[index]];
    const astray = (): number => chance.between(-stray, stray);
    // A big figure among small ones overhangs its place a little, and is otherwise drawn smaller.
    const fit = Math.min(1, (1.2 * Math.min(across / base.width, back / base.depth)) / INCH);
    const at = {
      x: ((place?.across ?? 0) + astray()) * across,
      y: ((place?.back ?? 0) + astray()) * back,
      rotation: 3 * astray(),
      scale: (INCH / SCULPT_INCH) * fit,
    };
    return {
      base: group(posture === 'down' ? [] : roundBase(figure, livery.colour, index < heroes.length), at),
      figure: group(SCULPTS[figure]({ colour: livery.colour, chance, place: index, posture }), at),
    };
  });
  return {
    shapes: [inInches([...stood.map(({ base }) => base), ...stood.map(({ figure }) => figure)])],
    bounds: box(-squad.width / 2 - 0.4, -squad.depth / 2 - 0.7, squad.width + 0.8, squad.depth + 1.1),
  };
}
