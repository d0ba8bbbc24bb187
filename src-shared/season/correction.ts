import type { Overruling } from '../core/match/view';
import type { Outcome } from '../core/rules/rules';
import { listed } from '../core/words';
import { teamOf, type CalendarRace, type Placing, type Season } from './season';

interface Placed {
  results: readonly Placing[];
}

/** Whether a race's result is the one that its match ended in. A knockout sends one of two who drew through. */
export function agreesWith(
  { tie, heats, results }: Pick<CalendarRace, 'tie' | 'heats'> & Placed,
  places: Outcome['places'],
): boolean {
  const drawn = tie !== undefined && places.every(({ place }) => place === 1);
  return (
    (heats !== undefined || places.length === results.length) &&
    places.every(({ side, place }) => results.some((it) => it.team === side && (drawn || it.place === place)))
  );
}

/** The result that counts, where it has been corrected since the match was played. */
export function correctionOf(
  season: Season,
  race: Pick<CalendarRace, 'heats'> & Placed,
  played: Outcome['places'],
): Overruling | null {
  if (agreesWith({ ...race, tie: undefined }, played)) return null;
  const winners = race.results
    .filter(({ place }) => place === 1)
    .map(({ team }) => teamOf(season, team).name);
  const verdict =
    winners.length === 0
      ? 'no winner is recorded'
      : `${listed(winners)} ${winners.length > 1 ? 'share first place' : 'wins'}`;
  return {
    text: `The result has been corrected: ${verdict}.`,
    places: race.results.map(({ team, place, remark }) => ({ side: teamOf(season, team), place, remark })),
  };
}
