import type { Side } from '../../core/side';
import { best, total } from '../../core/totals';
import { contrast, DARK_INK, mix } from '../../scene/colour';
import { textWidth } from '../../scene/lettering';
import { box, group, overlap, text, type Shape } from '../../scene/shapes';
import type { Bounds } from '../../space/pose';
import { distance, type Spot } from '../chart';
import type { WarMap } from '../template/map';
import { INKS } from './inks';
import { provincesOf } from './map-borders';
import { captionBox } from './map-marks';
import type { Tenure } from './map-provinces';

/** One way to letter a name: along a gentle arc through `at`. */
interface Setting {
  at: Spot;
  size: number;
  slant: number;
  /** How much the line turns for each unit of its length. */
  bend: number;
}

const SLANTS = [0, -0.2, 0.2, -0.42, 0.42];
const BENDS = [0.0011, -0.0011];

/** How far along the line each letter's middle is, from the middle of the name, at size 1. */
function offsetsOf(letters: readonly string[]): number[] {
  const widths = letters.map((letter) => (letter === 'I' ? 0.42 : textWidth(letter, 1.08)) + 0.2);
  let along = -total(widths, (width) => width) / 2;
  return widths.map((width) => (along += width) - width / 2);
}

function spotOn({ at, size, slant, bend }: Setting, offset: number): Spot {
  const along = offset * size;
  const angle = slant + (bend * along) / 2;
  return [at[0] + along * Math.cos(angle), at[1] + along * Math.sin(angle)];
}

/** The setting that is largest and most central, with its letters on the nation's land and off its places. */
function settingOf(
  map: WarMap,
  held: readonly number[],
  offsets: readonly number[],
  taken: ReadonlyMap<number, Bounds[]>,
): Setting | undefined {
  const { provinceAt } = provincesOf(map);
  const spots = held.flatMap((place) => map.places[place] ?? []).map(({ at }) => at);
  const heart = best(spots, (spot) => -total(spots, (other) => distance(spot, other)));
  if (!heart) return undefined;
  const own = new Set(held);
  const largest = Math.min(52, 22 + 5.5 * Math.sqrt(held.length));
  const trouble = (setting: Setting, limit: number): number => {
    const { at, size, slant } = setting;
    let sum = distance(at, heart) / 260 + Math.abs(slant) * 0.7 + (2.6 * (largest - size)) / largest;
    for (const offset of offsets) {
      if (sum >= limit) break;
      const [x, y] = spotOn(setting, offset);
      const place = provinceAt([x, y]);
      const letter = box(x - size * 0.45, y - size * 0.45, size * 0.9, size * 0.9);
      const inside = Math.min(x, y, map.chart.width - x, map.chart.height - y) > 34;
      sum += !inside ? 9 : own.has(place) ? 0 : place < 0 ? 0.45 : 1.2;
      sum += (7 * total(taken.get(place) ?? [], (bounds) => overlap(bounds, letter))) / (size * size);
    }
    return sum;
  };

  let [found, least]: [Setting | undefined, number] = [undefined, 5];
  for (const size of [largest, largest * 0.8, largest * 0.62])
    for (let down = -234; down <= 234; down += 13)
      for (let across = -150; across <= 150; across += 30)
        for (const slant of SLANTS)
          for (const bend of BENDS) {
            const setting: Setting = { at: [heart[0] + across, heart[1] + down], size, slant, bend };
            const sum = trouble(setting, least);
            if (sum < least) [found, least] = [setting, sum];
          }
  return found;
}

function lettered({ colour }: Side, letters: readonly string[], setting: Setting): Shape[] {
  const style = {
    size: setting.size,
    font: 'display',
    weight: 800,
    anchor: 'middle',
    fill: mix(colour, DARK_INK, contrast(colour, INKS.paper) < 2.3 ? 0.58 : 0.38),
    rim: { colour: mix(mix(colour, '#fffdf2', 0.7), INKS.paper, 0.25), width: setting.size / 12 },
  } as const;
  return offsetsOf(letters).map((offset, index) => {
    const [x, y] = spotOn(setting, offset);
    const rotation = setting.slant + setting.bend * offset * setting.size;
    return group([text(letters[index] ?? '', 0, 0, style)], { x, y, rotation });
  });
}

/** Each nation's name across its land, where there is room. A chart that names its own lands is left as it is. */
export function nationNameShapes(map: WarMap, seats: readonly Tenure[]): Shape[] {
  if (map.powers.length === 2 && (map.picture || map.chart.names.some(({ of }) => of === 'land'))) return [];
  const relief = map.picture ? [] : [...map.chart.woods, ...map.chart.ranges.flatMap(({ course }) => course)];
  const blocks = map.places.map((place) => {
    const [[x, y], name] = [place.at, captionBox(place, 20)];
    const isCapital = map.powers.some(({ capital }) => capital === place.id);
    return [
      isCapital ? box(x - 36, y - 54, 72, 78) : box(x - 32, y - 36, 64, 60),
      box(x + name.x, y + name.y, name.width, name.height),
      box(x - 36, y + 44, 72, 24),
      // A banner stands here where troops are raised, and may at any place.
      place.recruits ? box(x - 76, y - 92, 46, 110) : box(x - 58, y - 70, 8, 70),
      ...relief.filter((spot) => distance(spot, place.at) < 110).map(([x, y]) => box(x - 7, y - 16, 14, 12)),
    ];
  });
  const taken = new Map(
    provincesOf(map).provinces.map(({ borders }, place) => [
      place,
      [place, ...borders.map(({ beyond }) => beyond)].flatMap((near) => blocks[near] ?? []),
    ]),
  );
  // The sea has no places, but the names of those on the coast reach out over it.
  taken.set(-1, blocks.flat());
  return map.powers.flatMap(({ side: { id } }) => {
    const held = seats.flatMap(({ holder }, place) => (holder?.id === id ? place : []));
    const side = seats[held[0] ?? -1]?.holder;
    const letters = [...(side?.name.toUpperCase() ?? '')];
    const setting = letters.length <= 24 && settingOf(map, held, offsetsOf(letters), taken);
    return side && setting ? lettered(side, letters, setting) : [];
  });
}
