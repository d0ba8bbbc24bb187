import type { Picture } from '../scene/shapes';
import { standingsCard } from '../scene/standings-card';
import { factionStandings } from '../season/factions';
import { seasonSummary } from '../season/running/summary';
import { isShown, scoresheetOf } from '../season/scoresheet';
import { isRun, WRECK, type Season } from '../season/season';
import { denarii, pointsHeading, scoringInWords, standingsOf } from '../season/standings';

/** More would be too small to read in a chat. */
const MOST = { teams: 40, races: 24, factions: 12 };

export function standingsPicture(season: Season): Picture {
  const [standings, sheet] = [standingsOf(season), scoresheetOf(season)];
  const run = season.games ? [] : season.races.filter(isRun);
  const shown = run.slice(-MOST.races);
  const begun = season.races.some(isRun) || season.adjustments.length > 0;
  const rows = standings.slice(0, MOST.teams).map(({ rank, team, points }) => ({
    rank: begun ? String(rank) : '',
    side: team,
    note: team.faction ?? '',
    points: denarii(points),
    marks: shown.map(({ id }) => {
      const score = sheet.get(id)?.get(team.id);
      if (!score || !isShown(score)) return null;
      const { place = null, remark = 'DNC' } = score.result ?? {};
      return { text: String(place ?? (remark === WRECK ? 'Wrk' : remark)), place, dropped: score.dropped };
    }),
  }));
  const footnote = [
    scoringInWords(season),
    standings.length > rows.length && `The top ${rows.length} of ${standings.length}.`,
    run.length > shown.length && `The last ${shown.length} races are shown.`,
  ];
  return standingsCard({
    title: season.name,
    subtitle: seasonSummary(season),
    pointsHeading: pointsHeading(season),
    races: shown.map((race) => season.races.indexOf(race) + 1),
    rows,
    factions: factionStandings(season)
      .slice(0, MOST.factions)
      .map(({ rank, faction, points }) => ({ rank, name: faction, points: denarii(points) })),
    footnote: footnote.filter(Boolean).join(' '),
  });
}
