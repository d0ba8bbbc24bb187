import { unitsOf } from '../../../kit/forces';
import { between, distance, type Point } from '../../../space/pose';
import { isClear, isHard, type Cover } from '../ground/cover';
import { surveyOf, type Spot, type Survey } from '../ground/survey';
import { isLow, isSuppressed, isUnderFire, spottedBy, type Man, type State } from './state';

/** Where a man is, and how he carries himself. */
export type Stance = Point & Pick<Man, 'deed'>;

/** A spotted man who is out of sight can have his cover shot at, if it is no further from him than this. */
const COVER_DEPTH = 2;

/** The cover that one man has from another who sees him; null if he does not. Sight always goes both ways. */
export function coverSeen({ table }: State, man: Stance, by: Stance): Cover | null {
  const survey = surveyOf(table);
  return coverSeenAt(survey, survey.spot(man), isLow(man), survey.spot(by), isLow(by));
}

/** The same for the spots where they are, and whether each lies flat. */
export function coverSeenAt(
  survey: Survey,
  man: Spot,
  isFlat: boolean,
  by: Spot,
  isByFlat: boolean,
): Cover | null {
  const cover = survey.coverOf(man, by);
  if (cover === null || (isFlat && isHard(cover))) return null;
  return isByFlat && isHard(survey.coverOf(by, man) ?? 'open') ? null : cover;
}

export function sees(state: State, looker: Stance, man: Stance): boolean {
  return coverSeen(state, man, looker) !== null;
}

export function canShootAtCoverOf({ table }: State, shooter: Point, man: Point): boolean {
  const length = distance(shooter, man);
  const short = between(shooter, man, Math.max(0, 1 - COVER_DEPTH / length));
  return length > COVER_DEPTH && isClear(surveyOf(table).screens, shooter, short);
}

export function coverDice({ options }: Pick<State, 'options'>, cover: Cover): number {
  switch (cover) {
    case 'open':
      return 0;
    case 'brush':
      return options.brush;
    case 'tree':
      return options.tree;
    case 'wall':
      return options.wall;
    case 'ruin':
    case 'window':
      return options.window;
  }
}

export function isLongRange({ options }: State, inches: number): boolean {
  return inches > options.longRange;
}

export function isFar(state: State, a: Point, b: Point): boolean {
  return isLongRange(state, distance(a, b));
}

/** That the enemy has spotted him is the enemy's secret, so it does not count until they shoot. */
export function isInContact(state: State, man: Man): boolean {
  return (
    isUnderFire(state, man) ||
    isSuppressed(state, man) ||
    spottedBy(state, man.side).some((enemy) => sees(state, man, enemy))
  );
}

/** Those near him, and himself. */
export function clusterOf(state: State, man: Man): Man[] {
  return unitsOf(state, man.side).filter((other) => distance(man, other) <= state.options.cluster);
}
