import { ordinal } from '../../core/words';
import { stillIn } from '../bouts/progress';
import { needsOf } from '../needs';
import { prospectOf, racesToRun, type Prospect, type RaceToRun } from '../prospects';
import { compareScores, decidingPlace, tidy } from '../scoring';
import { isRun, type Season, type Team } from '../season';
import { denarii, standingsOf, type Standing } from '../standings';
import { canBeCaught, canRankFirst } from '../title-search';

/** `clinched` cannot be caught, and `out` can no longer rank first, even jointly. Joint champions have both clinched. */
type Title = 'clinched' | 'possible' | 'out';

export interface Contender extends Standing {
  title: Title;
  /** Why it ranks where it does among teams level on points. */
  tieBreak: string | null;
  /** What it has to do for the title, while that is open. */
  needs: string | null;
}

/** Any chariot can wreck, so a team's best case is as a rule to win everything while the rest have no place. */
function titleOf(
  own: Prospect,
  all: readonly Prospect[],
  threats: readonly Prospect[],
  toRun: readonly RaceToRun[],
): Title {
  const isOdd = own.hasOddPurse;
  const isBeyond = ({ worst }: Prospect): boolean =>
    isOdd ? tidy(worst.merit - own.best.merit) > 0 : compareScores(worst, own.best) < 0;
  if (all.some(isBeyond)) return 'out';
  if (threats.length === 0) return 'clinched';
  const standings = all.map(({ now }) => now);
  return !isOdd || canRankFirst(own.now, standings, toRun) ? 'possible' : 'out';
}

function knockoutTitle(season: Season, team: Team): Title {
  if (!stillIn(season).includes(team)) return 'out';
  return season.races.every(isRun) ? 'clinched' : 'possible';
}

/** The rivals who could pass a team, or draw level with it in a race still to come. */
function threatsTo(own: Prospect, all: readonly Prospect[], toRun: readonly RaceToRun[]): Prospect[] {
  return all.filter((rival) => {
    if (rival === own || tidy(rival.best.merit - own.worst.merit) < 0) return false;
    const orLevel = rival.races.length + own.races.length > 0;
    const isClearlyAhead = tidy(rival.best.merit - own.worst.merit) > 0 && !rival.needsFullField;
    if (rival.hasOddPurse && !isClearlyAhead) return canBeCaught(own.now, rival.now, toRun, orLevel);
    const order = compareScores(rival.best, own.worst);
    return order < 0 || (order === 0 && orLevel);
  });
}

/** The standings, with the state of the title race. */
export function tableOf(season: Season): Contender[] {
  const [toRun, standings] = [racesToRun(season), standingsOf(season)];
  const all = standings.map((now) => prospectOf(now, toRun));
  const needs = needsOf(season, all, toRun);
  return all.map((own, index) => {
    const threats = threatsTo(own, all, toRun);
    const title =
      season.games?.format === 'knockout'
        ? knockoutTitle(season, own.now.team)
        : titleOf(own, all, threats, toRun);
    const open =
      !season.games &&
      title === 'possible' &&
      standings.some(({ points, starts }) => points !== 0 || starts > 0);
    return {
      ...own.now,
      title,
      tieBreak: season.games ? null : tieBreakOf(standings, index),
      needs: open ? needs(own, threats) : null,
    };
  });
}

/** What is worth saying of each team, with a tie-break told once and not from both sides. */
export function notesOn(table: readonly Contender[]): { team: Team; text: string }[] {
  return table.flatMap(({ team, points, tieBreak, needs }, index) => {
    const toldHere = points !== 0 && table[index - 1]?.points === points;
    const text = [toldHere && tieBreak, needs].filter(Boolean).join(' ');
    return text ? [{ team, text }] : [];
  });
}

function tieBreakOf(standings: readonly Standing[], index: number): string | null {
  const own = standings[index];
  const other = [standings[index - 1], standings[index + 1]].find((next) => next?.points === own?.points);
  if (!own || !other || own.starts + other.starts === 0) return null;
  const level = `Level with ${other.team.name} on ${denarii(own.points)}`;
  const place = decidingPlace(own, other);
  if (place === null) return `${level} and on every placing, so they share the rank.`;
  const [ours = 0, theirs = 0] = [own.places[place - 1], other.places[place - 1]];
  const same =
    place === 1 ? '' : place === 2 ? ' and on wins' : ` and on every place above ${ordinal(place)}`;
  const measure = place === 1 ? 'wins' : `${ordinal(place)} places`;
  return `${level}${same}; ${ours > theirs ? 'ahead' : 'behind'} on ${measure}, ${ours} to ${theirs}.`;
}
