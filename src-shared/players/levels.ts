import { z } from 'zod';
import { seededDice, type Dice } from '../core/dice/dice';
import { HUMAN, type Seat } from '../core/match/record';
import { Refused } from '../core/refusal';
import type { BattlePlan } from '../core/rules/battle-plan';
import type { Playable } from '../core/rules/computer-play';
import type { Notebook, Player } from '../core/rules/play';
import type { Game } from '../core/rules/rules';
import type { SideId } from '../core/side';
import type { Temperament } from '../core/temperament';
import { listed, sentenceCase } from '../core/words';
import { bySearch, byTheOdds } from './deliberation';
import { DEFAULT_LEVEL, FIRST_LEVEL, LEVELS, type Level } from './level-names';
import { eventsOfOwn, Lookahead, type Limits } from './lookahead';

export { DEFAULT_LEVEL, FIRST_LEVEL, LEVELS, type Level } from './level-names';

export const LEVEL_HINTS: Record<Level, string> = {
  random: 'Does anything that is legal.',
  recruit: 'Follows a simple plan, and makes a beginner’s mistakes.',
  drilled: 'Picks a plan, and carries it out by the book.',
  veteran: 'Weighs each choice by its odds, one exchange ahead.',
  master: 'Searches by playing ahead through the real rules.',
};

/** Who plays a side. */
export const playerSchema = z.enum([HUMAN, ...LEVELS]);

interface Choice<G extends Game> {
  rules: Playable<G>;
  view: G['state'];
  side: SideId;
  dice: Dice;
  temperament: Temperament | undefined;
  limits: Limits;
  plan?: BattlePlan | undefined;
}

type Mind = <G extends Game>(choice: Choice<G>) => G['action'];

function lookaheadOf<G extends Game>({
  rules,
  view,
  side,
  dice,
  temperament,
  limits,
  plan,
}: Choice<G>): Lookahead<G> {
  return new Lookahead(rules, view, side, dice, temperament, limits, plan);
}

/** He knows the doctrine, and now and then loses patience with it, or forgets to apply it. */
function gently<G extends Game>(choice: Choice<G>): G['action'] {
  const { rules, view, side, dice, temperament, plan } = choice;
  const lookahead = lookaheadOf(choice);
  return lookahead
    .parts()
    .reduce(
      (action, { rash, neglect = rash }) =>
        neglect && dice.pick([0, 1, 2, 3]) < (lookahead.tactics.lapses ?? 3) ? neglect(action) : action,
      plan ? rules.drilled(view, side, dice, temperament, plan) : lookahead.opening(),
    );
}

const MINDS: Record<Level, Mind> = {
  random: ({ rules, view, side, dice }) => dice.pick(rules.candidates(view, side)),
  recruit: gently,
  drilled: ({ rules, view, side, dice, temperament, plan }) =>
    rules.drilled(view, side, dice, temperament, plan),
  veteran: (choice) => byTheOdds(lookaheadOf(choice)),
  master: (choice) => bySearch(lookaheadOf(choice)),
};

/** In a battle he first looks over his plan, and deploys for it. With no notebook to keep one in, he goes by the plainest. */
function withPlan<G extends Game>(
  mind: Mind,
  isSimple: boolean,
  choice: Choice<G>,
  notebook?: Notebook,
): G['action'] {
  const { rules, view, side, dice, temperament } = choice;
  const commander = rules.tactics?.commander;
  if (!commander || mind === MINDS.random) return mind(choice);
  if (!notebook) return withPlan(mind, true, choice, {});
  const plan = commander.review(view, side, notebook.plan, { temperament, isSimple }, dice);
  notebook.plan = plan;
  if (plan.stage === 'deploying') {
    const order = commander.drawUp(view, side, plan);
    // Some games have other things to settle before the army may be moved.
    const isDue = !order || 'events' in rules.decide(view, order, dice);
    if (isDue) notebook.plan = { ...plan, stage: 'opening' };
    if (isDue && order) return order;
  }
  return mind({ ...choice, plan: notebook.plan });
}

