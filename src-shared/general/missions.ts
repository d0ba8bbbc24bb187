import { best } from '../core/totals';
import { columnOf, placeName, rowOf, worthOfZone, zonesOf, type Ground, type Zone } from './ground';

export const MISSION_IDS = ['battle', 'seize', 'attack', 'defend', 'breakthrough', 'escape'] as const;
export type Mission = (typeof MISSION_IDS)[number];

interface Terms {
  name: string;
  /** Where its objective lies unless the player moves it: 0 is on his own edge, and 1 on the far one. */
  objectiveAt: number | null;
  inWords(objective: string): string;
}

export const MISSIONS: Record<Mission, Terms> = {
  battle: { name: 'Pitched battle', objectiveAt: null, inWords: () => 'Each army means to break the other.' },
  seize: {
    name: 'Race for the ground',
    objectiveAt: 0.5,
    inWords: (place) => `Whoever holds ${place} at the end wins.`,
  },
  attack: {
    name: 'He attacks',
    objectiveAt: 0,
    inWords: (place) => `You hold ${place}, and he must take it.`,
  },
  defend: {
    name: 'He defends',
    objectiveAt: 1,
    inWords: (place) => `He holds ${place}, and you must take it.`,
  },
  breakthrough: {
    name: 'He breaks through',
    objectiveAt: null,
    inWords: () => 'He wins if half of his units leave by your edge.',
  },
  escape: {
    name: 'You break through',
    objectiveAt: null,
    inWords: () => 'You win if half of your units leave by the far edge.',
  },
};

/** The best ground in the row that the mission asks for, and of that the nearest to the middle. */
export function usualObjective(ground: Ground, mission: Mission): Zone | null {
  const { objectiveAt } = MISSIONS[mission];
  if (objectiveAt === null) return null;
  const row = zonesOf(ground).filter((zone) => rowOf(zone) === Math.round(objectiveAt * (ground.rows - 1)));
  const offCentre = (zone: Zone): number => Math.abs(columnOf(zone) - (ground.columns - 1) / 2);
  return best(row, (zone) => worthOfZone(ground, zone) - 0.9 * offCentre(zone)) ?? null;
}

export function missionInWords(terms: { ground: Ground; mission: Mission; objective: Zone | null }): string {
  return MISSIONS[terms.mission].inWords(terms.objective ? placeName(terms.ground, terms.objective) : '');
}

export function isDefending(mission: Mission): boolean {
  return mission === 'defend' || mission === 'escape';
}
