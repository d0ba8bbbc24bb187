import { Refused } from '../../core/refusal';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Season } from '../season';
import { MOST_FIGHTERS } from './draw';
import { redrawn } from './progress';

/** Checks what a season of games from a file has that a season of races has not. */
export function checkedBoutSeason(catalog: Catalog, season: Season): Season {
  if (!season.games) return season;
  const damaged = (cause: string): Refused =>
    new Refused('invalid', `The season of games is damaged: ${cause}.`);
  if (season.teams.length > MOST_FIGHTERS) throw damaged(`it has more than ${MOST_FIGHTERS} fighters`);
  if (season.teams.some(({ fighter }) => !fighter)) throw damaged('a team has no fighter');
  catalog.arenaGame(season.games.rules);
  const earlier = new Set<number | null>();
  for (const { id, name, tie, results } of season.races) {
    if (!tie || tie.round > MOST_FIGHTERS || results.length > 2) throw damaged(`${name} is not a bout`);
    if (tie.corners.some(({ team, from }) => (from === null ? team === null : !earlier.delete(from))))
      throw damaged(`the draw does not say who fights in ${name}`);
    earlier.add(id);
  }
  return redrawn(season);
}
