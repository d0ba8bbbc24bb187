import { ordinal } from '../core/words';
import { stillIn } from './games/progress';
import { needsOf } from './needs';
import { isEntered, isRun, type CalendarRace, type Season, type Team } from './season';
import {
  compareScores,
  copyOf,
  credit,
  decidingPlace,
  denarii,
  standingsOf,
  type Score,
  type Standing,
} from './standings';

/** `clinched` cannot be caught, and `out` can no longer rank first, even jointly. Joint champions have both clinched. */
export type Title = 'clinched' | 'possible' | 'out';

export interface Contender extends Standing {
  title: Title;
  /** Why it ranks where it does among teams level on denarii. */
  tieBreak: string | null;
  /** What it has to do for the title, while that is open. */
  needs: string | null;
}

export interface Prospect {
  now: Standing;
  /** After winning every race left to it. */
  best: Score;
  races: CalendarRace[];
}

function prospectOf(now: Standing, toRun: readonly CalendarRace[]): Prospect {
  const races = toRun.filter((race) => isEntered(now.team, race));
  const best = copyOf(now);
  for (const { purse } of races) credit(best, Math.max(0, ...purse), 1);
  return { now, best, races };
}

/** Any chariot can wreck, so a team's best case is to win everything while the rest score nothing. */
function titleOf(own: Prospect, all: readonly Prospect[]): Title {
  if (all.some((rival) => compareScores(rival.now, own.best) < 0)) return 'out';
  return threatsTo(own, all).length > 0 ? 'possible' : 'clinched';
}

function knockoutTitle(season: Season, team: Team): Title {
  if (!stillIn(season).includes(team)) return 'out';
  return season.races.every(isRun) ? 'clinched' : 'possible';
}

/** The rivals who could pass a team, or draw level with it in a race still to come. */
function threatsTo(own: Prospect, all: readonly Prospect[]): Prospect[] {
  return all.filter((rival) => {
    const order = compareScores(rival.best, own.now);
    return rival !== own && (order < 0 || (order === 0 && rival.races.length + own.races.length > 0));
  });
}

/** The standings, with the state of the title race. */
export function tableOf(season: Season): Contender[] {
  const toRun = season.races.filter((race) => !isRun(race));
  const standings = standingsOf(season);
  const all = standings.map((now) => prospectOf(now, toRun));
  return all.map((own, index) => {
    const title =
      season.games?.format === 'knockout' ? knockoutTitle(season, own.now.team) : titleOf(own, all);
    const open =
      !season.games &&
      title === 'possible' &&
      standings.some(({ points, starts }) => points !== 0 || starts > 0);
    return {
      ...own.now,
      title,
      tieBreak: season.games ? null : tieBreakOf(standings, index),
      needs: open ? needsOf(own, threatsTo(own, all), all, toRun) : null,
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
