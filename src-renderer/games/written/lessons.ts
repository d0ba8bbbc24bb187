// The lessons that a game's file gives, and the standard ones for a game that has none.
import type { WrittenRules } from '@shared/engine/compile';
import { LESSON_WORDS, type LessonRule } from '@shared/engine/file/extras';
import { isTrue, NOWHERE } from '@shared/engine/file/formula';
import { askedBy } from '@shared/engine/rules/answers';
import { marchingIn } from '@shared/engine/rules/marching';
import type { Referee } from '@shared/engine/rules/referee';
import type { State } from '@shared/engine/rules/state';
import { isDue } from '@shared/engine/rules/tasks';
import { questionOf } from '@shared/engine/rules/turn';
import { sidesIn } from '@shared/engine/shown/scenarios';
import { standingsOf } from '@shared/kit/bodies/outcome';
import { enemiesOf, unitsOf } from '@shared/kit/forces';
import { planMove } from '@shared/kit/march/plan-move';
import { movableUnits } from '@shared/kit/march/reach';
import { lessonsByQuestion } from '../../table/battle/lessons';
import type { Lesson, LessonPicker } from '../../table/match/lessons';

const STANDARD = {
  reactions: [
    'Reacting',
    'The enemy has given some of your units the chance to react. Each button says what would come of it. You may also let the chance go.',
  ],
  choice: ['Choosing a result', 'The rules leave it to you what this unit suffers.'],
  card: ['Playing a card', 'The card that you play holds until your next. The others stay in your hand.'],
} as const;

const ORDERS = [
  'Giving orders',
  'Pick a unit. The ground that it can reach lights up, and so do the enemies that it can attack. Point at either to see what would come of it, and click to do it. Open any line of the log for its dice and its rule.',
] as const;

const MARCHING = [
  'Moving',
  'Drag a unit to move it, or its yellow knob to pivot. Drag it onto an enemy to charge: the odds show before you let go.',
] as const;

/** The units that the waiting tasks concern. */
function involvedIn(referee: Referee, state: State): string[] {
  return state.tasks
    .filter((task) => isDue(referee, state, task))
    .flatMap((task) =>
      task.kind === 'volley'
        ? state.aims.map(({ unit }) => unit)
        : 'units' in task
          ? task.units
          : 'unit' in task
            ? task.unit
            : [],
    );
}

/** What a lesson can be `at` now. One about a choice waits until that is a person's, so that he can try as he reads. */
function momentsOf(referee: Referee, state: State, isHuman: (side: string) => boolean): string[] {
  const question = questionOf(referee, state);
  const about = question?.sides.some(isHuman) ? question.about : null;
  if (state.phase !== 'battle') return about ? [state.phase] : [];
  const { name, kind } = referee.phaseOf(state);
  if (about === 'reactions')
    return askedBy(referee, state, state.tasks[0])?.answers.flatMap((it) => it.name ?? []) ?? [];
  if (kind === 'orders') return about === 'orders' ? [name] : [];
  const isUnderWay = kind === 'volley' ? state.aims.length > 0 : state.tasks.length > 0;
  return isUnderWay && (state.playing === null || isHuman(state.playing)) ? [name] : [];
}

/** A unit that can charge, and its enemy. */
function firstCharge(referee: Referee, state: State, side: string): string[] {
  const way = marchingIn(referee)?.way;
  if (!way) return [];
  for (const id of movableUnits(way, state)) {
    for (const enemy of enemiesOf(state, side)) {
      const plan = planMove(way, state, id, enemy);
      if ('charge' in plan && plan.charge?.enemy === enemy.id) return [id, enemy.id];
    }
  }
  return [];
}

/** The units to ring while a lesson is shown, or null if its `when` does not hold. */
function ringsOf(referee: Referee, state: State, side: string, { when, rings }: LessonRule): string[] | null {
  const army = unitsOf(state, side);
  const unmoved = army.flatMap(({ id, turn }) => (turn.moved ? [] : [id]));
  const needsCharge = rings === 'charge' || when.names.some(({ name }) => name === 'charges');
  const charge = needsCharge ? firstCharge(referee, state, side) : [];
  const words = {
    moved: army.length - unmoved.length,
    unmoved: unmoved.length,
    lost: Math.max(...standingsOf(state).map(({ lost }) => lost)),
    charges: Number(charge.length > 0),
  };
  if (!isTrue(when.value({ ...NOWHERE, turn: state.turn, rolls: LESSON_WORDS.map((word) => words[word]) })))
    return null;
  const middle = Math.floor((unmoved.length - 1) / 2);
  const ringed = {
    army: army.map(({ id }) => id),
    unmoved,
    one: unmoved.slice(middle, middle + 1),
    charge,
    involved: involvedIn(referee, state),
  };
  return rings ? ringed[rings] : [];
}

/** A state does not say which scenario it began as, so one that teaches is known by its sides. */
function courseOf({ game, armoury }: WrittenRules, { camps }: State): readonly LessonRule[] | undefined {
  return game.scenarios.find(
    (rule) =>
      rule.lessons.length > 0 &&
      sidesIn(game, armoury?.lists ?? [], rule).every(({ id }, seat) => camps[seat]?.side.id === id),
  )?.lessons;
}

export function teacherOf(rules: WrittenRules): LessonPicker<State> {
  const { game } = rules;
  const standard = lessonsByQuestion('written', (state: State) => questionOf(rules.refereeIn(state), state), {
    ...STANDARD,
    orders: game.blocks ? MARCHING : ORDERS,
  });
  return (state, isHuman) => {
    const [referee, course] = [rules.refereeIn(state), courseOf(rules, state)];
    if (!course && game.lessons.length === 0) return standard(state, isHuman);
    const moments = momentsOf(referee, state, isHuman);
    const sides = [...(questionOf(referee, state)?.sides ?? []), ...state.camps.map(({ side }) => side.id)];
    return (course ?? game.lessons).flatMap((rule): Lesson[] => {
      const { key, title, text, at } = rule;
      const pieces = moments.includes(at) && ringsOf(referee, state, sides.find(isHuman) ?? '', rule);
      return pieces ? [{ id: `${game.id}.${key}`, title, text, pieces, course: course !== undefined }] : [];
    });
  };
}
