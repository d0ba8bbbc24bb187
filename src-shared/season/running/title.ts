import { ordinal } from '../../core/words';
import { stillIn } from '../bouts/progress';
import { needsOf, type Prospect } from '../needs';
import { isEntered, isRun, type Season, type Team } from '../season';
import {
  compareScores,
  copyOf,
  credit,
  decidingPlace,
  denarii,
  standingsOf,
  type Standing,
} from '../standings';
import { bestPlace, canRankFirst, paysLowerPlaceMore, worstCase } from '../title-search';

/** `clinched` cannot be caught, and `out` can no longer rank first, even jointly. Joint champions have both clinched. */
type Title = 'clinched' | 'possible' | 'out';

export interface Contender extends Standing {
  title: Title;
  /** Why it ranks where it does among teams level on denarii. */
  tieBreak: string | null;
  /** What it has to do for the title, while that is open. */
  needs: string | null;
}

function prospectOf(now: Standing, toRun: Prospect['races']): Prospect {
  const races = toRun.filter(({ race }) => isEntered(now.team, race));
  const best = copyOf(now);
  for (const { race, field } of races) {
    const place = bestPlace(race, field);
    credit(best, race.purse[place - 1] ?? 0, place);
  }
  return { now, best, races };
}

/** Any chariot can wreck, so a team's best case is as a rule to win everything while the rest score nothing. */
function titleOf(own: Prospect, all: readonly Prospect[], threats: readonly Prospect[]): Title {
  if (all.some((rival) => compareScores(rival.now, own.best) < 0)) return 'out';
  if (threats.length === 0) return 'clinched';
  const races = own.races.map(({ race }) => race);
  const standings = all.map(({ now }) => now);
  return !races.some(paysLowerPlaceMore) || canRankFirst(own.now, standings, races) ? 'possible' : 'out';
}

function knockoutTitle(season: Season, team: Team): Title {
  if (!stillIn(season).includes(team)) return 'out';
  return season.races.every(isRun) ? 'clinched' : 'possible';
}

/** The rivals who could pass a team, or draw level with it in a race still to come. */
function threatsTo(own: Prospect, all: readonly Prospect[], hasOddPurse: boolean): Prospect[] {
  return all.filter((rival) => {
    let order = compareScores(rival.best, own.now);
    if (order <= 0 && hasOddPurse) order = -compareScores(...worstCase(own.now, rival.now, rival.races));
    return rival !== own && (order < 0 || (order === 0 && rival.races.length + own.races.length > 0));
  });
}

/** The standings, with the state of the title race. */
export function tableOf(season: Season): Contender[] {
  const toRun = season.races.filter((race) => !isRun(race));
  const standings = standingsOf(season);
  const fields = toRun.map((race) => ({
    race,
    field: season.teams.filter((team) => isEntered(team, race)).length,
  }));
  const all = standings.map((now) => prospectOf(now, fields));
  const hasOddPurse = toRun.some(paysLowerPlaceMore);
  return all.map((own, index) => {
    const threats = threatsTo(own, all, hasOddPurse);
    const title =
      season.games?.format === 'knockout' ? knockoutTitle(season, own.now.team) : titleOf(own, all, threats);
    const open =
      !season.games &&
      title === 'possible' &&
      standings.some(({ points, starts }) => points !== 0 || starts > 0);
    return {
      ...own.now,
      title,
      tieBreak: season.games ? null : tieBreakOf(standings, index),
      needs: open ? needsOf(own, threats, all, toRun) : null,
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
