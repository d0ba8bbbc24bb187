import { canInvoke, deafness, foresee, has, questionOf, type State } from '@shared/games/madison-hill';
import { FIRST_WATCH } from '@shared/games/madison-hill/content/scenarios';
import { unitOf, unitsOf } from '@shared/kit/forces';
import { isInMelee } from '@shared/kit/melee';
import type { Lesson } from '../../table/match/lessons';

interface Step {
  id: string;
  title: string;
  text: string;
  /** Outside the first lesson, only these are taught. */
  essential?: boolean;
  /** The units to ring while it is shown, or null if its moment has not come. `side` is the pupil's, if he is asked. */
  about(state: State, side: string | null): string[] | null;
}

function asked(state: State, side: string | null, about: string): side is string {
  return side !== null && questionOf(state)?.about === about;
}

function some(ids: string[]): string[] | null {
  return ids.length > 0 ? ids : null;
}

function led(state: State, side: string): string[] {
  return unitsOf(state, side).flatMap((unit) => (deafness(state, unit) ? [] : [unit.id]));
}

function invokers(state: State, side: string | null, gift: 'wizard' | 'divine'): string[] | null {
  if (!asked(state, side, 'magic')) return null;
  return some(
    state.units.flatMap((unit) =>
      unit.side === side && has(unit, gift) && canInvoke(state, unit) ? [unit.id] : [],
    ),
  );
}

function firstCharge(state: State, side: string): string[] | null {
  for (const unit of led(state, side)) {
    for (const { id: target } of state.units.filter((other) => other.side !== side)) {
      const { meetings } = foresee(state, [
        { unit, side, order: { kind: 'charge', target }, stage: 'plotted' },
      ]);
      if (meetings.some((meeting) => meeting.unit === unit && meeting.enemy === target))
        return [unit, target];
    }
  }
  return null;
}

const STEPS: readonly Step[] = [
  {
    id: 'army',
    essential: true,
    title: 'Your army',
    text: 'Each tray is a regiment, one model to a soldier, and its white edge is its front. A star marks a hero. Click a regiment to read its card, and roll the wheel to zoom. Then press Begin the battle.',
    about: (state, side) => (asked(state, side, 'deployment') ? [] : null),
  },
  {
    id: 'impetus',
    essential: true,
    title: 'Impetus',
    text: 'You do not move every regiment. Left alone, each marches on the nearest enemy that it sees, and archers shoot at the nearest. The faint arrows show what will happen. The enemy moves at the same time.',
    about: (state, side) => (asked(state, side, 'orders') ? [] : null),
  },
  {
    id: 'orders',
    essential: true,
    title: 'Orders',
    text: 'A hero can give his own regiment an order, if he passes a Willpower roll. Drag a ringed regiment where you want it: a long drag is a March. Or click it, and point at the buttons. Then press Give the orders.',
    about: (state, side) => (asked(state, side, 'orders') ? some(led(state, side)) : null),
  },
  {
    id: 'spells',
    essential: true,
    title: 'Spells',
    text: 'A wizard casts one spell a turn. Choose the spell, click its target, and choose your dice. More dice are surer, but any double burns him.',
    about: (state, side) => invokers(state, side, 'wizard'),
  },
  {
    id: 'missiles',
    title: 'Missiles',
    text: 'A volley is one die. The more bows there are for the size of the target, the more each face does. A heavy volley also tests the target’s Courage.',
    about: ({ tasks: [task] }) => (task?.kind === 'volley' ? [task.volley.unit, task.volley.target] : null),
  },
  {
    id: 'movement',
    title: 'Everyone moves',
    text: 'Now both armies move at once. Regiments that meet stop, square up, and fight.',
    about: ({ tasks: [task] }) => (task?.kind === 'movement' ? [] : null),
  },
  {
    id: 'charge',
    title: 'Charge!',
    text: 'These two are close enough. Drag your regiment onto the enemy to order a Charge of up to two moves, and read the odds before you let go.',
    about: (state, side) =>
      asked(state, side, 'orders') && state.turn > 1 ? firstCharge(state, side) : null,
  },
  {
    id: 'miracles',
    essential: true,
    title: 'Miracles',
    text: 'A priest gains favor every turn, and spends it on a prayer. A failed prayer costs nothing. He may save instead, since the greatest miracles cost most. He cannot pray in melee.',
    about: (state, side) => invokers(state, side, 'divine'),
  },
  {
    id: 'melee',
    essential: true,
    title: 'Melee',
    text: 'The front ranks strike together: a roll to hit, then the enemy’s armor save, then a roll to injure. Every 6 to hit is a critical, which nothing can stop. Open a line of the log to see the dice.',
    about: (state) =>
      state.tasks[0]?.kind === 'melee'
        ? some(state.units.flatMap((unit) => (isInMelee(state, unit) ? [unit.id] : [])))
        : null,
  },
  {
    id: 'morale',
    essential: true,
    title: 'Courage',
    text: 'The side that took more damage rolls two dice, and wants a low score. The living who fail are Disrupted or give ground, and break if they fail again. The dead crumble instead.',
    about: ({ tasks: [task] }) => (task?.kind === 'morale' ? [task.defeat.unit] : null),
  },
  {
    id: 'rally',
    title: 'Rallying',
    text: 'Not all who fall are dead. A steady regiment that stands still out of melee may win some of them back, so Hold is worth an order.',
    about: (state) =>
      state.tasks[0]?.kind === 'rally' && !unitOf(state, state.tasks[0].unit).broken
        ? [state.tasks[0].unit]
        : null,
  },
  {
    id: 'victory',
    title: 'How to win',
    text: 'An army breaks when it has lost half its Vigor: the two bars at the top of this panel show what each has to spare. Flank attacks and fresh regiments will empty theirs first.',
    about: (state, side) =>
      state.turn > 2 && (asked(state, side, 'orders') || asked(state, side, 'magic')) ? [] : null,
  },
];

/** The lessons that suit this moment, in the order of teaching. The first lesson's scenario is known by its armies. */
export function hillLessons(state: State, isHuman: (side: string) => boolean): Lesson[] {
  const course = FIRST_WATCH.setup.armies.every(({ side }, index) => state.camps[index]?.side.id === side.id);
  const side = questionOf(state)?.sides.find(isHuman) ?? null;
  return STEPS.filter(({ essential }) => course || essential).flatMap(({ id, title, text, about }) => {
    const pieces = about(state, side);
    return pieces ? [{ id: `madison-hill.${id}`, title, text, pieces, course }] : [];
  });
}
