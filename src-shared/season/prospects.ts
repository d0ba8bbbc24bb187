import type { SideId } from '../core/side';
import { copyOf, credit, prizesOf, scaleOf, type Score } from './scoring';
import { isEntered, isRun, type Season } from './season';
import type { Standing } from './standings';

/** A race still to be run, as the title sees it. All its figures are merits. */
export interface RaceToRun {
  entered: ReadonlySet<SideId>;
  /** One for each team entered, from first place down. */
  prizes: readonly number[];
  unplaced: number;
  /** Any team in it may earn this besides, whatever its place, or none may. */
  bonus: number;
  /** The best-paid place, and the highest of any that pay alike. */
  bestPlace: number;
  paysLowerPlaceMore: boolean;
}

export interface Prospect {
  now: Standing;
  /** After taking the best-paid place and the bonus in every race left to it. */
  best: Score;
  /** After having no place in any. */
  worst: Score;
  /** The races that it is entered for. */
  races: RaceToRun[];
  /** One of them pays more for a lower place. */
  hasOddPurse: boolean;
  /** One of them pays most for the last place, which can be had only if everyone finishes. */
  needsFullField: boolean;
}

export function racesToRun(season: Season): RaceToRun[] {
  const scale = scaleOf(season);
  return season.races
    .filter((race) => !isRun(race))
    .map((race) => {
      const entered = new Set(season.teams.filter((team) => isEntered(team, race)).map(({ id }) => id));
      const prizes = prizesOf(scale, race, entered.size);
      return {
        entered,
        prizes,
        unplaced: scale.unplaced,
        bonus: race.bonusOnOffer ?? 0,
        bestPlace: prizes.indexOf(Math.max(...prizes)) + 1 || 1,
        paysLowerPlaceMore: prizes.some((prize, at) => prize > (prizes[at - 1] ?? prize)),
      };
    });
}

export function creditBest(score: Score, team: SideId, race: RaceToRun): void {
  if (race.entered.has(team))
    credit(score, (race.prizes[race.bestPlace - 1] ?? 0) + race.bonus, race.bestPlace);
  else credit(score, race.unplaced, null);
}

export function bestAfter(from: Score, team: SideId, races: readonly RaceToRun[]): Score {
  const score = copyOf(from);
  for (const race of races) creditBest(score, team, race);
  return score;
}

export function worstAfter(from: Score, races: readonly RaceToRun[]): Score {
  const score = copyOf(from);
  for (const { unplaced } of races) credit(score, unplaced, null);
  return score;
}

export function prospectOf(now: Standing, toRun: readonly RaceToRun[]): Prospect {
  const { id } = now.team;
  const races = toRun.filter(({ entered }) => entered.has(id));
  return {
    now,
    best: bestAfter(now, id, toRun),
    worst: worstAfter(now, toRun),
    races,
    hasOddPurse: races.some(({ paysLowerPlaceMore }) => paysLowerPlaceMore),
    needsFullField: races.some(({ bestPlace, prizes }) => bestPlace === prizes.length),
  };
}
