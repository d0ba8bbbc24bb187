import type { Bout } from '@shared/games/gladiators/bout';
import { enemyAt, standing } from '@shared/games/gladiators/positions';
import type { Lesson } from '../../table/match/lessons';

const POINTS: Lesson = {
  id: 'gladiators.points',
  title: 'Action points',
  text: 'Half your activation roll is your action points: the coins over your gate. The sides spend them in turn. Click a lit square to move. Stepping into the enemy’s square attacks him too, so beware of stopping right beside him.',
};

const BLOWS: Lesson = {
  id: 'gladiators.blows',
  title: 'Attack or maneuver',
  text: 'An attack is likelier to drive him back. A maneuver has to get round him first, and then strikes from the side, where it wounds more often. Point at either for its odds.',
};

export function boutLesson(bout: Bout, isHuman: (side: string) => boolean): Lesson | null {
  if (bout.acting === null || bout.tasks.length > 0 || !isHuman(bout.acting)) return null;
  return standing(bout, bout.acting).some((one) => enemyAt(bout, one)) ? BLOWS : POINTS;
}
