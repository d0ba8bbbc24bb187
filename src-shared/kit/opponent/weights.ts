// What each sign counts for, in every game. `npm run bench:fit` finds them, all but `idle`, which is a matter of style.
import type { Sign } from './signs';

export type Weights = Readonly<Record<Sign, number>>;

/** For a commander who looks over the whole table. */
export const WEIGHED: Weights = {
  struck: 1.5,
  toll: 1,
  beaten: 0.2,
  turned: 0.1,
  'fired-on': 1.5,
  covered: 0.4,
  open: 0.2,
  threatened: 0.5,
  outflanked: 0.6,
  'in-range': 0.4,
  'within-a-move': 0.25,
  looming: 0.1,
  alone: 0.2,
  askew: 0.05,
  idle: 0.1,
};

/** For a unit that looks only to itself. */
export const GLANCED: Weights = {
  struck: 1.5,
  toll: 1,
  beaten: 0.2,
  turned: 0.1,
  'fired-on': 1.5,
  covered: 0.4,
  open: 0.2,
  threatened: 0.5,
  outflanked: 0.6,
  'in-range': 0.3,
  'within-a-move': 0.15,
  looming: 0.1,
  alone: 0.2,
  askew: 0.05,
  idle: 0.1,
};
