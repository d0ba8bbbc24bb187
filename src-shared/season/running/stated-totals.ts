import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { listed } from '../../core/words';
import { denarii, standingsOf, type Standing } from '../standings';
import type { Imported, ImportTerms, ResultsFile } from './importing';

const TEAMS_NAMED = 4;

/** A file that is added to a longer season may be counting all of it, or only its own races. */
function tablesOf({ season, races }: Imported): Map<SideId | undefined, Standing>[] {
  const rounds = new Set(season.races.flatMap(({ id }, at) => (races.includes(id) ? [at + 1] : [])));
  const own = {
    ...season,
    races: season.races.filter((_, at) => rounds.has(at + 1)),
    adjustments: season.adjustments.filter(({ round }) => rounds.has(round || 1) || races.length === 0),
  };
  // Its totals may also be from before any race was dropped.
  const gross = season.best === undefined ? [] : [own, season].map((it) => ({ ...it, best: undefined }));
  return [own, season, ...gross].map((it) => new Map(standingsOf(it).map((row) => [row.team.id, row])));
}

/** A sentence for each of a file's totals that is not what Sandtable makes it. */
export function differencesFromStated(file: ResultsFile, imported: Imported, terms: ImportTerms): string[] {
  const tables = tablesOf(imported);
  const counts = (team: string): number[] =>
    tables.map((table) =>
      team
        ? (table.get(imported.teams.get(team))?.points ?? 0)
        : total([...table.values()], ({ points }) => points),
    );
  const why = imported.season.lowPoint
    ? 'The standings follow the places.'
    : terms.purse
      ? 'The purse that you gave is used.'
      : file.races.some(({ purse }) => purse)
        ? 'The standings follow the results, not these figures.'
        : 'If it pays other prizes, give its purse. If it drops scores or is low-point, choose that scoring.';
  const differences = [...Map.groupBy(file.totals, ({ heading }) => heading)].flatMap(([heading, stated]) => {
    const differing = stated
      .filter(({ team, points }) => counts(team).every((ours) => Math.abs(ours - points) > 0.011))
      .map(
        ({ team, points }) =>
          `${team || 'all teams together'} ${denarii(points)} (here ${denarii(counts(team)[0] ?? 0)})`,
      );
    if (differing.length === 0) return [];
    const more = differing.length - TEAMS_NAMED;
    const named = more > 1 ? [...differing.slice(0, TEAMS_NAMED), `${more} more`] : differing;
    const subject = heading === 'points' ? 'points differ' : `"${heading}" differs`;
    return [`The file’s ${subject} from Sandtable’s count: ${listed(named)}. ${why}`];
  });
  const leads = (team: string): boolean =>
    tables.some((table) => table.get(imported.teams.get(team))?.rank === 1);
  if (file.leaders.length === 0 || file.leaders.some(leads)) return differences;
  const [ours] = tables[0]?.values() ?? [];
  return [...differences, `The file ranks ${listed(file.leaders)} first, but here ${ours?.team.name} leads.`];
}
