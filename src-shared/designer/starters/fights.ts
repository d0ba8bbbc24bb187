import type { Plain } from '../document/values';
import type { Role } from './periods';

type Fields = Readonly<Record<string, Plain | undefined>>;

/** What the other answers make of a result. */
interface Consequences {
  /** To be added to a result that should test its victim's nerve. */
  shock: Fields;
  /** One cell, in the game's measure. */
  step: number;
}

interface Attack {
  rolls: Fields;
  results: Fields[];
}

/** A way of settling a fight, with troops that suit it. */
export interface Fight {
  words: string;
  hint: string;
  troops: Record<Role, Fields & { points: number }>;
  /** What a modifier says to make the attack a little worse, or better. */
  worse: Fields;
  better: Fields;
  melee(consequences: Consequences): Attack;
  shot(consequences: Consequences): Attack;
}

function buckets(need: Plain, { shock }: Consequences): Attack {
  return {
    rolls: { hits: { dice: 'unit.strength', need }, saved: { dice: 'hits', need: 'target.save' } },
    results: [{ when: 'hits > saved', target: { loses: 'hits - saved', ...shock } }],
  };
}

function blows(skill: string, { shock }: Consequences): Attack {
  return {
    rolls: { attack: { dice: 1, sides: 20, plus: skill }, wound: { dice: 1, sides: 'unit.damage' } },
    results: [
      { when: 'attack >= target.armour + 8', target: { loses: '2 * wound', ...shock } },
      { when: 'attack >= target.armour', target: { loses: 'wound' } },
    ],
  };
}

export const FIGHTS = {
  buckets: {
    words: 'Buckets of dice',
    hint: 'A die for each figure to hit, and then saving throws.',
    troops: {
      line: { points: 10, strength: 4, skill: 4, save: 4 },
      elite: { points: 15, strength: 4, skill: 3, save: 3 },
      fast: { points: 12, strength: 4, skill: 4, save: 4 },
      shooters: { points: 9, strength: 3, skill: 5, save: 5 },
    },
    worse: { roll: 'hits', need: 1 },
    better: { roll: 'hits', dice: 1 },
    melee: (it) => buckets('unit.skill', it),
    shot: (it) => buckets(5, it),
  },
  opposed: {
    words: 'Opposed rolls',
    hint: 'One die each. The higher wins, and double destroys.',
    troops: {
      line: { points: 10, strength: 4, factor: 5 },
      elite: { points: 15, strength: 4, factor: 6 },
      fast: { points: 12, strength: 4, factor: 5 },
      shooters: { points: 9, strength: 3, factor: 4 },
    },
    worse: { roll: 'ours', plus: -1 },
    better: { roll: 'ours', plus: 1 },
    melee: ({ shock, step }) => ({
      rolls: { ours: { dice: 1, plus: 'unit.factor' }, theirs: { dice: 1, plus: 'target.factor' } },
      results: [
        { when: 'ours >= 2 * theirs', target: { destroyed: true } },
        { when: 'ours > theirs', target: { loses: 1, retreats: step, ...shock } },
        { when: 'theirs >= 2 * ours', unit: { loses: 1, retreats: step } },
        { when: 'theirs > ours', unit: { retreats: step } },
      ],
    }),
    shot: ({ shock }) => ({
      rolls: { ours: { dice: 1, plus: 4 }, theirs: { dice: 1, plus: 'target.factor' } },
      results: [{ when: 'ours > theirs', target: { loses: 1, ...shock } }],
    }),
  },
  points: {
    words: 'Hit points',
    hint: 'A d20 against armour, and then a die of damage.',
    troops: {
      line: { points: 10, strength: 12, skill: 3, armour: 13, damage: 6 },
      elite: { points: 14, strength: 15, skill: 4, armour: 14, damage: 6 },
      fast: { points: 12, strength: 12, skill: 3, armour: 13, damage: 6 },
      shooters: { points: 9, strength: 9, skill: 1, armour: 11, damage: 6 },
    },
    worse: { roll: 'attack', plus: -3 },
    better: { roll: 'attack', plus: 3 },
    melee: (it) => blows('unit.skill', it),
    shot: (it) => blows('unit.skill - 2', it),
  },
  table: {
    words: 'An odds table',
    hint: 'One die, better for the odds, read on a table of results.',
    troops: {
      line: { points: 10, strength: 6 },
      elite: { points: 14, strength: 8 },
      fast: { points: 12, strength: 6 },
      shooters: { points: 9, strength: 4 },
    },
    worse: { roll: 'score', plus: -1 },
    better: { roll: 'score', plus: 1 },
    melee: ({ shock, step }) => ({
      rolls: { score: { dice: 1, plus: 'min(3, down((unit.strength + unit.support) / target.strength))' } },
      results: [
        { when: 'score >= 7', target: { loses: 2, retreats: step, ...shock } },
        { when: 'score >= 5', target: { loses: 1, retreats: step } },
        { when: 'score >= 3', unit: { loses: 1 }, target: { loses: 1 } },
        { unit: { loses: 1, retreats: step } },
      ],
    }),
    shot: ({ shock }) => ({
      rolls: { score: { dice: 1 } },
      results: [{ when: 'score >= 5', target: { loses: 1, ...shock } }],
    }),
  },
} as const satisfies Record<string, Fight>;
