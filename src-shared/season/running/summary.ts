import { counted, listed } from '../../core/words';
import { knockoutSummary } from '../bouts/words';
import { isRun, type Season } from '../season';
import { inPoints, standingsOf } from '../standings';

/** Where a season stands, in one line. */
export function seasonSummary(season: Season): string {
  const [entrant, event] = season.games ? ['fighter', 'bout'] : ['team', 'race'];
  const run = season.races.filter(isRun).length;
  if (run === 0 && season.races.length > 0)
    return `${counted(season.teams.length, entrant)}, ${counted(season.races.length, event)} to ${season.games ? 'fight' : 'run'}`;
  if (season.games?.format === 'knockout') return knockoutSummary(season);
  const leaders = standingsOf(season).filter(({ rank }) => rank === 1);
  const names =
    leaders.length > 3 ? counted(leaders.length, entrant) : listed(leaders.map(({ team }) => team.name));
  const alone = leaders.length === 1;
  const total = inPoints(season, leaders[0]?.points ?? 0);
  if (run === season.races.length)
    return `${names} ${alone ? 'is champion' : 'share the title'}, with ${total}`;
  return `After ${run} of ${season.races.length} ${event}s, ${names} ${alone ? 'leads' : 'lead'} with ${total}`;
}

/** Names to try for a new season: after "Summer 1995" comes "Summer 1996", and after "League", "League 2". */
export function seasonNames(last: string = 'Season 0'): (attempt: number) => string {
  const [, stem = `${last.slice(0, 110)} `, number = '1'] = /^(.*?)(\d{1,6})$/.exec(last) ?? [];
  return (attempt) => `${stem}${Number(number) + attempt}`;
}
