import { foesOf, questionOf, type State } from '@shared/games/ancients';
import type { Lesson } from '../../table/match/lessons';
import { firstLesson, isFirstBattle } from './first-lesson';

const LESSONS = {
  deployment: [
    'The battle',
    'Each tray is a unit, and its white edge is its front. Click one to read its card, or drag it to a new place in your zone. Drag the grass to look about, and roll the wheel to zoom.',
  ],
  movement: [
    'Moving',
    'Drag a unit to move it, or its yellow knob to pivot. Drag it onto an enemy to charge: the odds show before you let go. To move everyone by one drag, press Whole line first.',
  ],
  shooting: [
    'Shooting',
    'Both sides shoot before anyone moves. One hit only suppresses a stand for the turn, and two remove it, so it pays to shoot together. To change a target, click the shooter and then the enemy.',
  ],
  melee: [
    'Melee',
    'Each front stand rolls a die, and every roll that reaches the enemy’s fight value removes a stand. A unit struck in flank or rear is easier to hit, and cannot hit back.',
  ],
  morale: [
    'Morale',
    'Whoever lost more stands tests his nerve, and may fall back or turn and run. When an army’s bar in the panel is empty, it breaks and the battle is over.',
  ],
} as const;

function topicOf(state: State): keyof typeof LESSONS | null {
  if (state.phase === 'deployment') return 'deployment';
  if (state.phase === 'shooting' && state.aims.length > 0) return 'shooting';
  if (state.phase === 'melee' && state.units.some((unit) => foesOf(state, unit).length > 0)) return 'melee';
  if (state.phase === 'morale' && state.beaten.length > 0) return 'morale';
  return questionOf(state)?.about === 'movement' ? 'movement' : null;
}

/** The lessons on deploying and moving wait until the choice is a person's, so that he can try as he reads. */
export function battleLesson(state: State, isHuman: (side: string) => boolean): Lesson | Lesson[] | null {
  if (isFirstBattle(state)) return firstLesson(state, isHuman);
  const topic = topicOf(state);
  const handsOn = topic === 'deployment' || topic === 'movement';
  if (!topic || (handsOn && !questionOf(state)?.sides.every(isHuman))) return null;
  const [title, text] = LESSONS[topic];
  return { id: `ancients.${topic}`, title, text };
}
