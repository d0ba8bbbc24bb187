import {
  breakingPoint,
  countOption as count,
  inchesOption as inches,
  toggle,
  turnLimit,
} from '../../../core/option-kinds';
import type { Option, OptionsOf } from '../../../core/options';

function dice(label: string, description: string, value: number): Option<number> {
  return count(label, description, value, 0, 6);
}

export const OPTIONS = {
  hiddenMen: toggle({
    label: 'Hide unspotted men',
    description:
      'Off, the screen shows everyone, as a real table does. They must still be spotted to be shot at.',
    default: true,
  }),
  breakAt: breakingPoint('men who are down'),
  turnLimit: turnLimit(12),
  sprint: inches('Sprint', 'Inches that a man sprints.', 12),
  combatPace: inches('Combat pace', 'Inches that he moves with a snap shot at the end.', 6),
  crawl: inches('Crawl', 'Inches that he crawls.', 2),
  edge: inches('Round the corner', 'Inches that he moves slowly, while watching.', 1),
  underFire: dice('Under fire', 'What enemy fire takes off his Skill to activate.', 1),
  suppressed: dice('Suppressed', 'What suppression takes off it.', 3),
  leaderReach: inches('A leader’s reach', 'Inches within which he lends his dice.', 6),
  cluster: inches('Cluster', 'Men within this many inches of one of them are his cluster.', 3),
  pool: count('Pool', 'The dice that each man starts with, to spot or to react.', 2, 1, 6),
  watching: dice('Watching', 'Dice that a man gains by watching.', 1),
  sprinter: dice('Against a sprinter', 'Dice gained against one who sprints.', 2),
  hiding: dice('Hiding', 'Dice gained by hiding in cover.', 1),
  moving: dice('Moving', 'Dice lost by moving.', 1),
  giveaway: dice(
    'Giving himself away',
    'Dice gained to spot one who has just fired, and again for one with no cover.',
    2,
  ),
  reactors: count('Reactions to one action', 'The most enemies who may try.', 2, 1, 10),
  brush: dice('Brush', 'Cover dice in brush.', 1),
  tree: dice('Tree', 'Cover dice among trees.', 2),
  window: dice('Window', 'Cover dice at a window, or in a ruin.', 2),
  wall: dice('Wall', 'Cover dice behind a wall, or at a corner.', 3),
  longRange: inches('Long range', 'Inches beyond which a target has one more cover die.', 12),
  snapLoss: dice('Snap fire', 'The rate of fire that it loses.', 1),
  suppressingFire: dice('Suppressing fire', 'The Suppression Value that it adds.', 2),
  spread: inches('Spreading a burst', 'Inches from the first target within which the others must be.', 4),
  grenadeRange: inches('Grenade range', 'Inches that a grenade is thrown.', 12),
  blast: inches('Blast', 'Inches within which it hits.', 2),
  scatter: inches('Scatter', 'Inches by which a bad throw misses.', 3),
  bodyArmor: toggle({
    label: 'Body armor',
    description: 'A man’s armor adds to his cover dice, as a vehicle’s always does.',
    default: false,
  }),
  wounds: toggle({
    label: 'Wounds',
    description: 'The first hit that would put a man down only wounds him, if he passes a Skill roll.',
    default: false,
  }),
  eliteBonus: dice('Elite activation', 'What elite troops add to their Skill to activate.', 0),
  separateStats: toggle({
    label: 'Accuracy and nerve',
    description: 'A profile’s accuracy counts for shooting, and its nerve for activation and suppression.',
    default: false,
  }),
};
export type Options = OptionsOf<typeof OPTIONS>;
