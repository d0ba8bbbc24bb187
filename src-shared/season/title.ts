import { counted, listed, ordinal } from '../core/words';
import { isEntered, isRun, type CalendarRace, type Season, type Team } from './season';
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

/** `clinched` cannot be caught, and `out` can no longer rank first, even jointly. Joint champions have both clinched. */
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
  if (all.some((rival) => compareScores(rival.now, own.best) < 0)) return 'out';
  return threatsTo(own, all).length > 0 ? 'possible' : 'clinched';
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

function needsOf(own: Prospect, all: readonly Prospect[], toRun: readonly CalendarRace[]): string {
  const threats = threatsTo(own, all);
  const [last] = own.races;
  if (!last)
    return `Has no races left, and must hope that ${listed(threats.map(({ now }) => now.team.name))} fall short.`;
  if (toRun.length === 1)
    return lastRaceNeeds(own, threats, last, all.filter(({ races }) => races.length > 0).length);

  const offer = `${denarii(own.best.points - own.now.points)} on offer in ${counted(own.races.length, 'race')}`;
  const [first, second] = all;
  const other = (own === first ? second : first)?.now ?? own.now;
  const lead = tidy(own.now.points - other.points);
  const gap =
    lead < 0
      ? `Must make up ${denarii(-lead)} on ${other.team.name}`
      : lead > 0
        ? `Leads by ${denarii(lead)}`
        : 'Has no lead';
  const wins = winsToBeSure(own, threats);
  if (wins === null) return `${gap}, with ${offer}, and needs others to falter.`;
  if (lead < 0 && wins === own.races.length) return `${gap}, with ${offer}.`;
  const run =
    wins === 1
      ? 'the next race'
      : wins === own.races.length
        ? wins === 2
          ? 'both'
          : 'them all'
        : `the next ${wins}`;
  return `${gap}, with ${offer}. Winning ${run} would settle it.`;
}

/** The wins in a row that would put a team out of reach on denarii, even with a rival second in each. */
function winsToBeSure(own: Prospect, threats: readonly Prospect[]): number | null {
  const reach = new Map(threats.map((rival) => [rival.now.team, rival.best.points]));
  let points = own.now.points;
  for (const [index, race] of own.races.entries()) {
    const [first = 0, ...others] = race.purse;
    const denied = Math.max(first, ...others) - Math.max(0, ...others);
    points += first;
    for (const [team, most] of reach) if (isEntered(team, race)) reach.set(team, most - denied);
    if ([...reach.values()].every((most) => tidy(points - most) > 0)) return index + 1;
  }
  return null;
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
