import { HUMAN } from '@shared/core/match/record';
import type { Side } from '@shared/core/side';
import { TEAM_COLOURS, liveryFor } from '@shared/kit/liveries';
import type { Rating } from '@shared/kit/racing';
import type { Level } from '@shared/players/levels';
import type { PlayerChoice } from '../../ui/PlayerSelect.vue';
import type { SeatStyle } from '../../ui/SeatStyleFields.vue';
import { PLAIN_STYLE } from '../match/start-match';

/** A team as a setup form holds it. */
export interface EntrantDraft extends Side {
  player: PlayerChoice;
  style: SeatStyle;
  ratings: Record<Rating, number>;
}

/** The next colour not yet entered. The first team is the user's. */
export function nextEntrant(entered: readonly Side[], level: Level): EntrantDraft {
  const isFree = ({ id, name }: Side): boolean =>
    !entered.some((team) => team.id === id || team.name === name);
  let side = TEAM_COLOURS.find(isFree);
  for (let number = entered.length + 1; !side || !isFree(side); number++)
    side = { id: `team-${number}`, ...liveryFor(`Team ${number}`, entered) };
  return {
    ...side,
    player: entered.length === 0 ? HUMAN : level,
    style: PLAIN_STYLE,
    ratings: { horses: 0, driver: 0, car: 0 },
  };
}

export function firstEntrants(count: number, level: Level): EntrantDraft[] {
  const entrants: EntrantDraft[] = [];
  while (entrants.length < count) entrants.push(nextEntrant(entrants, level));
  return entrants;
}
