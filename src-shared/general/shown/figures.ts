// The figures that stand for each kind of troops in each period.
import type { Livery } from '../../core/side';
import type { TroopKind } from '../../rosters/troop-kinds';
import { group, rect, text, type Picture } from '../../scene/shapes';
import { baseOf, isVehicle, type FigureKind } from '../../scene/table/models/figures';
import type { Look, Regiment } from '../../scene/table/piece';
import { regimentPicture } from '../../scene/table/regiment';
import type { Period } from '../periods';
import type { ArmyId } from '../setup';
import type { UnitView } from './view';

export const LIVERIES: Record<ArmyId, Pick<Livery, 'colour' | 'emblem'>> = {
  enemy: { colour: '#c2352b', emblem: 'lion' },
  mine: { colour: '#2c63b8', emblem: 'dolphin' },
};

const BARE = { weapon: 'javelin', shield: 'small', armoured: false } as const;

// prettier-ignore
const USUAL: Record<TroopKind, FigureKind | Look> = {
  foot: 'spearman', 'light-foot': { ...BARE, mount: 'foot', order: 'open' }, shooters: 'longbowman', horse: 'knight',
  'light-horse': { ...BARE, mount: 'horse', order: 'open' }, guns: 'catapult', armour: 'tank', monsters: 'brute',
  flyers: 'pegasus', leader: 'lord', baggage: { ...BARE, mount: 'chariot', order: 'open' },
};

// prettier-ignore
const OF_PERIOD: Record<Period, Partial<typeof USUAL>> = {
  ancient: { monsters: { ...BARE, mount: 'elephant', order: 'close' } },
  fantasy: { foot: 'halberdier' },
  musket: {
    foot: 'grenadier', 'light-foot': 'rifleman', shooters: 'fusilier', horse: 'cuirassier', 'light-horse': 'hussar',
    guns: 'cannon', leader: 'officer',
  },
  modern: {
    foot: 'infantryman', 'light-foot': 'infantryman', shooters: 'infantryman', horse: 'hussar', 'light-horse': 'half-track',
    guns: 'anti-tank-gun', armour: 'medium-tank', flyers: 'starfighters', leader: 'command-group', baggage: 'lorry',
  },
  future: {
    foot: 'nomad', 'light-foot': 'nomad-small', shooters: 'trooper', horse: 'lancer', 'light-horse': 'half-track',
    guns: 'anti-tank-gun', flyers: 'starfighters', leader: 'commander', baggage: 'lorry',
  },
};

/** A few figures on a tray, which thin out as the unit takes losses. They face up the table. */
export function troopsPicture({ kind, army, strength, fullStrength }: UnitView, period: Period): Picture {
  const figure = OF_PERIOD[period][kind] ?? USUAL[kind];
  const left = (places: number): number => Math.ceil((places * strength) / fullStrength);
  const place = { x: 0, y: 0, facing: 0, livery: LIVERIES[army] };
  if (typeof figure !== 'string') {
    const files = figure.mount === 'foot' || figure.mount === 'horse' ? 3 : 2;
    const depth = figure.mount === 'foot' ? 1.4 : 2.2;
    return regimentPicture({
      ...place,
      width: 1.6 * files,
      depth,
      files,
      ranks: 1,
      look: figure,
      stands: left(files),
      hero: false,
    });
  }
  const base = baseOf(figure);
  const files =
    kind === 'leader' ? 1 : Math.min(base.width > 2 ? 2 : 5, Math.max(fullStrength, base.width > 2 ? 1 : 5));
  const ranks = kind === 'leader' || kind === 'light-foot' || base.depth > 1 ? 1 : 2;
  const isLoose = isVehicle(figure) || figure === 'infantryman' || kind === 'leader';
  const regiment: Regiment = {
    ...place,
    width: files * base.width,
    depth: ranks * base.depth,
    files,
    ranks,
    figure,
    models: left(files * ranks),
    shape: isLoose ? 'loose' : 'ranks',
    heroes: [],
  };
  return regimentPicture(regiment);
}

/** A card that lies face down. */
export function blindPicture(): Picture {
  const card = [
    rect(-19, -9, 40, 22, { radius: 3, fill: '#20150c', alpha: 0.3 }),
    rect(-20, -11, 40, 22, { radius: 3, fill: '#5c1a15', stroke: '#20150c' }),
    rect(-17.5, -8.5, 35, 17, { radius: 2, stroke: '#e2b957', strokeWidth: 0.8 }),
    text('?', 0, 0, { size: 15, fill: '#e2b957', font: 'display', weight: 700, anchor: 'middle' }),
  ];
  return { shapes: [group(card, { scale: 0.1 })], bounds: { x: -2.3, y: -1.4, width: 4.6, height: 2.8 } };
}
