import { counted, listed, ordinal } from '../core/words';
import { isEntered, isRun, type CalendarRace, type Season } from './season';
import {
  compareScores,
  copyOf,
  credit,
  decidingPlace,
  denarii,
  standingsOf,
  tidy,
  type Score,
  type Standing,
} from './standings';

/** `clinched` ranks first however the rest go, `out` never does. A shared first rank counts as first. */
export type Title = 'clinched' | 'possible' | 'out';

export interface Contender extends Standing {
  title: Title;
  /** Why it ranks where it does among teams level on denarii. */
  tieBreak: string | null;
  /** What it has to do for the title, while that is open. */
  needs: string | null;
}

interface Prospect {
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
  const rivals = all.filter((other) => other !== own);
  if (rivals.some((rival) => compareScores(rival.now, own.best) < 0)) return 'out';
  return rivals.some((rival) => compareScores(rival.best, own.now) < 0) ? 'possible' : 'clinched';
}

/** The standings, with the state of the title race. */
export function tableOf(season: Season): Contender[] {
  const toRun = season.races.filter((race) => !isRun(race));
  const standings = standingsOf(season);
  const all = standings.map((now) => prospectOf(now, toRun));
  return all.map((own, index) => {
    const title = titleOf(own, all);
    const open = title === 'possible' && standings.some(({ points, starts }) => points !== 0 || starts > 0);
    return {
      ...own.now,
      title,
      tieBreak: tieBreakOf(standings, index),
      needs: open ? needsOf(own, all, toRun) : null,
    };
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

function needsOf(own: Prospect, all: readonly Prospect[], toRun: readonly CalendarRace[]): string {
  const threats = all.filter((other) => other !== own && compareScores(other.best, own.now) < 0);
  const [last] = own.races;
  if (!last)
    return `Has no races left, and must hope that ${listed(threats.map(({ now }) => now.team.name))} fall short.`;
  if (toRun.length === 1)
    return lastRaceNeeds(own, threats, last, all.filter(({ races }) => races.length > 0).length);

  const offer = `${denarii(own.best.points - own.now.points)} on offer in ${counted(own.races.length, 'race')}`;
  const [leader] = all;
  if (leader && own.now.points < leader.now.points) {
    return `Must make up ${denarii(leader.now.points - own.now.points)} on ${leader.now.team.name}, with ${offer}.`;
  }
  const beyondReach = tidy(Math.max(...threats.map(({ best }) => best.points)) - own.now.points);
  if (beyondReach === 0) return 'Any more denarii will settle it.';
  return `Is safe once the lead is more than what is left to win; there are ${offer}.`;
}

function finishing(score: Score, race: CalendarRace, place: number | null): Score {
  const after = copyOf(score);
  credit(after, place === null ? 0 : (race.purse[place - 1] ?? 0), place);
  return after;
}

const MOST_CASES = 3;

/** For each place that the team could take, how low its rivals must then finish. Dead heats are left out. */
function lastRaceNeeds(
  own: Prospect,
  threats: readonly Prospect[],
  race: CalendarRace,
  field: number,
): string {
  const places = Array.from({ length: field }, (_, index) => index + 1);
  const cases: { from: number; to: number; terms: string }[] = [];
  for (const place of places) {
    const ours = finishing(own.now, race, place);
    if (threats.some(({ now }) => compareScores(now, ours) < 0)) break;
    const terms = threats.flatMap(({ now, races }) => {
      const open = races.length > 0 ? places.filter((other) => other !== place) : [];
      const worstFatal = open.findLast((other) => compareScores(finishing(now, race, other), ours) < 0);
      if (worstFatal === undefined) return [];
      const allowed = open.find((other) => other > worstFatal);
      if (allowed === undefined) return [`${now.team.name} fails to finish`];
      const countback =
        tidy(finishing(now, race, allowed).points - ours.points) === 0 ? ' (on countback)' : '';
      return [
        `${now.team.name} ${worstFatal === 1 ? 'does not win' : `is ${ordinal(allowed)} or worse`}${countback}`,
      ];
    });
    const previous = cases.at(-1);
    if (previous?.terms === listed(terms)) previous.to = place;
    else cases.push({ from: place, to: place, terms: listed(terms) });
  }
  const ways = cases.slice(0, MOST_CASES).map(({ from, to, terms }) => {
    const finish =
      to === 1
        ? 'a win'
        : from === to
          ? ordinal(to)
          : to === field
            ? 'any finish'
            : `${ordinal(to)} or better`;
    return terms ? `${finish} if ${terms}` : finish;
  });
  return `Takes the title with ${ways.join('; or ')}.`;
}
