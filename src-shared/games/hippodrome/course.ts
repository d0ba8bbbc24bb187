import { sentenceCase } from '../../core/words';
import type { Chariot, Race } from './race';
import type { Bend, Track } from './tracks';

/** A part of the lap, and how far round its middle is, where each straight and each turn is a quarter. */
interface Stretch {
  name: string;
  turn?: 'farTurn' | 'nearTurn';
  progress: number;
}

function straight(name: string, start: number, long: boolean): Stretch[] {
  if (!long) return [{ name, progress: start + 1 / 8 }];
  return [
    { name, progress: start + 1 / 16 },
    { name: `end of the ${name}`, progress: start + 3 / 16 },
  ];
}

/** The lap of a track of four, five and six legs. */
const LAPS = [4, 5, 6].map((legs): Stretch[] => [
  ...straight('first straight', 0, legs > 5),
  { name: 'far turn', turn: 'farTurn', progress: 3 / 8 },
  ...straight('back straight', 1 / 2, legs > 4),
  { name: 'near turn', turn: 'nearTurn', progress: 7 / 8 },
]);

export interface Course {
  track: Track;
  options: { laps: number };
}

function stretchOf({ track }: Course, leg: number): Stretch {
  return LAPS[track.legs - 4]?.[leg % track.legs] as Stretch;
}

export function homeLeg({ track, options }: Course): number {
  return options.laps * track.legs;
}

export function isHome(race: Race): boolean {
  return race.leg === homeLeg(race);
}

/** Null on a straight, and beyond the finish. */
export function bendOf(course: Course, leg: number): Bend | null {
  const { turn } = stretchOf(course, leg);
  return turn && leg < homeLeg(course) ? course.track[turn] : null;
}

export function legKind(race: Race): 'straight' | 'turn' | 'home' {
  return isHome(race) ? 'home' : bendOf(race, race.leg) ? 'turn' : 'straight';
}

export function lapOf(course: Course, leg: number): number {
  return Math.min(course.options.laps, Math.floor(leg / course.track.legs) + 1);
}

export function lapProgress(course: Course, leg: number): number {
  return stretchOf(course, leg).progress;
}

export function legName(course: Course, leg: number): string {
  if (leg === homeLeg(course)) return 'Home stretch';
  const { name } = stretchOf(course, leg);
  return course.options.laps > 1 ? `Lap ${lapOf(course, leg)}, ${name}` : sentenceCase(name);
}

function liesIn({ track }: Race, { wreckedIn }: Chariot, leg: number): boolean {
  return wreckedIn !== null && wreckedIn < leg && (leg - wreckedIn) % track.legs === 0;
}

/** The wrecks of earlier laps that lie on this part of the track. */
export function wrecksIn(race: Race, leg: number): Chariot[] {
  return race.chariots.filter((chariot) => liesIn(race, chariot, leg));
}

export function hasWreck(race: Race, leg: number, lane: number): boolean {
  return race.chariots.some((chariot) => chariot.lane === lane && liesIn(race, chariot, leg));
}
