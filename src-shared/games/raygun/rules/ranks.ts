import type { FigureKind } from '../../../scene/table/models/figures';
import type { Figures } from '../../../scene/table/piece';
import { roundInches } from '../../../space/pose';
import type { Unit, Victim } from './state';
import { isTank, TOUGHNESS, type Size, type Troop } from './troops';

type Company = Pick<Unit, 'troop' | 'strength' | 'mixed' | 'heavies'>;

export function mixedLeft({ mixed, strength }: Company): Size[] {
  return mixed.slice(Math.max(0, mixed.length - strength));
}

/** Heavy weapons pass from hand to hand, unless their bearers are picked out. */
export function heaviesLeft({ heavies, strength }: Company): number {
  return Math.min(heavies, strength);
}

/** The Toughness of the model that will fall next. */
export function toughnessOf({ troop, mixed, strength }: Omit<Company, 'heavies'>): number {
  return TOUGHNESS[(strength > mixed.length ? null : mixed[mixed.length - strength]) ?? troop.size];
}

/** Whom a tank would pick out of this unit. */
export function dangerousIn(unit: Unit): Victim | null {
  if (isTank(unit)) return null;
  if (unit.hero) return 'leader';
  if (heaviesLeft(unit) > 0) return 'heavy';
  return TOUGHNESS[unit.mixed.at(-1) ?? 'small'] > TOUGHNESS[unit.troop.size] ? 'giant' : null;
}

export function headsIn({ strength, hero, troop }: Pick<Unit, 'troop' | 'strength' | 'hero'>): number {
  return strength + Number(hero !== null && !isTank({ troop }));
}

const BRUTES: Record<Size, FigureKind> = { small: 'nomad-small', normal: 'nomad', large: 'nomad-large' };
const PITCH: Record<Size, number> = { small: 0.9, normal: 1.1, large: 1.4 };

/** The ground that so many figures take: a little wider than it is deep. */
export function footprintOf(
  { arm, people, size }: Troop,
  places: number,
): Pick<Figures, 'files' | 'ranks' | 'width' | 'depth'> {
  const pitch = PITCH[people === 'brutes' ? size : 'normal'];
  const [across, back] = arm === 'tank' ? [2.4, 3.5] : arm === 'cavalry' ? [1.15, 2.1] : [pitch, pitch];
  const ranks = Math.max(1, Math.round(Math.sqrt((places * across) / back / 1.4)));
  const files = Math.ceil(places / ranks);
  return { files, ranks, width: roundInches(files * across), depth: roundInches(ranks * back) };
}

function figureOf({ arm, people, size }: Troop, unbuttoned: boolean): FigureKind {
  if (arm === 'tank') return unbuttoned ? 'tank-unbuttoned' : 'tank';
  if (people === 'troopers') return arm === 'foot' ? 'trooper' : 'lancer';
  return arm === 'foot' ? BRUTES[size] : 'nomad-rider';
}

export function figuresOf(unit: Unit): Figures {
  const { troop, strength, width, depth } = unit;
  const [figure, brutish] = [figureOf(troop, unit.unbuttoned), troop.people === 'brutes'];
  const gunners = Array<FigureKind>(heaviesLeft(unit)).fill(brutish ? 'nomad-gunner' : 'ray-gunner');
  const others = mixedLeft(unit).map((size) => BRUTES[size]);
  const leader = troop.arm === 'cavalry' ? figure : brutish ? 'nomad-chief' : 'commander';
  return {
    ...footprintOf(troop, Math.max(unit.places, headsIn(unit))),
    width,
    depth,
    figure,
    models: strength,
    shape: 'loose',
    mixed: troop.arm === 'foot' ? [...gunners, ...others.reverse()].slice(0, strength) : [],
    heroes: headsIn(unit) > strength ? [leader] : [],
  };
}