export function levelNamed(name: string, others: readonly string[] = []): Level {
  const level = LEVELS.find((known) => known === name.trim().toLowerCase());
  if (level) return level;
  throw new Refused(
    'unknown-level',
    `There is no computer player "${name}". Choose ${listed([...LEVELS, ...others], 'or')}.`,
  );
}

/**
 * Who plays each side when the computer has them all. Its own sides keep their levels. A person's is drilled, but a
 * recruit against a recruit, since that is the opponent whom he gets without asking.
 */
export function standInsFor(seats: Readonly<Record<SideId, Seat>>): Record<SideId, Level> {
  const gentle = Object.values(seats).some(({ player }) => player === FIRST_LEVEL);
  const standIn = gentle ? FIRST_LEVEL : DEFAULT_LEVEL;
  return Object.fromEntries(
    Object.entries(seats).map(([side, { player }]) => [
      side,
      player === HUMAN ? standIn : levelNamed(player),
    ]),
  );
}

/** The level that most of the computer's sides have, the higher on a tie. In a season it also drives a person's team. */
export function commonLevel(sides: readonly { player: string }[]): Level {
  const count = (level: Level): number => sides.filter(({ player }) => player === level).length;
  const commonest = LEVELS.reduce((best, level) => (count(level) >= count(best) ? level : best));
  return count(commonest) > 0 ? commonest : DEFAULT_LEVEL;
}

/** A player of this level with nothing to fall back on, so that a simulation shows up any fault. */
export function playerAt(level: string, temperament?: Temperament): Player {
  const known = levelNamed(level);
  const [mind, limits] = [MINDS[known], {}];
  return (rules, view, side, dice, notebook) =>
    withPlan(mind, known === 'recruit', { rules, view, side, dice, temperament, limits }, notebook);
}

/** A level, or one of the rule set's habits. */
export function playerIn(rules: Playable, name: string): Player {
  const habits = Object.entries(rules.habits ?? {});
  const [, habit] = habits.find(([id]) => id === name.trim().toLowerCase()) ?? [];
  if (habit) {
    const mind: Mind = ({ view, side, dice, plan }) => habit.choose(view, side, dice, plan);
    return (playing, view, side, dice, notebook) =>
      withPlan(
        mind,
        habit.isSimple ?? false,
        { rules: playing, view, side, dice, temperament: undefined, limits: {} },
        notebook,
      );
  }
  return playerAt(
    levelNamed(
      name,
      habits.map(([id]) => id),
    ),
  );
}

/**
 * A player for a real match. If he fails, overruns or gives an order that the rules refuse, the level below answers, and
 * his notebook says why. `limitsOf` is asked afresh for each attempt.
 */
export function dependablePlayer(
  level: string,
  temperament: Temperament | undefined,
  limitsOf: () => Limits,
): Player {
  const ladder = LEVELS.slice(0, LEVELS.indexOf(levelNamed(level)) + 1).reverse();
  return (rules, view, side, dice, notebook) => {
    for (const [rung, trying] of ladder.entries()) {
      try {
        const action = withPlan(
          MINDS[trying],
          trying === 'recruit',
          { rules, view, side, dice, temperament, limits: limitsOf() },
          notebook,
        );
        const trial = seededDice('trial');
        eventsOfOwn(rules, rules.secrecy?.imagine(view, side, trial) ?? view, action, trial);
        return action;
      } catch (error) {
        const below = ladder[rung + 1];
        if (!below) throw error;
        if (notebook)
          (notebook.faults ??= []).push(
            `${sentenceCase(trying)} failed, so ${below} answered. ${error instanceof Error ? error.message : String(error)}`,
          );
      }
    }
    throw new Error('There is no computer player left to ask');
  };
}
