// What each sign counts for, in every game. They are rounded from those that `npm run bench:fit` finds.
import type { Sign } from './signs';

export type Weights = Readonly<Record<Sign, number>>;

/** For a commander who looks over the whole table. */
export const WEIGHED: Weights = {
  struck: 0.65,
  toll: 0.6,
  'fired-on': 0.42,
  covered: 0.15,
  threatened: 0.2,
  outflanked: 0.14,
  'in-range': 0.48,
  'within-a-move': 0.18,
  looming: 0.1,
  askew: 0.04,
  idle: 0.04,
};

/** A unit that looks only to itself counts every enemy's fire, though most of it will fall on others. */
export const GLANCED: Weights = { ...WEIGHED, 'in-range': 0.12, 'within-a-move': 0.05 };
