import { sentenceCase } from '../../core/words';
import type { RaceOptions } from './options';

export type LegKind = 'straight' | 'turn' | 'home';

const LEGS_A_LAP = 4;
const LEG_NAMES = ['first straight', 'far turn', 'back straight', 'near turn'];

export function homeLeg({ laps }: RaceOptions): number {
  return laps * LEGS_A_LAP;
}

export function legKind(leg: number, options: RaceOptions): LegKind {
  if (leg === homeLeg(options)) return 'home';
  return leg % 2 === 1 ? 'turn' : 'straight';
}

/** The turns still to come after this leg. */
export function turnsLeft(leg: number, options: RaceOptions): number {
  return Math.floor((homeLeg(options) - leg) / 2);
}

export function lapOf(leg: number, options: RaceOptions): number {
  return Math.min(options.laps, Math.floor(leg / LEGS_A_LAP) + 1);
}

/** How far round the lap the middle of a leg is, from 0 to 1. */
export function lapProgress(leg: number): number {
  return ((leg % LEGS_A_LAP) + 0.5) / LEGS_A_LAP;
}

export function legName(leg: number, options: RaceOptions): string {
  if (leg === homeLeg(options)) return 'Home stretch';
  const name = LEG_NAMES[leg % LEGS_A_LAP] ?? '';
  return options.laps > 1 ? `Lap ${lapOf(leg, options)}, ${name}` : sentenceCase(name);
}
