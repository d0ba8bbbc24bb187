// The questions that come up in the midst of play: whether to react or to try again, which result to suffer, and which card to play.
import type { Dice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import { findUnit, isFighting, opponentOf, unitOf } from '../../kit/forces';
import { areInContact } from '../../kit/melee';
import { isTrue } from '../file/formula';
import type { CardRule, CardsRule, ReactionRule } from '../file/game';
import { land, takeTest } from './effects';
import type { Recorder } from './evolve';
import { isOpenTo } from './offers';
import type { Referee } from './referee';
import type { Action, Effect, State, Task, TaskOf, Unit } from './state';

/** An order names one by its `unit` and its `name`. */
export type Answer =
  | { kind: 'reaction'; unit: string; name: string; reaction: ReactionRule; enemy: string }
  | { kind: 'retry'; unit: string; name: string }
  | { kind: 'decline'; unit: null; name: null }
  | { kind: 'choice'; unit: string; name: string; effect: Effect; by: string | null }
  | { kind: 'card'; unit: null; name: string; card: CardRule };

export interface Asked {
  about: 'reactions' | 'choice' | 'card' | 'retry';
  side: SideId;
  answers: Answer[];
  /** The one that is given without asking. */
  forced: Answer | undefined;
}

const DECLINE: Answer = { kind: 'decline', unit: null, name: null };

function mayReact(
  referee: Referee,
  state: State,
  { to, only }: TaskOf<'reactions'>,
  reaction: ReactionRule,
  unit: Unit,
  enemy: Unit,
): boolean {
  if (reaction.to !== to || reaction.name !== (only ?? reaction.name) || !isFighting(unit)) return false;
  const used = unit.turn.reactions.filter((name) => name === (only ?? name));
  return (
    used.length < reaction.times &&
    (only === undefined || (enemy.turn.charged && areInContact(enemy, unit))) &&
    isTrue(reaction.when.value(referee.attackSituation(state, unit, enemy, 'reaction'))) &&
    isOpenTo(referee, state, reaction.action, unit, enemy, 'reaction')
  );
}

function reactionsAsked(referee: Referee, state: State, task: TaskOf<'reactions'>): Asked | null {
  const enemy = unitOf(state, task.enemy);
  if (!isFighting(enemy)) return null;
  const open = task.units.flatMap((unit) =>
    referee.game.reactions
      .filter((reaction) => mayReact(referee, state, task, reaction, unitOf(state, unit), enemy))
      .map(
        (reaction) => ({ kind: 'reaction', unit, name: reaction.name, reaction, enemy: enemy.id }) as const,
      ),
  );
  if (open.length === 0) return null;
  return {
    about: 'reactions',
    side: opponentOf(state, enemy.side),
    answers: [...open, DECLINE],
    forced: open.find(({ reaction }) => reaction.always),
  };
}

export function handOf({ held }: State, side: SideId | null): string[] {
  return held.filter((it) => it.side === side).map(({ card }) => card);
}

/** What a task asks, or null if it asks nothing. */
export function askedBy(referee: Referee, state: State, task: Task | undefined): Asked | null {
  if (task?.kind === 'reactions') return reactionsAsked(referee, state, task);
  if (task?.kind === 'result') {
    const unit = unitOf(state, task.unit);
    const retries: Answer[] =
      task.retry !== null && unit.hero?.rank ? [{ kind: 'retry', unit: unit.id, name: task.retry }] : [];
    const forced = retries.length > 0 ? undefined : DECLINE;
    return isFighting(unit)
      ? { about: 'retry', side: unit.side, answers: [...retries, DECLINE], forced }
      : null;
  }
  if (task?.kind === 'choice') {
    const unit = unitOf(state, task.unit);
    const answers = task.options.map(
      (option) => ({ kind: 'choice', unit: unit.id, by: task.by, ...option }) as const,
    );
    return isFighting(unit) ? { about: 'choice', side: unit.side, answers, forced: undefined } : null;
  }
  if (task?.kind !== 'playCard') return null;
  const hand = handOf(state, task.side);
  const answers = (referee.game.cards?.pack ?? [])
    .filter(({ name }) => hand.includes(name))
    .map((card) => ({ kind: 'card', unit: null, name: card.name, card }) as const);
  return { about: 'card', side: task.side, answers, forced: answers.length === 1 ? answers[0] : undefined };
}

/** Gives the tasks that take the place of the one that asked. */
export function answer(
  referee: Referee,
  recorder: Recorder,
  task: Task,
  { side }: Asked,
  given: Answer,
  dice: Dice,
): Task[] {
  switch (given.kind) {
    case 'decline':
      if (task.kind === 'reactions' && task.only !== undefined)
        recorder.record(
          ...task.units.map((unit) => ({ type: 'chargeMet', unit, enemy: task.enemy }) as const),
        );
      return task.kind === 'result'
        ? land(referee, recorder, [{ effect: task.effect, on: task.unit, by: null }])
        : [];
    case 'retry':
      return takeTest(referee, recorder, given.name, unitOf(recorder.state, given.unit), dice, true);
    case 'card':
      recorder.record({ type: 'cardPlayed', side, card: given.name });
      return [];
    case 'choice': {
      recorder.record({ type: 'resultChosen', unit: given.unit, choice: given.name });
      const by = findUnit(recorder.state, given.by ?? '') ?? null;
      return land(referee, recorder, [{ effect: given.effect, on: given.unit, by }]);
    }
    case 'reaction': {
      const { unit, name, enemy, reaction } = given;
      recorder.record({ type: 'unitReacted', unit, reaction: name, enemy });
      const others =
        task.kind === 'reactions' ? [{ ...task, units: task.units.filter((id) => id !== unit) }] : [];
      return [
        { kind: 'deed', deed: { unit, action: reaction.action.name, target: enemy, cause: 'reaction' } },
        ...others,
      ];
    }
  }
}

/** The pack is shuffled afresh, without the cards that are held, when it runs out. */
export function fillHand(recorder: Recorder, { hand, pack }: CardsRule, side: SideId, dice: Dice): Task[] {
  while (handOf(recorder.state, side).length < hand) {
    const { held, pack: left } = recorder.state;
    if (left.length > 0) recorder.record({ type: 'cardDrawn', side, card: dice.pick(left) });
    else
      recorder.record({
        type: 'packShuffled',
        pack: pack.flatMap(({ name, count }) =>
          Array<string>(count - held.filter(({ card }) => card === name).length).fill(name),
        ),
      });
  }
  return [{ kind: 'playCard', side }];
}

export function orderOf(side: SideId, { unit, name }: Answer): Action {
  return { type: 'answer', side, unit, name };
}
