import {
  enemiesOf,
  foesOf,
  MOVEMENT_RULES,
  questionOf,
  standingsOf,
  unitsOf,
  type State,
} from '@shared/games/ancients';
import { FIRST_BATTLE } from '@shared/games/ancients/content/first-battle';
import { planMove } from '@shared/kit/march/plan-move';
import { movableUnits } from '@shared/kit/march/reach';
import type { Lesson } from '../../table/match/lessons';

interface Step {
  title: string;
  text: string;
  /** The units to ring while it is shown, or null if its moment has not come. `side` is the pupil's, if he is asked. */
  about(state: State, side: string | null): string[] | null;
}

function asked(state: State, side: string | null, about: string): side is string {
  return side !== null && questionOf(state)?.about === about;
}

function fighting(state: State): string[] {
  return state.units.flatMap((unit) => (foesOf(state, unit).length > 0 ? [unit.id] : []));
}

function unmoved(state: State, side: string): string[] {
  return unitsOf(state, side).flatMap(({ id, turn }) => (turn.spent === 0 ? [id] : []));
}

function firstCharge(state: State, side: string): string[] | null {
  for (const id of movableUnits(MOVEMENT_RULES, state)) {
    for (const enemy of enemiesOf(state, side)) {
      const plan = planMove(MOVEMENT_RULES, state, id, enemy);
      if ('charge' in plan && plan.charge?.enemy === enemy.id) return [id, enemy.id];
    }
  }
  return null;
}

const STEPS: readonly Step[] = [
  {
    title: 'Meet your army',
    text: 'The four ringed trays are yours. Each is a unit, and its white edge is its front. Click one to read about it. When you are ready, press Begin the battle.',
    about: (state, side) =>
      asked(state, side, 'deployment') ? unitsOf(state, side).map(({ id }) => id) : null,
  },
  {
    title: 'Who goes first?',
    text: 'Every turn, both sides roll a die. You rolled higher, so you choose who moves first. If you are not sure, press Move first.',
    about: (state, side) => (asked(state, side, 'order') ? [] : null),
  },
  {
    title: 'March!',
    text: 'Drag the ringed unit towards the enemy, and let go. A faint copy shows where it will stop. If you do not like it, press Undo.',
    about(state, side) {
      const waiting = asked(state, side, 'movement') && state.turn === 1 ? unmoved(state, side) : [];
      return waiting.length === 4 ? waiting.slice(1, 2) : null;
    },
  },
  {
    title: 'Now the others',
    text: 'Well done. Move your other units too, and keep them side by side. Then press End movement.',
    about: (state, side) =>
      asked(state, side, 'movement') && state.turn === 1 && unmoved(state, side).length < 4
        ? unmoved(state, side)
        : null,
  },
  {
    title: 'Arrows',
    text: 'Archers shoot at an enemy in front of them, up to 12 inches away. A high roll is a hit. Two hits in one turn knock over a stand: that is one block of little soldiers.',
    about: (state) =>
      state.phase === 'shooting' && state.aims.length > 0 ? state.aims.map(({ unit }) => unit) : null,
  },
  {
    title: 'Charge!',
    text: 'These two are close enough to fight. Drag your unit onto the enemy, and look before you let go: the more green in the bar, the better your chances.',
    about: (state, side) =>
      asked(state, side, 'movement') && state.turn > 1 ? firstCharge(state, side) : null,
  },
  {
    title: 'The fight',
    text: 'Units that touch must fight. Each rolls two dice, and every hit knocks over a stand. It takes a 4 to hit Archers, a 5 to hit Warriors or Horsemen, and a 6 to hit Guards.',
    about: (state) => (state.phase === 'melee' && fighting(state).length > 0 ? fighting(state) : null),
  },
  {
    title: 'Will they run?',
    text: 'The unit that lost the fight rolls to see how brave it is. This time a low roll is good. On a high roll it backs away, or turns and runs.',
    about: (state) => (state.phase === 'morale' && state.beaten.length > 0 ? state.beaten : null),
  },
  {
    title: 'Round the side',
    text: 'Here is the best trick of all. A unit that is charged in its side or its back is easier to hit, and cannot hit back. Click a unit, and drag its yellow knob to turn it.',
    about: (state, side) =>
      asked(state, side, 'movement') && state.turn > 2 && standingsOf(state).some(({ lost }) => lost > 0)
        ? []
        : null,
  },
  {
    title: 'How to win',
    text: 'Look at the two bars at the top of this panel. Each stand that falls takes a piece off its army’s bar. Empty theirs first, and you have won. You know it all now!',
    about: (state, side) =>
      asked(state, side, 'movement') && standingsOf(state).some(({ lost }) => lost > 2) ? [] : null,
  },
];

/** A state does not say which scenario it began as, so the lesson's is known by its armies. */
export function isFirstBattle({ camps }: State): boolean {
  return FIRST_BATTLE.setup.armies.every(({ side }, index) => camps[index]?.side.id === side.id);
}

/** The steps of the first lesson that suit this moment, in the order of teaching. */
export function firstLesson(state: State, isHuman: (side: string) => boolean): Lesson[] {
  const side = questionOf(state)?.sides.find(isHuman) ?? null;
  return STEPS.flatMap(({ title, text, about }, index) => {
    const pieces = about(state, side);
    return pieces ? [{ id: `ancients.first-battle.${index}`, title, text, pieces, course: true }] : [];
  });
}
